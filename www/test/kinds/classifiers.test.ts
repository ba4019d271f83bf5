import assert from "node:assert/strict";
import { answerOf, assertNear, product, sum } from "./enumerate.js";
import { testKind } from "./laws.js";

testKind("naive-bayes-fit", (exercise) => {
  const { classes, labels, cases, columns, values, smoothing } = exercise.input;
  for (const name of classes) {
    const own = cases.filter((_, n) => labels[n] === name);
    assertNear(answerOf(exercise, `classPrior[${name}]`), own.length / cases.length);
    const seen = columns ? own.map(([first]) => first) : own.flat();
    for (const value of values) {
      const count = seen.filter((item) => item === value).length;
      const id = `featureShare[${columns ? `${columns[0]}=` : ""}${value}][${name}]`;
      assertNear(answerOf(exercise, id), (count + smoothing) / (seen.length + smoothing * values.length));
    }
  }
});

/** `factor` gives that of one feature, at its place in the list, in class c. */
function assertClassifies(exercise, factor) {
  const { classes, prior, features } = exercise.model;
  const joint = prior.map((p, c) => p * product(features.map((feature, i) => factor(feature, i, c))));
  for (const [c, name] of classes.entries())
    assertNear(answerOf(exercise, `classPosterior[1][${name}]`), joint[c] / sum(joint));
  assert.equal(answerOf(exercise, "classLabel[1]"), classes[joint.indexOf(Math.max(...joint))]);
  assert.deepEqual(exercise.warnings, []);
}

testKind("naive-bayes", (exercise) => {
  const { items } = exercise.input;
  assertClassifies(exercise, ({ name, family, values, table, probabilities }, i, c) => {
    if (family === "categorical") return table[c][values.indexOf(items[i])];
    const count = items.filter((word) => word === name).length;
    return family === "bernoulli" && count === 0 ? 1 - probabilities[c] : probabilities[c] ** count;
  });
});

testKind("gaussian-naive-bayes", (exercise) =>
  assertClassifies(
    exercise,
    ({ means, variances }, i, c) =>
      Math.exp(-((exercise.input.row[i] - means[c]) ** 2) / 2 / variances[c]) / variances[c] ** 0.5,
  ),
);
