/** Writes the elements to dist/: as one classic script, and as a module for bundlers. Each holds everything. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { common, root } from "../../wasm/scripts/bundle.js";
import { packedModuleFrom, packModule } from "./packed-module.js";

const inlined = packedModuleFrom(`export default async () => "${packModule()}";`);

const elements = {
  ...common,
  entryPoints: ["www/elements/index.ts"],
  plugins: [...common.plugins, inlined],
  minify: true,
};

await Promise.all([
  // A classic script is read in its page's encoding, unless it starts with a byte-order mark.
  build({ ...elements, format: "iife", banner: { js: "\uFEFF" }, outfile: "dist/pgmkit.elements.js" }),
  build({ ...elements, format: "esm", outfile: "dist/pgmkit.elements.mjs" }),
]);
writeFileSync(
  join(root, "dist/pgmkit.elements.node.cjs"),
  "// A server renders the tags as they are, and needs no code.\n",
);
for (const kind of ["mts", "cts"]) writeFileSync(join(root, `dist/types/elements.d.${kind}`), "export {};\n");
