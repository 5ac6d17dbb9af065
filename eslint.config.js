import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_FROM_TEXT = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const NOT_IN_REACT_NATIVE = [
  ...["DOMException", "EventSource", "EventTarget", "ReadableStream", "TextDecoder", "TextEncoder", "URL"],
  ...["URLSearchParams", "document", "localStorage", "location", "navigator", "structuredClone", "window"],
];
// Babel finds a template in the source only if it is a literal, or literals joined by +.
const TEMPLATES_THAT_ARE_NO_LITERALS = [
  "CallExpression[callee.name=/^(say|term)(Count|In|Parts)?$/] > .arguments:first-child",
  "CallExpression[callee.name=/^(say|term)(Count|In)$/] > .arguments:nth-child(2)",
]
  .flatMap((template) => [
    `${template}:not(Literal, BinaryExpression)`,
    `${template}:matches(BinaryExpression) :not(Literal, BinaryExpression)`,
  ])
  .map((selector) => ({ selector, message: "A template must be a literal, or no catalogue can have it." }));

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
      "no-restricted-syntax": ["error", ...TEMPLATES_THAT_ARE_NO_LITERALS],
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
