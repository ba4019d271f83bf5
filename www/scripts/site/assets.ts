/** The scripts and the style sheet that the pages share. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { common, root } from "../../../wasm/scripts/bundle.js";
import { notices } from "../../../wasm/scripts/notices.js";
import { packedModuleFrom, packModule } from "../packed-module.js";

/** By path within the site. */
export type Files = Record<string, string | Uint8Array>;

const inServiceWorker = ["core", "precaching", "routing", "strategies"].map((part) => `node_modules/workbox-${part}`);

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
    "notices.txt": `\uFEFF${notices(["course.js", "page.js", "site.css"], inServiceWorker)}`,
    "icon.svg": readFileSync(join(root, "www/site/icon.svg")),
  };
}
