import assert from "node:assert/strict";
import { test } from "node:test";
import { arithmeticOf, cellsOf, drawExercise, markExercise } from "../../exercises/index.js";
import { answerOf, assertNear, sum } from "./enumerate.js";
import { pgm, testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

testKind("gibbs-step", assertInTenths);

/** The right side of the fact that starts so. */
const stated = ({ givens }, start) =>
  givens
    .flatMap(({ items = [] }) => items)
    .find((item) => item.startsWith(`${start} = `))
    ?.slice(start.length + 3);

const rowsOf = ({ givens }) => givens.find(({ type }) => type === "table").entries;

const powerOf = (raised) => ({ "": 1, "²": 2, "³": 3, "⁴": 4 })[raised];

/** Each way in which a density is written, and what it means. */
const readings = [
  [/^([\d.]+)$/, (_x, c) => Number(c)],
  [/^2x$/, (x) => 2 * x],
  [/^x(.?)\((\d) − x\)$/, (x, a, c) => x ** powerOf(a) * (c - x)],
  [/^x(.?) exp\(−x\)$/, (x, a) => x ** powerOf(a) * Math.exp(-x)],
  [/^0\.5 exp\(−x \/ 2\)$/, (x) => 0.5 * Math.exp(-x / 2)],
  [/^(\d) \/ \(1 \+ \(x − (\d)\)²\)$/, (x, height, centre) => height / (1 + (x - centre) ** 2)],
  [/^exp\(−\(x − (\d)\)² \/ (\d)\)$/, (x, centre, scale) => Math.exp(-((x - centre) ** 2) / scale)],
];

function densityOf(exercise, name) {
  const text = stated(exercise, name);
  const [pattern, meaning] = readings.find(([pattern]) => pattern.test(text));
  return (x) => meaning(x, ...text.match(pattern).slice(1));
}

/** The arithmetic that a hint shows for a density comes to its value. */
function assertDensitiesWorked(exercise) {
  for (const cell of cellsOf(exercise).filter(({ id }) => id.includes("Density"))) {
    assertNear(pgm.parseNumber(arithmeticOf(exercise, cell, 15).split(" = ")[1]).value, cell.step.value);
  }
}

function assertDecision(exercise, t, u, ratio) {
  assertNear(answerOf(exercise, `keepRatio[${t}]`), ratio);
  assert.ok(Math.abs(u - Math.min(1, ratio)) > 0.0299);
  assert.equal(answerOf(exercise, `keep[${t}]`), u < ratio ? "yes" : "no");
  return u < ratio;
}

testKind("rejection", (exercise) => {
  const [p, q, bound] = [densityOf(exercise, "p(x)"), densityOf(exercise, "q(x)"), stated(exercise, "M")];
  const [points, uniforms] = rowsOf(exercise);
  for (let x = 0.01; x < 10; x += 0.01) assert.ok(p(x) <= bound * q(x), `the envelope dips at ${x}`);
  const kept = points.filter((x, i) => assertDecision(exercise, i + 1, uniforms[i], p(x) / (bound * q(x))));
  assert.ok(kept.length > 1 && kept.length < points.length);
  assertNear(answerOf(exercise, "acceptance"), kept.length / points.length);
  assertNear(answerOf(exercise, "drawMean[x]"), sum(kept) / kept.length);
  assertDensitiesWorked(exercise);
});

testKind("importance", (exercise) => {
  const [p, q, [points]] = [densityOf(exercise, "p(x)"), densityOf(exercise, "q(x)"), rowsOf(exercise)];
  const weights = points.map((x) => p(x) / q(x));
  const threshold = exercise.task.match(/P\(x > (\d)\)/)?.[1];
  const f = [(x) => x, (x) => x * x, (x) => Number(x > threshold)][exercise.level - 1];
  const estimate = sum(points.map((x, i) => weights[i] * f(x))) / sum(weights);
  assertNear(answerOf(exercise, "drawWeightTotal"), sum(weights));
  assertNear(cellsOf(exercise).at(-1).step.value, estimate);
  if (exercise.level > 1) assertNear(answerOf(exercise, "drawEss"), sum(weights) ** 2 / sum(weights.map((w) => w * w)));
  assertDensitiesWorked(exercise);
});

testKind("metropolis-step", (exercise) => {
  const [p, [draws, uniforms]] = [densityOf(exercise, "p(x)"), rowsOf(exercise)];
  const step = stated(exercise, "x′")?.match(/^x \+ (.+) × n$/)[1];
  const q = step ? () => 1 : densityOf(exercise, "q(x)");
  assert.equal(step === undefined, exercise.level === 3);
  let x = Number(stated(exercise, "x₀"));
  const positions = draws.map((draw, i) => {
    const proposed = step ? x + step * draw : draw;
    if (assertDecision(exercise, i + 1, uniforms[i], (p(proposed) * q(x)) / (p(x) * q(proposed)))) x = proposed;
    assertNear(answerOf(exercise, `position[${i + 1}][x]`), x);
    return x;
  });
  assertNear(answerOf(exercise, "drawMean[x]"), sum(positions) / positions.length);
  assertDensitiesWorked(exercise);
});

const notRight = ({ verdicts }) =>
  Object.fromEntries(
    Object.entries(verdicts).flatMap(([id, { verdict }]) => (verdict === "right" ? [] : [[id, verdict]])),
  );

test("a wrong decision in rejection sampling costs one mark", async () => {
  const exercise = await drawExercise(pgm, { kind: "rejection" });
  const [points] = rowsOf(exercise);
  const accepted = points.map((_, i) => answerOf(exercise, `keep[${i + 1}]`) === "yes");
  const slip = accepted.indexOf(false);
  const kept = points.filter((_, i) => accepted[i] || i === slip);
  const id = `keep[${slip + 1}]`;
  const answers = { [id]: "yes", acceptance: `${kept.length}/4`, "drawMean[x]": `(${kept.join("+")})/${kept.length}` };
  assert.deepEqual(notRight(await markExercise(pgm, exercise, answers)), {
    [id]: "wrong",
    acceptance: "follows",
    "drawMean[x]": "follows",
  });
});

test("a chain is followed on from a wrong decision, and going on from a rejected point is diagnosed", async () => {
  const exercise = await drawExercise(pgm, { kind: "metropolis-step" });
  const p = densityOf(exercise, "p(x)");
  const [first, second] = [1, 2].map((t) => answerOf(exercise, `candidate[${t}][x]`));
  const moved = first + second - exercise.input.start;
  const answers = {
    "keep[1]": "yes",
    "position[1][x]": first.toPrecision(5),
    "candidate[2][x]": moved.toPrecision(5),
    "targetDensity[2]": p(moved).toPrecision(4),
    "keepRatio[2]": (p(moved) / p(first)).toPrecision(3),
  };
  const verdicts = Object.values(notRight(await markExercise(pgm, exercise, answers)));
  assert.deepEqual(verdicts, ["wrong", "follows", "follows", "follows", "follows"]);
  const slip = await markExercise(pgm, exercise, { "keepRatio[2]": (p(second) / p(first)).toPrecision(3) });
  assert.equal(slip.verdicts["keepRatio[2]"].diagnosis, "rejected-move-made");
});
