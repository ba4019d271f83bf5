import assert from "node:assert/strict";
import { pgm } from "../numbers.js";

const level = 0.95;

function coin(strength: number, data: { successes: number; failures: number }) {
  const prior = { type: "beta", alpha: strength, beta: strength } as const;
  const result = pgm.conjugateUpdate(prior, data, { level });
  return { ...result, prior, interval: result.interval as number[] };
}

export function numbers() {
  const [data, plenty] = [1, 100].map((times) => ({ successes: 7 * times, failures: 3 * times }));
  const mild = coin(2, data);
  assert.ok(mild.interval[0] < 0.5 && mild.interval[1] > 0.5);
  const counts = [4, 0, 1];
  const prior = { type: "normal", mean: 10, variance: 4 } as const;
  const readings = { observations: [12, 14], variance: 2 };
  return {
    level,
    data,
    plenty,
    mild,
    firm: coin(20, data),
    outweighed: coin(20, plenty),
    three: coin(1, { successes: 3, failures: 0 }),
    die: { counts, ...pgm.conjugateUpdate({ type: "dirichlet", alpha: [1, 1, 1] }, { counts }) },
    parcel: { ...pgm.conjugateUpdate(prior, readings), prior, ...readings },
  };
}
