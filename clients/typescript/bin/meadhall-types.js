#!/usr/bin/env node
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";

import { declarationsOf } from "./declarations.js";

const USAGE = `Usage: meadhall-types SOURCE [--out meadhall.d.ts]

Types meadhall-client for the games of your own server.
SOURCE is the server's address, a file that \`meadhall openapi\` wrote, or - for standard input.`;

const REGISTRATION = `
declare module "meadhall-client" {
    interface Register {
        paths: paths;
        components: components;
    }
}
`;

async function read(source) {
  if (source === "-") return text(process.stdin);
  if (!/^https?:\/\//.test(source)) return readFile(source, "utf8");
  const url = source.endsWith(".json") ? source : `${source.replace(/\/+$/, "")}/openapi.json`;
  const reply = await fetch(url, { signal: AbortSignal.timeout(60_000) }).catch((error) => {
    throw new Error(`${url} cannot be reached (${error.cause?.code ?? error.message}). Is the server running?`);
  });
  if (!reply.ok) throw new Error(`${url} answered with status ${reply.status}.`);
  return reply.text();
}

function documentIn(json, source) {
  try {
    const document = JSON.parse(json);
    const names = Object.keys(document.components.schemas);
    const games = names.filter((name) => name.endsWith(".Match")).map((name) => name.slice(0, -".Match".length));
    if (games.length) return { document, games };
  } catch {
    // The message below says more than the parser's.
  }
  throw new Error(`${source} is not the OpenAPI document of a meadhall server, or that server is too old.`);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { out: { type: "string", short: "o", default: "meadhall.d.ts" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1) throw new Error(USAGE);
  const { document, games } = documentIn(await read(positionals[0]), positionals[0]);
  const heading = '// Written by meadhall-types. Do not edit.\nimport type {} from "meadhall-client";\n\n';
  const declarations = heading + (await declarationsOf(document)) + REGISTRATION;
  await mkdir(dirname(values.out), { recursive: true });
  await writeFile(values.out, declarations);
  console.log(`Wrote ${values.out}, for ${games.join(", ")}.`);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
