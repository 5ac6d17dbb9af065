/**
 * Writes all that is generated and committed: the types, from the OpenAPI document on standard input, the web
 * client's copy of the runtime, and the bundles. With --check it writes nothing, and fails if any is stale.
 */

import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { declarationsOf } from "../bin/declarations.js";
import { BUNDLES, CLIENT, webBundles } from "./web-bundles.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TYPES = join(ROOT, "clients/typescript/src/generated/api.ts");
const RUNTIME = join(ROOT, CLIENT, "generated/meadhall-client.js");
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

const isChecking = process.argv.includes("--check");

/** Makes `change` to the file, or with --check only tells of it. */
async function mend(file, change) {
  if (!isChecking) return change();
  console.error(`${relative(ROOT, file)} is stale. Run \`make generate\`.`);
  process.exitCode = 1;
}

async function keep(file, content) {
  if (content === (await readFile(file, "utf8").catch(() => null))) return;
  await mend(file, () => mkdir(dirname(file), { recursive: true }).then(() => writeFile(file, content)));
}

await keep(TYPES, HEADING + (await declarationsOf(await json(process.stdin))));
await keep(RUNTIME, HEADING + (await runtime()));

// After the runtime, which is one of their sources.
const bundles = await webBundles(ROOT);
for (const [file, content] of bundles) await keep(file, content);
for (const name of await readdir(join(ROOT, BUNDLES))) {
  const folder = join(ROOT, BUNDLES, name);
  if (!bundles.some(([file]) => file.startsWith(folder))) await mend(folder, () => rm(folder, { recursive: true }));
}
