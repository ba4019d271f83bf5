import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, drawExercise, markExercise } from "../../exercises/index.js";
import { answerOf, assertNear, casesOf, product, sum } from "./enumerate.js";
import { pgm, testKind } from "./laws.js";

testKind("k-means", (exercise) => {
  const { points, start } = exercise.input;
  const distances = points.map((point) => start.map((center) => sum(point.map((x, i) => (x - center[i]) ** 2))));
  const nearest = distances.map((row) => row.indexOf(Math.min(...row)));
  assert.deepEqual(
    points.map((_, n) => answerOf(exercise, `nearestCenter[${n + 1}]`)),
    nearest.map((k) => String(k + 1)),
  );
  assertNear(answerOf(exercise, "inertia"), sum(distances.map((row) => Math.min(...row))));
  start.forEach((center, k) => {
    const own = points.filter((_, n) => nearest[n] === k);
    center.forEach((_, i) => {
      const id = center.length > 1 ? `newCenter[${k + 1},${i + 1}]` : `newCenter[${k + 1}]`;
      assertNear(answerOf(exercise, id), sum(own.map((point) => point[i])) / own.length);
    });
  });
  assert.deepEqual(exercise.warnings, []);
});

testKind("mixture-em", (exercise) => {
  const { weights, means, covariances } = exercise.model;
  const { points } = exercise.input;
  const joint = (x, k) => (weights[k] * Math.exp(-((x - means[k]) ** 2) / 2 / covariances[k])) / covariances[k] ** 0.5;
  for (const k of [0, 1]) {
    const shares = points.map((x) => joint(x, k) / (joint(x, 0) + joint(x, 1)));
    for (const [n, share] of shares.entries())
      assertNear(answerOf(exercise, `responsibility[${n + 1}][${k + 1}]`), share);
    if (exercise.level === 1) continue;
    const average = (of) => sum(points.map((x, n) => shares[n] * of(x))) / sum(shares);
    const mean = average((x) => x);
    assertNear(answerOf(exercise, `newWeight[${k + 1}]`), sum(shares) / points.length);
    assertNear(answerOf(exercise, `newMean[${k + 1}]`), mean);
    if (exercise.level === 3)
      assertNear(
        answerOf(exercise, `newVariance[${k + 1}]`),
        average((x) => (x - mean) ** 2),
      );
  }
  assert.deepEqual(exercise.warnings, []);
});

testKind("missing-value-em", (exercise) => {
  const { variables } = exercise.model;
  const { columns, rows, counts } = exercise.input.records;
  const index = (state) => (state === "no" ? 1 : 0);
  const chance = (world) =>
    product(variables.map(({ name, parents, table }) => table[index(world[parents[0]])][index(world[name])]));
  const pieces = rows.flatMap((row, i) => {
    const worlds = casesOf(variables, Object.fromEntries(row.flatMap((cell, j) => (cell ? [[columns[j], cell]] : []))));
    return worlds.map((world) => ({ world, weight: (counts[i] * chance(world)) / sum(worlds.map(chance)) }));
  });
  const count = (holds) => sum(pieces.filter(({ world }) => holds(world)).map(({ weight }) => weight));
  const [cause, sign] = columns;
  assertNear(answerOf(exercise, `fittedRoot[${cause}=yes]`), count((world) => world[cause] === "yes") / sum(counts));
  for (const state of exercise.level > 1 ? ["yes", "no"] : []) {
    const both = count((world) => world[cause] === state && world[sign] === "yes");
    const id = `fittedEntry[${sign}=yes][${cause}=${state}]`;
    assertNear(answerOf(exercise, id), both / count((world) => world[cause] === state));
  }
  assert.deepEqual(exercise.warnings, []);
});

test("missing-value-em numbers its records as its steps do, and knows a dropped record", async () => {
  const exercise = await drawExercise(pgm, { kind: "missing-value-em" });
  const { rows, entries } = exercise.givens.at(-1);
  const [label] = rows[entries.findIndex((row) => row.includes("?"))];
  assert.ok(cellsOf(exercise)[0].label.startsWith(`P(${label},`));
  const { columns, counts } = exercise.input.records;
  const id = `familyCount[${columns[0]}=yes]`;
  const { verdicts } = await markExercise(pgm, exercise, { [id]: String(counts[0] + counts[1]) });
  assert.equal(verdicts[id].diagnosis, "incomplete-rows-dropped");
});
