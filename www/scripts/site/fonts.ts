/** STIX Two, for the text and the formulas. Few systems have a font that can set mathematics. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";
import type { Files } from "./assets.js";

const read = (file: string) => readFileSync(createRequire(import.meta.url).resolve(`@fontsource/stix-two-${file}`));

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** A browser draws a variable with these code points, whatever the page has: italic Latin, ℎ, and italic Greek. */
const ITALICS = `${range(0x1d434, 0x1d467)}ℎ${range(0x1d6fc, 0x1d71b)}`;

/** The maths font is cut down to what the formulas in these pages use. */
export async function fonts(pages: readonly string[]): Promise<Files> {
  const formulas = pages.flatMap((page) => page.match(/<math.*?<\/math>/gs) ?? []);
  const used = new Set(`${formulas.join("").replace(/<[^>]*>/g, "")}${ITALICS}<>&√`);
  const maths = read("math/files/stix-two-math-latin-400-normal.woff2");
  const faces = ["400-normal", "400-italic", "600-normal"].map((face) => [
    `fonts/${face}.woff2`,
    read(`text/files/stix-two-text-latin-${face}.woff2`),
  ]);
  return {
    ...Object.fromEntries(faces),
    "fonts/maths.woff2": await subsetFont(maths, [...used].join(""), { targetFormat: "woff2" }),
    "fonts/licence.txt": read("math/LICENSE"),
  };
}
