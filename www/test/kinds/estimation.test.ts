import { answerOf, assertNear, sum } from "./enumerate.js";
import { testKind } from "./laws.js";

testKind(
  "beta-update",
  (exercise) => {
    const { alpha, beta } = exercise.model;
    const { outcomes, record, belief } = exercise.input;
    const [h, n] = [record.filter((item) => item === outcomes[0]).length, record.length];
    assertNear(answerOf(exercise, "mle"), h / n);
    assertNear(answerOf(exercise, "map"), (alpha + h - 1) / (alpha + beta + n - 2));
    assertNear(answerOf(exercise, "meanEstimate"), (alpha + h) / (alpha + beta + n));
    if (belief) assertNear(belief.mean * belief.worth, alpha);
    if (belief) assertNear(belief.worth, alpha + beta);
  },
  { variety: 0.9 },
);

testKind(
  "dirichlet-update",
  (exercise) => {
    const updated = exercise.model.alpha.map((alpha, i) => alpha + exercise.input.counts[i]);
    for (const [i, alpha] of updated.entries()) {
      assertNear(answerOf(exercise, `meanEstimate[${i + 1}]`), alpha / sum(updated));
      if (exercise.level > 1)
        assertNear(answerOf(exercise, `map[${i + 1}]`), (alpha - 1) / (sum(updated) - updated.length));
    }
  },
  { variety: 0.9 },
);

testKind("normal-update", (exercise) => {
  let { mean, variance } = exercise.model;
  // One reading at a time, in the form of a Kalman update.
  for (const reading of exercise.input.observations) {
    const gain = variance / (variance + exercise.input.variance);
    mean += gain * (reading - mean);
    variance *= 1 - gain;
  }
  assertNear(answerOf(exercise, "meanEstimate"), mean);
  assertNear(answerOf(exercise, "updatedVariance"), variance);
});
