import assert from "node:assert/strict";
import type { HmmModel } from "../../../wasm/src/types.js";
import { absorbing, umbrella } from "../../examples/sequences.js";
import { calc, pgm, step, trellis } from "../numbers.js";

export function numbers() {
  const model = umbrella.model as HmmModel;
  const [states, days] = [
    ["Rainy", "Sunny"],
    ["Umbrella", "Umbrella", "None"],
  ];
  const smoothed = pgm.smooth(model, days, { explain: true });
  const filtered = pgm.filter(model, days).probabilities;
  assert.ok(smoothed.probabilities[1][0] < filtered[1][0]);
  const nextUmbrella = (...seen: string[]) => pgm.predict(model, seen).symbolProbabilities?.[0][0];
  const long = pgm.forward(model, Array.from({ length: 1000 }, () => days).flat());
  assert.equal(long.likelihood, 0);
  const chain = { type: "markov-chain", transition: model.transition } as const;
  return {
    pi: model.initial,
    a: model.transition,
    b: model.emission,
    paths: calc`2^100`,
    alpha: trellis(smoothed, "alpha", 3, states),
    beta: trellis(smoothed, "beta", 3, states),
    likelihood: step(smoothed, "likelihood"),
    filtered,
    smoothed: smoothed.probabilities,
    forecast: pgm.predict(model, days, { steps: 2 }).probabilities,
    longRun: pgm.stationary(chain).distributions[0][0],
    memory: {
      one: nextUmbrella("Umbrella"),
      twice: nextUmbrella("Umbrella", "Umbrella"),
      after: nextUmbrella("None", "Umbrella"),
    },
    long: { length: 1000 * days.length, log: long.logLikelihood },
    absorbed: pgm.forward(absorbing.model as HmmModel, ["v1", "v3", "v2", "v0"]).likelihood,
  };
}
