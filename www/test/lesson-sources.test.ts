/** What the lessons must hold, and that nothing a reader sees exists in one language alone. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { versions } from "../exercises/index.js";
import { lessons, units } from "../lessons/syllabus.js";
import { markdown, render } from "../scripts/site/markdown.js";
import { PLACEHOLDER, Quotes } from "../scripts/site/quotes.js";

const inWww = (path) => new URL(`../${path}`, import.meta.url);
const HAN = /\p{Script=Han}/u;

/** For each section, what must not depend on the language. */
function skeleton(folder, language) {
  const sections = [];
  const open = (id) =>
    sections.push({ id, equations: [], fences: [], rows: 0, items: 0, solutions: 0, quoted: new Set(), prose: "" });
  open("lead");
  for (const token of markdown.parse(readFileSync(inWww(`${folder}/${language}.md`), "utf8"), {})) {
    if (token.type === "heading_open") open(token.attrGet("id") ?? token.tag);
    const section = sections.at(-1);
    if (token.type === "math_block") section.equations.push(token.content.replace(/\\text\{[^}]*\}|\s/g, ""));
    if (token.type === "fence")
      section.fences.push([token.info, token.info === "figure" ? token.content.match(/<[\w-]+/g) : token.content]);
    if (token.type === "tr_open") section.rows++;
    if (token.type === "list_item_open") section.items++;
    if (token.type === "container_solution_open") section.solutions++;
    if (token.type === "inline") section.prose += token.content;
    for (const [, name] of token.content.matchAll(PLACEHOLDER)) section.quoted.add(name);
  }
  return sections;
}

const folders = [
  ...lessons.map(({ slug }) => `lessons/${slug}`),
  ...readdirSync(inWww("pages")).map((name) => `pages/${name}`),
];

for (const folder of folders) {
  test(`${folder} has the same sections, formulas, numbers, figures and code in both languages`, () => {
    const [en, zh] = ["en", "zh"].map((language) => skeleton(folder, language));
    const shape = (sections) => sections.map(({ prose, ...rest }) => ({ ...rest, hasProse: prose !== "" }));
    assert.deepEqual(shape(zh), shape(en));
    for (const [i, { id, prose }] of zh.entries()) {
      if (prose === "") continue;
      assert.match(prose, HAN, `${id} is not in Chinese`);
      assert.ok(prose.length > en[i].prose.length / 6, `${id} is cut short in Chinese`);
      assert.ok(en[i].prose.length > prose.length / 1.5, `${id} is cut short in English`);
    }
  });
}

for (const { slug, kinds } of lessons) {
  test(`${slug} has an idea, formulas, an example, a figure, mistakes, exercises, a derivation and a script`, () => {
    const sections = skeleton(`lessons/${slug}`, "en");
    const ids = sections.map(({ id }) => id);
    const section = (id) => sections[ids.indexOf(id)];
    const fences = (...some) => some.flatMap(({ fences }) => fences.map(([info]) => info));
    assert.equal(new Set(ids).size, ids.length);
    assert.deepEqual([ids[1], ...ids.slice(-3)], ["idea", "exercises", "derivation", "script"]);
    assert.ok(ids.includes("example") && section("mistakes").items >= 3);
    assert.ok(sections.flatMap(({ equations }) => equations).length >= 3);
    assert.ok(fences(...sections).includes("figure"));
    assert.deepEqual([fences(section("exercises")), fences(section("script"))], [["exercises"], ["js run"]]);
    assert.deepEqual([section("derivation").solutions, section("script").solutions], [1, 1]);
    assert.ok(kinds.length >= 2);
  });
}

test("the lessons set every kind of exercise, once, and there are at least forty", () => {
  const kinds = Object.keys(versions[0]);
  assert.deepEqual(lessons.flatMap(({ kinds }) => kinds).sort(), kinds.sort());
  assert.ok(kinds.length >= 40);
});

test("every message has both languages, with the same places for values", async () => {
  const files = readdirSync(inWww("messages"));
  const modules = await Promise.all(files.map((file) => import(inWww(`messages/${file}`).href)));
  const messagesIn = (value, path) => {
    if (typeof value !== "object" || value === null) return [];
    if ("en" in value || "zh" in value) return [[path, value]];
    return Object.entries(value).flatMap(([key, item]) => messagesIn(item, `${path}.${key}`));
  };
  const messages = messagesIn(
    { ...Object.fromEntries(files.map((file, i) => [file, modules[i]])), units, versions },
    "",
  );
  assert.ok(messages.length > 500);
  for (const [path, { en, zh }] of messages) {
    assert.ok(en && zh, `${path} is in one language only`);
    if (typeof en !== "string") continue;
    const places = (text) => new Set(text.match(/\{\d+\}/g));
    assert.deepEqual(places(zh), places(en), path);
    assert.ok(HAN.test(zh) || !/[a-z]{2} [a-z]{2}/.test(zh), `${path} is not translated`);
  }
});

test("a lesson quotes computed numbers, and cannot type one in", () => {
  const values = { p: 0.123456, tiny: -1.5e-9, count: 1048575, path: [{ en: "<a>", zh: "甲" }, "B"] };
  const html = (source, known = values, language = "en") =>
    render(source, { language, home: "", blocks: {}, quotes: new Quotes(known, language) }).html;
  const all = "@{p} @{p:2} @{p:%} @{tiny} @{count} @{path}";
  assert.equal(html(all), '<p class="lead">0.1235 0.12 12.3% −1.5×10⁻⁹ 1048575 &lt;a&gt;, B</p>\n');
  assert.match(html(all, values, "zh"), /甲、B/);
  assert.match(html("$\\frac{@{p}}{2}$", { p: 0.5 }), /<mfrac><mn>0\.5<\/mn><mn>2<\/mn>/);
  for (const typed of ["It is 0.25.", "$p = 0.25$", "It is 25%.", "A\n\n| 0.25 |\n|---|", "A\n\n$$\n25\\%\n$$"]) {
    assert.throws(() => html(typed, {}), /is typed/);
  }
  assert.throws(() => html("@{q}"), /gives no q/);
  assert.throws(() => html("@{p}"), /Never quoted: tiny/);
  assert.throws(() => html("@{p}", { p: Number.NaN }), /cannot be quoted/);
});
