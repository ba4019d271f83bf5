/** The scripts, the style sheet and the font that the pages share. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import subsetFont from "subset-font";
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

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** A browser draws a variable with these code points, whatever the page has: italic Latin, ℎ, and italic Greek. */
const ITALICS = `${range(0x1d434, 0x1d467)}ℎ${range(0x1d6fc, 0x1d71b)}`;

/** STIX Two Math, cut down to what the formulas in these pages use. Few systems have a font that can set them. */
export async function mathsFont(pages: readonly string[]): Promise<Files> {
  const formulas = pages.flatMap((page) => page.match(/<math.*?<\/math>/gs) ?? []);
  const used = new Set(`${formulas.join("").replace(/<[^>]*>/g, "")}${ITALICS}<>&√`);
  const read = (file: string) =>
    readFileSync(createRequire(import.meta.url).resolve(`@fontsource/stix-two-math/${file}`));
  const whole = read("files/stix-two-math-latin-400-normal.woff2");
  const options = { targetFormat: "woff2", noHinting: true } as const;
  return { "maths.woff2": await subsetFont(whole, [...used].join(""), options), "maths-licence.txt": read("LICENSE") };
}
