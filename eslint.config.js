import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_FROM_TEXT = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const NOT_IN_REACT_NATIVE = [
  ...["DOMException", "EventSource", "EventTarget", "ReadableStream", "TextDecoder", "TextEncoder", "URL"],
  ...["URLSearchParams", "document", "localStorage", "location", "navigator", "structuredClone", "window"],
];

export default [
  js.configs.recommended,
  { ignores: ["**/docs_page/", "**/generated/", "**/dist/"] },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_FROM_TEXT.map((property) => ({
          property,
          message: "Build elements with h(), so that text stays text.",
        })),
      ],
    },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  { files: ["clients/typescript/{bin,scripts}/*.js"], languageOptions: { globals: globals.node } },
  { files: ["clients/typescript/src/**"], rules: { "no-restricted-globals": ["error", ...NOT_IN_REACT_NATIVE] } },
];
