/** Turns the Markdown of a lesson or a page into HTML. docs/site.md describes the dialect. */
import { attrs } from "@mdit/plugin-attrs";
import { container } from "@mdit/plugin-container";
import { tex } from "@mdit/plugin-tex";
import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import type { Language } from "../../../wasm/src/types.js";
import { site } from "../../messages/site.js";
import { escapeHtml } from "./html.js";
import { mathMl, named } from "./maths.js";
import type { Quotes } from "./quotes.js";
import { highlight, outputOf } from "./samples.js";

export interface Setting {
  language: Language;
  /** The way from the page to its language's front page: "" or "../". */
  home: string;
  /** A lesson's numbers. */
  quotes?: Quotes;
  /** The HTML that an empty fence of each name stands for. */
  blocks: Record<string, string>;
}

export interface Article {
  /** The `#` heading, if there is one. */
  title?: string;
  /** The first paragraph, as plain text. */
  lead: string;
  sections: { id: string; html: string }[];
  html: string;
}

/** What may be too wide for a phone scrolls, and so must be reachable by the keyboard. */
const scrolling = (kind: string) => `<div class="${kind} scrolls" tabindex="0">`;

function fence({ info, content }: Token, { language, home, blocks }: Setting): string {
  const [name, flag] = info.split(" ");
  if (name === "figure") return `<div class="figure">${content}</div>\n`;
  if (Object.hasOwn(blocks, name)) return blocks[name];
  if (flag !== "run") return highlight(content, name);
  return `${highlight(content, name)}
<p class="aside"><a href="${home}embedding.html#node">${site.howToRun[language]}</a> ${site.itPrints[language]}</p>
<pre class="output" tabindex="0"><samp>${escapeHtml(outputOf(content))}</samp></pre>\n`;
}

export const markdown = new MarkdownIt({ typographer: true })
  .disable("replacements")
  .use(cjkFriendly)
  .use(attrs, { rule: ["heading"], allowed: ["id"] })
  .use(tex, { render: mathMl })
  .use(container, {
    name: "solution",
    openRender: (_tokens, _i, _options, { language }: Setting) =>
      `<details class="solution"><summary>${site.solution[language]}</summary>\n`,
    closeRender: () => "</details>\n",
  });

const { rules } = markdown.renderer;
rules.fence = (tokens, i, _options, setting: Setting) => fence(tokens[i], setting);
rules.math_block = (tokens, i) => `${scrolling("equation")}${mathMl(tokens[i].content, true)}</div>\n`;
rules.math_inline = (tokens, i) => {
  const formula = mathMl(tokens[i].content, false);
  if (tokens[i].meta?.inHeading) return named(formula);
  // A browser would let the punctuation after a formula begin a line.
  const next = tokens[i + 1];
  const mark = next?.type === "text" && /^[.,;:?)，。、；：？）]+/.exec(next.content)?.[0];
  if (!mark) return formula;
  next.content = next.content.slice(mark.length);
  return `<span class="with-mark">${formula}${mark}</span>`;
};
rules.table_open = () => `${scrolling("table")}<table>\n`;
rules.table_close = () => "</table></div>\n";
// Chinese has no spaces between words, so the end of a line of source must not make one.
rules.softbreak = (tokens, i, _options, { language }: Setting) =>
  language === "zh" && [tokens[i - 1], tokens[i + 1]].every(({ type }) => type !== "math_inline") ? "" : "\n";

function prepare(tokens: Token[], quotes: Quotes | undefined): void {
  for (const [i, token] of tokens.entries()) {
    if (token.children) prepare(token.children, quotes);
    if (token.type === "th_open") for (const child of tokens[i + 1].children ?? []) child.meta = { inHeading: true };
    // The corner of a table heads nothing.
    if (token.type === "th_open" && tokens[i + 1].content === "") token.tag = tokens[i + 2].tag = "td";
    const place = token.type.startsWith("math_") ? "maths" : token.type === "text" ? "text" : undefined;
    if (place === "text" && /\*\*|\$|^:::/.test(token.content)) throw new Error(`Stray markup in "${token.content}".`);
    if (quotes && place) token.content = quotes.fill(token.content, place);
    if (quotes && token.info === "figure") token.content = quotes.fill(token.content, "figure");
  }
}

export function render(source: string, setting: Setting): Article {
  const tokens = markdown.parse(source, setting);
  prepare(tokens, setting.quotes);
  setting.quotes?.assertAllQuoted();

  const { renderer, options } = markdown;
  const plain = ({ children }: Token) => renderer.renderInlineAsText(children ?? [], options, setting);
  const title = tokens[0].tag === "h1" ? plain(tokens.splice(0, 3)[1]) : undefined;
  tokens[0].attrSet("class", "lead");
  const sections = tokens.flatMap((token, i) =>
    token.type === "heading_open" && token.tag === "h2"
      ? { id: token.attrGet("id") ?? "", html: renderer.render([tokens[i + 1]], options, setting) }
      : [],
  );
  return { title, lead: plain(tokens[1]), sections, html: renderer.render(tokens, options, setting) };
}
