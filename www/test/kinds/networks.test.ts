import assert from "node:assert/strict";
import { test } from "node:test";
import { fish } from "../../examples/networks.js";
import { drawExercise, markExercise } from "../../exercises/index.js";
import { answerOf, assertNear, casesOf, product, sum } from "./enumerate.js";
import { pgm, testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

testKind("bn-query", assertInTenths);

testKind(
  "parameter-count",
  (exercise) => {
    const { variables } = exercise.model;
    const size = (name) => variables.find((variable) => variable.name === name).states.length;
    const gates = variables.filter(({ sigmoid, noisyOr }) => sigmoid ?? noisyOr);
    const counts = variables.map((variable) => {
      const { name, parents } = variable;
      return gates.includes(variable) ? parents.length + 1 : (size(name) - 1) * product(parents.map(size));
    });
    assert.equal(answerOf(exercise, "free"), sum(counts));
    assert.equal(answerOf(exercise, "fullJoint"), product(variables.map(({ name }) => size(name))) - 1);
    assert.equal(gates.length, exercise.level === 3 ? 1 : 0);
  },
  // Level 1 has few graphs on four variables.
  { variety: 0.6 },
);

test("parameter-count takes an author's model, and knows the count of every entry", async () => {
  const exercise = await drawExercise(pgm, { kind: "parameter-count", model: fish.model });
  assert.deepEqual([answerOf(exercise, "free"), answerOf(exercise, "fullJoint"), exercise.varies], [18, 95, false]);
  const { verdicts } = await markExercise(pgm, exercise, { "parameters[Fish]": "16" });
  assert.equal(verdicts["parameters[Fish]"].diagnosis, "sum-to-one-ignored");
});

function chanceOfYes({ parents, table, sigmoid, noisyOr }, states) {
  const on = parents.map((parent) => Number(states[parent] === "yes"));
  if (sigmoid) return 1 / (1 + Math.exp(-sigmoid.bias - sum(sigmoid.weights.map((weight, i) => weight * on[i]))));
  if (noisyOr) return 1 - (1 - noisyOr.leak) * product(noisyOr.strengths.map((strength, i) => 1 - strength * on[i]));
  return table[on.reduce((row, bit) => 2 * row + bit, 0)][1];
}

testKind("joint-probability", (exercise) => {
  const { variables } = exercise.model;
  const { query, evidence, report = [1, 1] } = exercise.input;
  const terms = casesOf(variables, evidence).map((states) => {
    const entries = variables.map((variable) => {
      const yes = chanceOfYes(variable, states);
      return states[variable.name] === "yes" ? yes : 1 - yes;
    });
    return product(entries) * report[Number(states[query] === "yes")];
  });
  assertNear(answerOf(exercise, "evidence"), sum(terms));
  // As the stories have it, causes make their effects likelier.
  for (const variable of variables.filter(({ parents }) => parents.length > 0)) {
    const all = (state) => Object.fromEntries(variable.parents.map((parent) => [parent, state]));
    assert.ok(chanceOfYes(variable, all("yes")) > chanceOfYes(variable, all("no")));
  }
});
