import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, drawExercise, markExercise } from "../../exercises/index.js";
import { answerOf, assertNear, casesOf, sum } from "./enumerate.js";
import { pgm, testKind } from "./laws.js";

/** The number of records that agree with `world` on these columns. */
function countOf({ columns, rows, counts }, world, names) {
  return sum(counts.filter((_, i) => names.every((name) => rows[i][columns.indexOf(name)] === world[name])));
}

/** Every joint state of these columns. */
function worldsOf({ columns, rows }, names) {
  return casesOf(names.map((name) => ({ name, states: [...new Set(rows.map((row) => row[columns.indexOf(name)]))] })));
}

testKind("table-counts", (exercise) => {
  const { records, asked, pseudocount, equivalentSampleSize } = exercise.input;
  for (const { name, parents } of exercise.model.variables.filter(({ name }) => asked.includes(name))) {
    const rows = worldsOf(records, parents);
    const added = pseudocount + equivalentSampleSize / (2 * rows.length);
    for (const row of rows) {
      const given = parents.map((parent) => `${parent}=${row[parent]}`).join();
      const id = given ? `fittedEntry[${name}=yes][${given}]` : `fittedRoot[${name}=yes]`;
      const yes = countOf(records, { ...row, [name]: "yes" }, [...parents, name]);
      assertNear(answerOf(exercise, id), (yes + added) / (countOf(records, row, parents) + 2 * added));
    }
  }
  assert.deepEqual(exercise.warnings, []);
});

function bicOf(records, name, parents) {
  const family = [...parents, name];
  const terms = worldsOf(records, family).map((world) => {
    const count = countOf(records, world, family);
    return count * Math.log(count / countOf(records, world, parents));
  });
  return sum(terms) - (worldsOf(records, parents).length * Math.log(sum(records.counts))) / 2;
}

testKind("bic-score", (exercise) => {
  const { variables } = exercise.model;
  const { records, arc } = exercise.input;
  assert.deepEqual(exercise.warnings, []);
  if (!arc) {
    assertNear(
      answerOf(exercise, "graphScore"),
      sum(variables.map(({ name, parents }) => bicOf(records, name, parents))),
    );
    return;
  }
  const [from, to] = arc;
  const { parents } = variables.find(({ name }) => name === to);
  const gain = bicOf(records, to, [from, ...parents]) - bicOf(records, to, parents);
  assertNear(answerOf(exercise, `addGain[1][${from}][${to}]`), gain);
  const arcs = (gain > 0 ? [from, ...parents] : parents).map((parent) => `${parent}→${to}`);
  assert.deepEqual(answerOf(exercise, "learnedArcs"), arcs);
});

testKind("independence-test", (exercise) => {
  const { records, test } = exercise.input;
  const given = records.columns.slice(0, -2);
  const [x, y] = records.columns.slice(-2);
  const terms = worldsOf(records, records.columns).map((world) => {
    const count = (...names) => countOf(records, world, [...given, ...names]);
    const [observed, expected] = [count(x, y), (count(x) * count(y)) / count()];
    return test === "g" ? 2 * observed * Math.log(observed / expected) : (observed - expected) ** 2 / expected;
  });
  const df = (worldsOf(records, [x]).length - 1) * worldsOf(records, given).length;
  assertNear(answerOf(exercise, "testStatistic"), sum(terms));
  assert.equal(answerOf(exercise, "testDf"), df);
  const [critical] = exercise.givens[1].entries[df - 1];
  assert.equal(cellsOf(exercise).at(-1).step.value, sum(terms) < critical ? "yes" : "no");
  assert.deepEqual(exercise.warnings, []);
});

test("independence-test gives the mark for a verdict that follows from a wrong statistic", async () => {
  const exercise = await drawExercise(pgm, { kind: "independence-test" });
  const { id, step } = cellsOf(exercise).at(-1);
  const answers = step.value === "yes" ? { testStatistic: "99", [id]: "no" } : { testStatistic: "0.01", [id]: "yes" };
  const { verdicts, firstError } = await markExercise(pgm, exercise, answers);
  assert.deepEqual([firstError, verdicts[id].verdict], ["testStatistic", "follows"]);
});
