/** Homework links, worksheets, and pgmkit/exercises. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { load } from "pgmkit";
import {
  drawExercise,
  drawHomework,
  listKinds,
  markExercise,
  readHomeworkLink,
  writeHomeworkLink,
  writeWorksheet,
} from "pgmkit/exercises";
import { solve } from "./exercise-support.js";
import { assertAccessible, origin, text, texts, visit } from "./harness.js";

const pgm = await load();
/** Links that are out there. None may ever open anything else. */
const released = JSON.parse(readFileSync(new URL("fixtures/homework-v1.json", import.meta.url), "utf8"));
const summary = ({ kind, level, seed, cells }) => {
  const { expected } = cells.at(-1);
  return [kind, level, seed, typeof expected === "number" ? Number(expected.toPrecision(9)) : expected];
};

test("a link of format 1 opens the problems that it always did", async () => {
  const homework = readHomeworkLink(released.link);
  assert.deepEqual(homework, released.homework);
  assert.equal(writeHomeworkLink(homework), released.link);
  assert.deepEqual((await drawHomework(pgm, homework)).map(summary), released.problems);
});

test("a link survives what mail adds to it, and is refused wherever it is cut", () => {
  const { link, homework } = released;
  for (const sent of [
    `${link}。`,
    `<${link}>`,
    `${link}&utm_source=chat`,
    link.replaceAll("&", "&amp;"),
    link.replace("seed", "se\r\ned"),
  ]) {
    assert.deepEqual(readHomeworkLink(sent), homework);
  }
  for (let end = 0; end < link.length; end++)
    assert.throws(() => readHomeworkLink(link.slice(0, end)), { code: "INVALID_INPUT" });
  assert.throws(() => readHomeworkLink(link.replace("generator=1", "generator=2")), /newer release/);
  assert.throws(() => readHomeworkLink(link.replace("x2", "x50"), { language: "zh" }), {
    code: "TOO_LARGE",
    message: /上限/,
  });
});

test("from Node, every kind is drawn, gives full marks to its own key, and is written on a worksheet", async () => {
  const kinds = listKinds();
  assert.deepEqual(createRequire(import.meta.url)("pgmkit/exercises").listKinds(), kinds);
  for (const language of ["en", "zh"]) {
    for (const { kind } of kinds) {
      const exercise = await drawExercise(pgm, { kind, level: 2, seed: 5, language });
      const key = Object.fromEntries(exercise.cells.map(({ id, expected }) => [id, expected]));
      const { score } = await markExercise(pgm, JSON.parse(JSON.stringify(exercise)), key);
      assert.equal(score, exercise.cells.length, kind);
    }
    const homework = { problems: kinds.map(({ kind }) => ({ kind, level: 3, count: 1 })), seed: 1 };
    const [sheet, key] = await Promise.all(
      [false, true].map((key) => writeWorksheet(pgm, homework, { key, language })),
    );
    assert.ok(key.length > sheet.length);
    assert.doesNotMatch(sheet + key, /undefined|NaN|\[object/);
  }
});

test("a teacher's settings give a link, which opens the same problems for a student and adds up their marks", async (t) => {
  const page = await visit(t, `${origin}/book/teachers.html?problems=forward.L1x1&seed=3&generator=1&format=1`);
  await page.getByLabel("Title (optional)").fill("Week <b>3</b> & 第三周");
  await page.locator(".problem-row select").first().selectOption("beta-update");
  await page.getByLabel("How many").fill("many");
  await page.locator("#mistake").waitFor();
  await page.getByLabel("How many").fill("2");
  const homework = readHomeworkLink(await page.getByLabel("Homework link").inputValue());
  const problems = await drawHomework(pgm, homework);
  assert.deepEqual(
    problems.map(({ kind, seed }) => [kind, seed]),
    [
      ["beta-update", 301],
      ["beta-update", 302],
    ],
  );

  const mean = String(Number(problems[0].cells.at(-1).expected.toPrecision(4)));
  await page.locator("course-worksheet .sheet").waitFor();
  assert.deepEqual(await texts(page.locator(".filled")), []);
  await page.getByRole("button", { name: "Answer key" }).click();
  await page.locator(".filled").first().waitFor();
  assert.ok((await texts(page.locator(".filled"))).some((answer) => answer.startsWith(mean.slice(0, -1))));
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [
      await page.locator("course-worksheet .sheet").isVisible(),
      await page.locator(".problem-row select").first().isVisible(),
    ],
    [true, false],
  );
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("link", { name: "Open as a student" }).click();
  await page.locator("course-homework h2.title").waitFor();
  assert.equal(await text(page.locator("course-homework h2.title")), "Week <b>3</b> & 第三周");
  await solve(page.locator("pgm-exercise").nth(1));
  await page.reload();
  await page.getByText("Total: 5 of 10").first().waitFor();
  await assertAccessible(page);
});

test("a damaged link says so, and a whole one can be pasted in its place", async (t) => {
  const page = await visit(t, `${origin}/book/zh/${released.link.slice(0, -12)}`);
  await page.getByText("可能是被截断了").waitFor();
  await page.getByLabel("作业链接").fill(`https://example.org/${released.link}`);
  await page.getByRole("button", { name: "打开" }).click();
  await page
    .locator("pgm-exercise")
    .nth(released.problems.length - 1)
    .waitFor();
});
