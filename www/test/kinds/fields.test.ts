import assert from "node:assert/strict";
import { answerOf, assertNear, casesOf, product, sum } from "./enumerate.js";
import { testKind } from "./laws.js";

testKind("mrf-query", (exercise) => {
  const { variables, factors } = exercise.model;
  const { query, evidence } = exercise.input;
  const { states } = variables[0];
  const weightOf = (assignment) =>
    product(
      factors.map(({ scope: [row, column], values, energies }) => {
        const at = 2 * states.indexOf(assignment[row]) + states.indexOf(assignment[column]);
        return values ? values[at] : Math.exp(-energies[at]);
      }),
    );
  const total = (known) => sum(casesOf(variables, known).map(weightOf));
  const posterior = total({ ...evidence, [query]: states[0] }) / total(evidence);
  assertNear(answerOf(exercise, `posterior[${query}=${states[0]}]`), posterior);
});

function energyOf({ coupling, fidelity, bias }, observed, y) {
  const pairs = y.map((tone, i) => tone * ((i % 3 < 2 ? y[i + 1] : 0) + (y[i + 3] ?? 0)));
  return bias * sum(y) - coupling * sum(pairs) - fidelity * sum(y.map((tone, i) => tone * observed[i]));
}

testKind("icm-step", (exercise) => {
  const { pixels, latest, patch } = exercise.input;
  const first = 3 * (patch.row - 1) + patch.column - 1;
  const energy = (y) => energyOf(exercise.model, pixels, y);
  const y = [...pixels];
  for (let i = 0; i < first + patch.width; i++) {
    if (i === first) assert.deepEqual(latest, y);
    const lead = energy(y.with(i, -1)) - energy(y.with(i, 1));
    assert.ok(Math.abs(lead) > 0.19, "a tie");
    y[i] = Math.sign(lead);
    if (i >= first) assert.equal(answerOf(exercise, `pixelChoice[1][${patch.row}][${(i % 3) + 1}]`), String(y[i]));
  }
  if (exercise.level > 1) assert.notEqual(y[first], pixels[first]);
  if (exercise.level === 3) assertNear(answerOf(exercise, "imageEnergy"), energy(y));
});
