/** The files of the site, short of its downloads and its service worker. */
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Language } from "../../../wasm/src/types.js";
import type { Lesson } from "../../lessons/syllabus.js";
import { type Files, sharedAssets } from "./assets.js";
import { fonts } from "./fonts.js";
import { languages, layOut } from "./layout.js";
import { contents, lessonPage, plainPage } from "./pages.js";

export interface Plan {
  lessons: readonly Lesson[];
  pageNames: readonly string[];
  /** The HTML that offers the downloads. */
  downloads(language: Language): string;
}

export async function siteFiles({ lessons, pageNames, downloads }: Plan): Promise<Files> {
  const assets = await sharedAssets();
  const stamp = createHash("sha256").update(Object.values(assets).join()).digest("hex").slice(0, 8);
  const html: Record<string, string> = {};
  for (const language of ["en", "zh"] as const) {
    const taught = await Promise.all(lessons.map((lesson) => lessonPage(lesson, language)));
    const blocks = { contents: contents(taught, language), downloads: downloads(language) };
    for (const page of [...taught, ...pageNames.map((name) => plainPage(name, language, blocks))]) {
      html[languages[language].folder + page.path] = layOut(page, stamp);
    }
  }
  return { ...assets, ...html, ...(await fonts(Object.values(html))) };
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}
