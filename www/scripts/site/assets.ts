/** The scripts and the style sheet that the pages share. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { common, root } from "../../../wasm/scripts/bundle.js";
import { packedModuleFrom, packModule } from "../packed-module.js";

/** By path within the site. */
export type Files = Record<string, string | Uint8Array>;

/** A classic script is read in its host's encoding, unless it starts with a byte-order mark. */
async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({ ...common, ...options, entryPoints: [entry], minify: true, write: false });
  return `\uFEFF${outputFiles[0].text}`;
}

export async function sharedAssets(): Promise<Files> {
  const onDemand = packedModuleFrom('export { default } from "./www/site/engine-script.ts";');
  const [course, page, styles] = await Promise.all([
    bundle("www/site/course.ts", { format: "iife", plugins: [...common.plugins, onDemand] }),
    bundle("www/site/page.ts", { format: "iife" }),
    bundle("www/site/styles/site.css", { external: ["*.woff2"] }),
  ]);
  return {
    "course.js": course,
    "page.js": page,
    "site.css": styles,
    "engine.js": `document.currentScript.packed="${packModule()}";`,
    "icon.svg": readFileSync(join(root, "www/site/icon.svg")),
  };
}
