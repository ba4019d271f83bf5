import assert from "node:assert/strict";
import { sprinkler } from "../../examples/networks.js";
import { assertNear, calc, pgm, step, tablesOf } from "../numbers.js";

const bell = { logDensity: "-x^2/2" };

function dimensions() {
  const [wider, draws] = [1.2, 1000];
  const proposal = { type: "normal", mean: 0, variance: calc`${wider}^2` } as const;
  const kept = [1, 10, 100].map((count) => calc`${wider}^(-${count})`);
  assertNear(pgm.rejectionSample(bell, { proposal }).acceptanceRate, kept[0], 0.03);
  const ess = [1, 100].map((count) => {
    const target = { type: "normal", mean: Array(count).fill(0), variance: 1 } as const;
    return pgm.importanceSample(target, { proposal, samples: draws }).ess;
  });
  assert.ok(ess[1] < ess[0] / 10);
  return { wider, draws, kept, ess };
}

function threeMoves() {
  const [start, replay] = [1, { draws: [1, -0.8, -1.2], uniforms: [0.6, 0.9, 0.3] }];
  const result = pgm.metropolisHastings(bell, { start, step: 1, replay, explain: true });
  const moves = replay.uniforms.map((uniform, i) => ({
    uniform,
    candidate: step(result, `candidate[${i + 1}][x]`),
    density: step(result, `targetDensity[${i + 1}]`),
    chance: step(result, `keepChance[${i + 1}]`),
  }));
  assert.ok(moves[0].chance < moves[0].uniform && moves[1].chance === 1);
  assert.ok(moves[2].uniform < moves[2].chance && moves[2].chance < 1);
  return { ...result, start, density: step(result, "startDensity"), moves };
}

function mixing() {
  const samples = 10_000;
  const runs = [0.1, 2.5, 50].map((step) => ({ step, ...pgm.metropolisHastings(bell, { start: 0, step, samples }) }));
  assert.ok(runs[1].ess > 5 * Math.max(runs[0].ess, runs[2].ess));
  return { samples, runs };
}

function wetGrass() {
  const { Rain, WetGrass } = tablesOf(sprinkler.model);
  const rainGiven = (evidence: Record<string, string>) => pgm.bnQuery(sprinkler.model, { evidence }).marginals.Rain.yes;
  const [evidence, samples] = [{ WetGrass: "yes" }, 10_000];
  const { marginals, standardErrors } = pgm.gibbs(sprinkler.model, { evidence, samples, blocks: false });
  assertNear(marginals.Rain.yes, rainGiven(evidence), 3 * standardErrors.Rain.yes);
  return {
    Rain,
    WetGrass,
    weights: [0, 1].map((rain) => calc`${Rain[1][rain]} * ${WetGrass[2 + rain][1]}`),
    chance: rainGiven({ ...evidence, Cloudy: "yes", Sprinkler: "yes" }),
    samples,
    estimate: marginals.Rain.yes,
    error: standardErrors.Rain.yes,
    exact: rainGiven(evidence),
  };
}

export const numbers = () => ({ dimensions: dimensions(), walk: threeMoves(), mixing: mixing(), grass: wetGrass() });
