import assert from "node:assert/strict";
import type { BayesNetModel, GaussianMixtureModel } from "../../../wasm/src/types.js";
import { pgm, step } from "../numbers.js";

const points = [1, 3, 6, 7];
const start = {
  type: "gaussian-mixture",
  weights: [0.5, 0.5],
  means: [2, 5],
  covariances: [4, 4],
} satisfies GaussianMixtureModel;

function oneUpdate() {
  const fit = pgm.fitMixture(points, { start, iterations: 1, varianceFloor: 0, explain: true });
  assert.ok(fit.history[1] > fit.history[0]);
  return {
    start,
    points,
    densities: points.map((_, n) => [1, 2].map((k) => step(fit, `componentDensity[${n + 1}][${k}]`))),
    shares: points.map((_, n) => step(fit, `responsibility[${n + 1}][1]`)),
    count: step(fit, "occupancy[1]"),
    weight: step(fit, "newWeight[1]"),
    means: [1, 2].map((k) => step(fit, `newMean[${k}]`)),
    variance: step(fit, "newVariance[1]"),
    history: fit.history,
  };
}

function hardAssignments() {
  const variance = 0.25;
  const share = pgm.classify({ ...start, covariances: [variance, variance] }, points).probabilities[1][0];
  return { variance, share, centers: pgm.kMeans(points, { start: start.means, iterations: 1 }).centers.flat() };
}

function gaps() {
  const [late, punctual] = [
    [3, 1, 8],
    [1, 7, 0],
  ];
  const states = ["no", "yes"];
  const graph = {
    type: "bayes-net" as const,
    variables: [
      { name: "Rain", states },
      { name: "Late", states, parents: ["Rain"] },
    ],
  };
  /** `unknown` lists what stands for the weather that was not noted: nothing, a guess, or a gap. */
  const learn = (...unknown: (string | null)[]) => {
    const rows = Object.entries({ yes: late, no: punctual }).flatMap(([bus, counts]) =>
      ["yes", "no", ...unknown].flatMap((rain, i) => Array.from({ length: counts[i] }, () => [rain, bus])),
    );
    return pgm.fitParameters(graph, { columns: ["Rain", "Late"], rows }, { tolerance: 1e-12 }).model as BayesNetModel;
  };
  const rain = (model: BayesNetModel, evidence = {}) => pgm.bnQuery(model, { evidence }).marginals.Rain.yes;
  const [dropped, filled, em] = [learn(), learn("no"), learn(null)].map((model) => rain(model));
  assert.ok(filled < dropped && dropped < em);
  return { late, punctual, dropped, filled, em, share: rain(learn(null), { Late: "yes" }) };
}

export const numbers = () => ({ fit: oneUpdate(), hard: hardAssignments(), gaps: gaps() });
