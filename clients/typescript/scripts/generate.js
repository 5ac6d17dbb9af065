/**
 * Writes all that is generated and committed: the types, from the OpenAPI document on standard input, and the web
 * client's copy of the runtime. With --check it writes nothing, and fails if either is stale.
 */

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { declarationsOf } from "../bin/declarations.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TYPES = join(ROOT, "clients/typescript/src/generated/api.ts");
const RUNTIME = join(ROOT, "services/meadhall_gateway/site/client/generated/meadhall-client.js");
const HEADING = "// Written by `make generate`. Do not edit.\n";

async function runtime() {
  const licence = await readFile(join(ROOT, "node_modules/openapi-fetch/LICENSE"), "utf8");
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["clients/typescript/src/index.ts"],
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    lineLimit: 120,
    write: false,
  });
  return `// The source is in clients/typescript.\n${outputFiles[0].text}/* Includes openapi-fetch.\n\n${licence}*/\n`;
}

const wanted = [
  [TYPES, HEADING + (await declarationsOf(await json(process.stdin)))],
  [RUNTIME, HEADING + (await runtime())],
];
for (const [file, content] of wanted) {
  if (content === (await readFile(file, "utf8").catch(() => null))) continue;
  if (process.argv.includes("--check")) {
    console.error(`${relative(ROOT, file)} is stale. Run \`make generate\`.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}
