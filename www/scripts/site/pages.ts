/** Every page of the site in one language: the lessons, and those in www/pages/. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../wasm/scripts/bundle.js";
import type { Language } from "../../../wasm/src/types.js";
import { type Lesson, lessons, units } from "../../lessons/syllabus.js";
import { site } from "../../messages/site.js";
import { say } from "../../messages/words.js";
import { escapeHtml } from "./html.js";
import type { Page } from "./layout.js";
import { type Article, render, type Setting } from "./markdown.js";
import { Quotes } from "./quotes.js";

export const pageNames = readdirSync(join(root, "www/pages"));

function article(folder: string, setting: Setting): Article {
  const file = `www/${folder}/${setting.language}.md`;
  try {
    return render(readFileSync(join(root, file), "utf8"), setting);
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`);
  }
}

const computed = new Map<Lesson, object>();

async function numbersOf(lesson: Lesson): Promise<object> {
  const values = computed.get(lesson) ?? (await (await import(`../../lessons/${lesson.slug}/numbers.js`)).numbers());
  computed.set(lesson, values);
  return values;
}

function pager(index: number, language: Language): string {
  const link = (rel: "prev" | "next", lesson: Lesson | undefined) =>
    lesson
      ? `<a rel="${rel}" href="${lesson.slug}.html"><small>${site[rel][language]}</small>${lesson.title[language]}</a>`
      : "";
  const links = link("prev", lessons[index - 1]) + link("next", lessons[index + 1]);
  return `<nav class="pager" aria-label="${site.lessons[language]}">${links}</nav>`;
}

export async function lessonPage(lesson: Lesson, language: Language): Promise<Page> {
  const { slug, title } = lesson;
  const index = lessons.indexOf(lesson);
  const quotes = new Quotes(await numbersOf(lesson), language);
  const exercises = `<div class="figure"><course-practice lesson="${slug}"></course-practice></div>\n`;
  return {
    ...article(`lessons/${slug}`, { language, home: "../", quotes, blocks: { exercises } }),
    language,
    path: `lessons/${slug}.html`,
    title: title[language],
    kicker: say(site.lessonNumber, language, index + 1, lessons.length),
    after: pager(index, language),
  };
}

/** The lessons by unit, each with its lead. */
export function contents(pages: readonly Page[], language: Language): string {
  const item = (lesson: Lesson) => {
    const path = `lessons/${lesson.slug}.html`;
    const lead = pages.find((page) => page.path === path)?.lead ?? "";
    return `<li><span class="number" aria-hidden="true">${lessons.indexOf(lesson) + 1}</span>
<a href="${path}">${lesson.title[language]}</a><course-tally lesson="${lesson.slug}"></course-tally><p>${escapeHtml(lead)}</p></li>`;
  };
  return units
    .map((unit) => `<h3>${unit.title[language]}</h3><ol class="contents">${unit.lessons.map(item).join("")}</ol>`)
    .join("\n");
}

export function plainPage(name: string, language: Language, blocks: Setting["blocks"]): Page {
  const { title = name, ...rest } = article(`pages/${name}`, { language, home: "", blocks });
  return { ...rest, language, path: `${name}.html`, title };
}
