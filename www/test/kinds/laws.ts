/** What must hold of every kind of exercise. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../../dist/pgmkit.node.js";
import { cellsOf, drawExercise, markExercise } from "../../exercises/index.js";

export const pgm = await load();
const SEEDS = 200;
/** Set homework. An entry may be added, and none may ever change. */
export const pinned = JSON.parse(readFileSync(new URL("../fixtures/exercises-v1.json", import.meta.url), "utf8"));

const rounded = (value, digits) => (typeof value === "number" ? value.toPrecision(digits) : value);
export const keyOf = (exercise, digits) =>
  Object.fromEntries(cellsOf(exercise).map(({ id, step }) => [id, rounded(step.value, digits)]));
export const nodesOf = (expression) => [expression, ...(expression.args ?? []).flatMap(nodesOf)];
export const distinct = (items) => new Set(items).size;

/** A given number has three significant digits at most. An answer takes 30 numbers at most, and is 0 or from 0.0001 to 10,000. */
function assertSuitsPencil(exercise) {
  const given = exercise.givens.flatMap(({ entries = [] }) => entries.flat());
  for (const entry of given.filter((entry) => typeof entry === "number")) {
    assert.equal(Number(entry.toPrecision(3)), entry);
  }
  for (const { id, answer, step } of cellsOf(exercise).filter(({ answer }) => answer === "number")) {
    const size = Math.abs(step.value);
    assert.ok(size === 0 || (size > 0.99999e-4 && size < 1e4), `${id} is ${step.value} (${answer})`);
    assert.ok(nodesOf(step.expression).filter(({ args }) => !args).length <= 30, `${id} is a long calculation`);
  }
}

function wrongAnswer({ choices, step: { value } }) {
  if (typeof value === "number") return (value === 0 ? 0.37 : value * 0.8).toPrecision(3);
  if (Array.isArray(value)) return value.length > 0 ? value.slice(1) : [choices[0][0]];
  return choices.find(([name]) => name !== value)[0];
}

async function assertMarks(exercise) {
  const { seed } = exercise;
  const cells = cellsOf(exercise);
  const key = keyOf(exercise, 3 + (seed % 2));
  const { score, outOf } = await markExercise(pgm, exercise, key);
  assert.deepEqual([seed, score, outOf], [seed, cells.length, cells.length]);
  const slip = cells[seed % cells.length];
  const marks = await markExercise(pgm, exercise, { ...key, [slip.id]: wrongAnswer(slip) });
  assert.deepEqual([seed, marks.firstError, marks.score], [seed, slip.id, cells.length - 1]);
}

const NOTATION = /\b(Metropolis|Hastings|ln|exp|max|min|argmax|df)\b|\b[A-Z]{2,}\b/g;

function wordsOf({ title, story, task, idea, givens, parts }) {
  const inGivens = givens.flatMap(({ type, nodes = [], ...rest }) => [
    nodes.map(({ name }) => name),
    Object.values(rest),
  ]);
  const inParts = parts.flatMap(({ title, note, groups }) => [title, note, groups.map(({ heading }) => heading)]);
  const inCells = cellsOf({ parts }).map(({ label, choices }) => [label, choices.map(([, text]) => text)]);
  return [title, story, task, idea, inGivens, inParts, inCells].flat(Infinity).join(" ");
}

async function assertSameInChinese(english) {
  const { kind, level, seed } = english;
  const chinese = await drawExercise(pgm, { kind, level, seed, language: "zh" });
  const numbers = (exercise) =>
    cellsOf(exercise).map(({ id, answer, step }) => [id, answer === "number" && step.value]);
  assert.deepEqual([chinese.model, chinese.input, numbers(chinese)], [english.model, english.input, numbers(english)]);
  const { score, outOf } = await markExercise(pgm, JSON.parse(JSON.stringify(chinese)), keyOf(chinese, 3));
  assert.equal(score, outOf);
  assert.doesNotMatch(wordsOf(chinese).replace(NOTATION, ""), /[a-z]{2}/i);
  assert.doesNotMatch(wordsOf(english), /\p{Script=Han}|undefined|\{\d\}/u);
}

/**
 * Tests a kind at each level. `assertOwn` checks each exercise against what is particular to its kind. `variety` is the
 * least share of the problems that differ.
 */
export function testKind(kind, assertOwn, { variety = 0.95 } = {}) {
  for (const level of [1, 2, 3]) {
    test(`${kind}, level ${level}: ${SEEDS} seeds suit a pencil, mark correctly, and are as they were released`, async () => {
      const problems = [];
      const lastAnswers = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        const exercise = await drawExercise(pgm, { kind, level, seed });
        assertSuitsPencil(exercise);
        await assertOwn(exercise);
        await assertMarks(exercise);
        if (seed % 25 === 0) await assertSameInChinese(exercise);
        problems.push(JSON.stringify([exercise.model, exercise.input, keyOf(exercise, 10)]));
        lastAnswers.push(String(cellsOf(exercise).at(-1).step.value));
      }
      assert.ok(distinct(problems) > variety * SEEDS, `only ${distinct(problems)} problems differ`);
      assert.ok(
        lastAnswers.filter((answer) => answer === lastAnswers[0]).length < 0.7 * SEEDS,
        "the last answer can be guessed",
      );
      const print = createHash("sha256").update(problems.join()).digest("hex").slice(0, 16);
      assert.equal(print, pinned[`${kind} ${level}`]);
    });
  }
}
