import assert from "node:assert/strict";
import type { MarkovChainModel } from "../../../wasm/src/types.js";
import { drunkard, oz } from "../../examples/chains.js";
import { assertNear, calc, pgm, step } from "../numbers.js";

export function numbers() {
  const chain = oz.model as MarkovChainModel;
  const T = chain.transition as number[][];
  const longRun = pgm.stationary(chain, { explain: true });
  const [pi] = longRun.distributions;
  const p = Array.from({ length: 8 }, (_, steps) => pgm.distributionAfter(chain, { steps }).distribution);
  assertNear(p[7][0], pi[0], 1e-4);
  assert.ok(longRun.reversible);
  const { probabilities, times } = pgm.absorption(drunkard.model as MarkovChainModel);
  const count = 26;
  return {
    T,
    path: pgm.forward(chain, ["Rain", "Nice", "Snow"]).likelihood,
    p,
    pi,
    weights: ["Rain", "Nice", "Snow"].map((state) => step(longRun, `balanceWeight[${state}]`)),
    returns: longRun.returnTimes,
    flow: calc`${pi[0]} * ${T[0][1]}`,
    walk: { home: probabilities.slice(1, -1).map(([home]) => home), times: times.slice(1, -1) },
    letters: { count, free: [1, 2].map((order) => calc`${count}^${order} * (${count} - 1)`) },
  };
}
