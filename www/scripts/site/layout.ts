/** The HTML around every page. All its links are relative and name a file, so the site works anywhere. */
import type { Language } from "../../../wasm/src/types.js";
import { site } from "../../messages/site.js";
import { escapeHtml } from "./html.js";
import type { Article } from "./markdown.js";

export const languages = {
  en: { folder: "", tag: "en", name: "English", other: "zh" },
  zh: { folder: "zh/", tag: "zh-Hans", name: "中文", other: "en" },
} as const;

export interface Page extends Article {
  language: Language;
  /** Within its language's folder: "lessons/em.html". */
  path: string;
  title: string;
  /** A line over the title. */
  kicker?: string;
  /** What follows the article. */
  after?: string;
}

const MENU = ["workbench", "progress", "teachers", "embedding"] as const;

export const wayUp = (path: string) => "../".repeat(path.split("/").length - 1);

/** Without `lang`, the English front page follows the browser's language. */
const frontPage = (language: Language) => (language === "en" ? "index.html?lang=en" : "index.html");

function header({ language, path }: Page, top: string): string {
  const home = wayUp(path);
  const { other } = languages[language];
  const { folder, tag, name } = languages[other];
  const twin = top + folder + (path === "index.html" ? frontPage(other) : path);
  const items = MENU.map(
    (page) =>
      `<a href="${home}${page}.html"${path === `${page}.html` ? ' aria-current="page"' : ""}>${site[page][language]}</a>`,
  );
  return `<header class="masthead">
<a class="skip" href="#content">${site.skip[language]}</a>
<a class="brand" href="${home}${frontPage(language)}"><img src="${top}icon.svg" alt="" width="24" height="24">pgmkit</a>
<nav aria-label="${site.menu[language]}"><a href="${home}${frontPage(language)}#lessons">${site.lessons[language]}</a>${items.join("")}</nav>
<a class="twin" href="${twin}" lang="${tag}" hreflang="${tag}">${name}</a>
</header>`;
}

function outline({ language, sections }: Page): string {
  const items = sections.map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`);
  return `<nav class="outline" aria-label="${site.onThisPage[language]}"><ol>${items.join("")}</ol></nav>`;
}

/** `stamp` changes with the scripts and styles, so that a browser never mixes two releases of them. */
export function layOut(page: Page, stamp: string): string {
  const { language, path, title, lead, kicker, html, after = "" } = page;
  const top = wayUp(languages[language].folder + path);
  const name = path.startsWith("lessons/") ? "lesson" : path.replace(".html", "");
  return `<!doctype html>
<html lang="${languages[language].tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · pgmkit</title>
<meta name="description" content="${escapeHtml(lead)}">
<link rel="icon" href="${top}icon.svg">
<link rel="stylesheet" href="${top}site.css?${stamp}">
<script defer src="${top}page.js?${stamp}"></script>
<script defer fetchpriority="low" src="${top}course.js?${stamp}"></script>
</head>
<body class="${name}-page">
${header(page, top)}
<div class="sheet">
${["lesson", "embedding"].includes(name) ? outline(page) : ""}
<main id="content">
${kicker ? `<p class="kicker">${kicker}</p>` : ""}
<h1>${escapeHtml(title)}</h1>
<noscript><p class="aside">${site.needsScript[language]}</p></noscript>
${html}${after}
</main>
</div>
<footer class="colophon"><p>${site.private[language]} <a class="notices" href="${top}notices.txt">${site.notices[language]}</a></p><p id="offline" role="status"></p></footer>
</body>
</html>
`;
}
