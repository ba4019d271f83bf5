import assert from "node:assert/strict";
import { answerOf, assertNear, casesOf, product, sum } from "./enumerate.js";
import { testKind } from "./laws.js";

/** E_p[ln p − ln q] for two normals, by the trapezium rule. */
function integrate(p, q) {
  const log = ([mean, variance], x) => -((x - mean) ** 2) / (2 * variance) - Math.log(2 * Math.PI * variance) / 2;
  const points = Array.from({ length: 401 }, (_, i) => p[0] - 50 + i / 4);
  return sum(points.map((x) => Math.exp(log(p, x)) * (log(p, x) - log(q, x)))) / 4;
}

testKind(
  "kl-divergence",
  (exercise) => {
    const [p, q] = exercise.givens[0].entries;
    const log = exercise.task.includes("bits") ? Math.log2 : Math.log;
    const kl = exercise.level === 3 ? integrate(p, q) : sum(p.map((p, i) => (p === 0 ? 0 : p * log(p / q[i]))));
    assertNear(answerOf(exercise, "kl"), kl);
    assert.equal(p.includes(0), exercise.level === 2);
  },
  { variety: 0.85 },
);

testKind("mean-field", (exercise) => {
  const { model, input, givens, level } = exercise;
  const { states } = model.variables[0];
  const { rows, entries } = givens.at(-1);
  const q = Object.fromEntries(rows.map(([name], i) => [name, entries[i]]));
  const place = (world, name) => states.indexOf(world[name]);
  const logWeight = (world) =>
    sum(model.factors.map(({ scope: [a, b], values }) => Math.log(values[2 * place(world, a) + place(world, b)])));
  const chance = (world, names) => product(names.map((name) => q[name][place(world, name)]));
  const names = Object.keys(q);
  for (const name of names) {
    const others = names.filter((other) => other !== name);
    const weights = states.map((state) => {
      const worlds = casesOf(model.variables, { ...input.evidence, [name]: state });
      return Math.exp(sum(worlds.map((world) => chance(world, others) * logWeight(world))));
    });
    q[name] = weights.map((weight) => weight / sum(weights));
    for (const [i, state] of states.entries()) assertNear(answerOf(exercise, `q[1][${name}=${state}]`), q[name][i]);
  }
  if (level < 3) return;
  const terms = casesOf(model.variables, input.evidence).map(
    (world) => chance(world, names) * (logWeight(world) - Math.log(chance(world, names))),
  );
  assertNear(answerOf(exercise, "elbo[1]"), sum(terms));
});
