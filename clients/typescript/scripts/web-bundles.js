/**
 * The web client, and each shipped drawing, joined into a few files. A bundle's folder is named by the digest of its
 * sources, so the server uses it only while they are unchanged: see services/meadhall_gateway/site/bundles.py.
 */

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";

import { build } from "esbuild";

export const CLIENT = "services/meadhall_gateway/site/client";
export const BUNDLES = "services/meadhall_gateway/site/generated";
const GAMES = "shared/meadhall/games";

async function digestOf(folder) {
  const names = (await readdir(folder, { recursive: true })).map((name) => name.replaceAll(sep, "/"));
  const digest = createHash("sha256");
  for (const name of names.filter((one) => /\.(js|css)$/.test(one)).sort())
    digest.update(`${name}\0`).update(await readFile(join(folder, name)));
  return digest.digest("hex").slice(0, 16);
}

async function bundle(root, folder, options) {
  const { outputFiles } = await build({
    absWorkingDir: join(root, folder),
    outdir: join(root, BUNDLES, await digestOf(join(root, folder))),
    outbase: ".",
    bundle: true,
    format: "esm",
    minify: true,
    lineLimit: 120,
    charset: "utf8",
    tsconfigRaw: {},
    write: false,
    ...options,
  });
  return outputFiles.map(({ path, text }) => [path, text]);
}

/** The plain drawing names the client's modules by their addresses. The runtime stays a file, with its licence. */
const ownModules = (root) => ({
  name: "own modules",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\/client\// }, ({ path }) =>
      path.endsWith(".js") && !path.includes("/generated/")
        ? { path: join(root, CLIENT, "..", path) }
        : { path, external: true },
    ),
});

/**
 * esbuild makes a chunk for each set of entry points that share a module. With the kit and the console both reaching
 * all of `lib/`, there is one, and the console costs the first page no further request.
 */
const oneSharedChunk = (root) => ({
  name: "one shared chunk",
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/](kit|admin[\\/]console)\.js$/ }, async ({ path }) => {
      const shared = ["kit.js", ...(await readdir(join(root, CLIENT, "lib"))).sort().map((name) => `lib/${name}`)];
      const imports = shared.map((name) => `import "/client/${name}";`);
      return { contents: [await readFile(path, "utf8"), ...imports].join("\n") };
    }),
});

/** Each file's path and content. */
export async function webBundles(root) {
  const drawings = (await readdir(join(root, GAMES))).map((game) => join(GAMES, game, "drawing"));
  const bundles = await Promise.all([
    bundle(root, CLIENT, {
      entryPoints: ["main.js", "kit.js", "styles/all.css", "admin/console.css"],
      splitting: true,
      plugins: [ownModules(root), oneSharedChunk(root)],
    }),
    ...drawings
      .filter((folder) => existsSync(join(root, folder, "board.js")))
      .map((folder) => bundle(root, folder, { entryPoints: ["board.js", "board.css"], external: ["/client/*"] })),
  ]);
  return bundles.flat();
}
