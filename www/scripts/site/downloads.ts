/** What the site offers to take away: the script, the package, and the site itself as a zip. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, type Zippable, zipSync } from "fflate";
import { root } from "../../../wasm/scripts/bundle.js";
import { pack } from "../../../wasm/scripts/pack.js";
import type { Language } from "../../../wasm/src/types.js";
import { site } from "../../messages/site.js";
import type { Files } from "./assets.js";
import { languages, wayUp } from "./layout.js";

export const downloadNames = { script: "pgmkit.elements.js", tarball: "pgmkit.tgz", zip: "pgmkit-course.zip" };

export function downloadList(language: Language): string {
  const top = wayUp(languages[language].folder);
  const item = (key: keyof typeof downloadNames) =>
    `<li class="${key}"><a href="${top}${downloadNames[key]}" download>${downloadNames[key]}</a><p>${site[key][language]}</p></li>`;
  return `<ul class="downloads">${item("script")}${item("tarball")}${item("zip")}</ul>\n`;
}

/** The zip holds the other two downloads, but cannot offer itself. */
function zip(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [path, contents] of Object.entries(files)) {
    const bytes = typeof contents === "string" ? strToU8(contents.replace(/<li class="zip">.*?<\/li>/, "")) : contents;
    entries[`pgmkit-course/${path}`] = [bytes, { level: /\.(tgz|woff2)$/.test(path) ? 0 : 6 }];
  }
  return zipSync(entries);
}

export function downloadFiles(siteFiles: Files): Files {
  const files = {
    [downloadNames.script]: readFileSync(join(root, "dist/pgmkit.elements.js")),
    [downloadNames.tarball]: readFileSync(pack(join(root, ".cache"))),
  };
  return { ...files, [downloadNames.zip]: zip({ ...siteFiles, ...files }) };
}
