import assert from "node:assert/strict";
import { cellsOf } from "../../exercises/index.js";
import { answerOf, assertNear, casesOf, product, sum } from "./enumerate.js";
import { testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

testKind("elimination", assertInTenths);

/** The product of a model's tables. Every variable has the same two states. */
function weightOf({ variables, factors }, world, counts = () => true) {
  const place = (names) => names.reduce((index, name) => 2 * index + variables[0].states.indexOf(world[name]), 0);
  return product(
    factors?.map(({ scope, values }) => values[place(scope)]) ??
      variables.filter(counts).map(({ name, parents, table }) => table[place(parents)][place([name])]),
  );
}

testKind("sum-product", (exercise) => {
  const { model, input } = exercise;
  const weigh = (evidence) => sum(casesOf(model.variables, evidence).map((world) => weightOf(model, world)));
  const total = weigh(input.evidence);
  // A table whose variables are all observed is a constant, and sends no message.
  const isObserved = (name) => name in input.evidence;
  const constants = {
    variables: model.variables,
    factors: model.factors?.filter(({ scope }) => scope.every(isObserved)),
  };
  const constant = weightOf(constants, input.evidence, ({ name, parents }) => [name, ...parents].every(isObserved));
  assertNear(answerOf(exercise, `beliefTotal[${input.query}]`), total / constant);
  for (const state of model.variables[0].states) {
    const weight = weigh({ ...input.evidence, [input.query]: state });
    assertNear(answerOf(exercise, `posterior[${input.query}=${state}]`), weight / total);
  }
  const messages = cellsOf(exercise).filter(({ id }) => /^(to|\w+Message)/.test(id));
  assert.ok(messages.length >= 4);
  assert.ok(!messages.some(({ id }) => /^(toFactor|\w+Message)/.test(id) && id.split(/[[\]]/)[1] === input.query));
});
