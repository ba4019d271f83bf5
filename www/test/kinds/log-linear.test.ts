import assert from "node:assert/strict";
import { test } from "node:test";
import { drawExercise, markExercise } from "../../exercises/index.js";
import { answerOf, assertNear, casesOf, sum } from "./enumerate.js";
import { pgm, testKind } from "./laws.js";

function probabilitiesOf({ intercepts, features }, row) {
  const weights = intercepts.map((intercept, k) => {
    const terms = features.map(({ weights, values, table }, j) =>
      weights ? weights[k] * row[j] : table[k][values.indexOf(row[j])],
    );
    return Math.exp(intercept + sum(terms));
  });
  return weights.map((weight) => weight / sum(weights));
}

testKind("softmax", (exercise) => {
  const { model, input } = exercise;
  input.rows.forEach((row, i) => {
    const probabilities = probabilitiesOf(model, row);
    assertNear(answerOf(exercise, `classPosterior[${i + 1}][${model.classes[0]}]`), probabilities[0]);
    const best = probabilities.indexOf(Math.max(...probabilities));
    assert.equal(answerOf(exercise, `classLabel[${i + 1}]`), model.classes[best]);
  });
});

testKind("softmax-gradient", (exercise) => {
  const { model, input } = exercise;
  const j = model.features.findIndex(({ name }) => name === input.feature);
  model.classes.forEach((name, k) => {
    const pulls = input.rows.map(
      (row, i) => row[j] * (Number(input.labels[i] === name) - probabilitiesOf(model, row)[k]),
    );
    const gradient = sum(pulls) - 2 * input.l2 * model.features[j].weights[k];
    assertNear(answerOf(exercise, `gradientFeature[${input.feature}][${name}]`), gradient);
  });
});

test("softmax-gradient carries a wrong probability into the expected count, and knows the usual slips", async () => {
  const exercise = await drawExercise(pgm, { kind: "softmax-gradient", level: 3 });
  const { model, input } = exercise;
  const [name] = model.classes;
  const j = model.features.findIndex(({ name }) => name === input.feature);
  const [observed, expected, gradient] = ["observed", "expected", "gradient"].map(
    (kind) => `${kind}Feature[${input.feature}][${name}]`,
  );
  const carried = await markExercise(pgm, exercise, {
    [`classPosterior[1][${name}]`]: "0.99",
    [`classPosterior[2][${name}]`]: "0.01",
    [expected]: `${input.rows[0][j]} * 0.99 + ${input.rows[1][j]} * 0.01`,
  });
  assert.equal(carried.verdicts[expected].verdict, "follows");
  const unpenalised = (answerOf(exercise, observed) - answerOf(exercise, expected)).toPrecision(4);
  const { verdicts } = await markExercise(pgm, exercise, { [gradient]: unpenalised });
  assert.equal(verdicts[gradient].diagnosis, "penalty-omitted");
});

testKind("crf-path", (exercise) => {
  const { states, transition, initial, final, features } = exercise.model;
  const { evidence, path } = exercise.input;
  const tokenScore = (t, j) =>
    evidence.scores?.[t][j] ??
    sum(features.filter(({ name }) => evidence[t].includes(name)).map(({ weights }) => weights[j]));
  const weightOf = (labels) => {
    const y = labels.map((label) => states.indexOf(label));
    const along = y.map((j, t) => tokenScore(t, j) + (t > 0 ? transition[y[t - 1]][j] : 0));
    return Math.exp((initial?.[y[0]] ?? 0) + sum(along) + (final?.[y.at(-1)] ?? 0));
  };
  const paths = casesOf(path.map((_, t) => ({ name: t, states }))).map(Object.values);
  assertNear(answerOf(exercise, "pathShare"), weightOf(path) / sum(paths.map(weightOf)));
});
