/** Writes the package's scripts and types to dist/. */
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { common, root } from "./bundle.js";

const node = { ...common, entryPoints: ["wasm/src/node.ts"], platform: "node" as const };

await Promise.all([
  build({ ...common, entryPoints: ["wasm/src/browser.ts"], format: "esm", outfile: "dist/pgmkit.js" }),
  build({ ...node, format: "esm", outfile: "dist/pgmkit.node.js" }),
  build({ ...node, entryPoints: ["wasm/src/worker/in-node.ts"], format: "esm", outfile: "dist/pgmkit.worker.js" }),
  build({
    ...common,
    entryPoints: ["wasm/src/workerd.ts"],
    format: "esm",
    outfile: "dist/pgmkit.workerd.js",
    external: ["./pgmkit.wasm"],
  }),
  build({
    ...node,
    entryPoints: ["wasm/src/cli/main.ts"],
    format: "esm",
    outfile: "dist/pgmkit.cli.js",
    target: "node20",
  }),
  build({
    ...node,
    format: "cjs",
    outfile: "dist/pgmkit.node.cjs",
    define: { "import.meta.url": "importMetaUrl" },
    banner: { js: '"use strict";\nconst importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
  }),
]);

// TypeScript reads a declaration file as the kind of module that the nearest package.json says, so there are two copies.
const types = join(root, "dist/types");
rmSync(types, { recursive: true, force: true });
execFileSync(join(root, "node_modules/.bin/tsc"), ["--noCheck", "-p", join(root, "wasm/tsconfig.types.json")], {
  stdio: [0, 2, 2],
});
cpSync(join(types, "module"), join(types, "commonjs"), { recursive: true });
writeFileSync(join(types, "commonjs/package.json"), '{ "type": "commonjs" }\n');
