import assert from "node:assert/strict";
import type { HiddenMarkovModel, HmmModel, LinearGaussianModel } from "../../../wasm/src/types.js";
import { umbrella } from "../../examples/sequences.js";
import { calc, pgm, step } from "../numbers.js";

const weather = umbrella.model as HmmModel;
const stay = weather.transition[0][0];

function oneUpdate() {
  const days = ["Umbrella", "Umbrella", "None"];
  const fit = pgm.baumWelch(weather, [days], { iterations: 1, explain: true });
  const gamma = [1, 2, 3].map((t) => step(fit, `gamma[${t}][Rainy]`));
  const [before, after] = [weather, fit.model as HmmModel].map((model) => pgm.forward(model, days).likelihood);
  assert.ok(after > before);
  return {
    before,
    after,
    alpha: step(fit, "alpha[1][Rainy]"),
    show: (weather.emission as number[][])[0][0],
    beta: step(fit, "beta[2][Rainy]"),
    xi: [1, 2].map((t) => step(fit, `xi[${t}][Rainy][Rainy]`)),
    gamma,
    occupancy: step(fit, "occupancy[Rainy]"),
    product: calc`${gamma[0]} * ${gamma[1]}`,
    updated: fit.model,
  };
}

function study() {
  const truth: HiddenMarkovModel = {
    type: "hmm",
    transition: [
      [0.9, 0.05, 0.05],
      [0.05, 0.9, 0.05],
      [0.05, 0.05, 0.9],
    ],
    emission: { type: "gaussian", means: [0, 2, 10], covariances: [1, 1, 4] },
  };
  const length = 400;
  const { sequences } = pgm.sample(truth, { length });
  const fits = [2, 3, 4].map((states) => pgm.fitHmm(sequences, { states }));
  const { runs = [] } = fits[1];
  const [best, worst] = [Math.max(...runs), Math.min(...runs)];
  const [two, three, four] = fits.map(({ bic }) => bic as number);
  assert.ok(runs.length === 10 && best > worst + 10 && three < two && three < four);
  return { length, fits, best, worst };
}

function kalman() {
  const model: LinearGaussianModel = {
    type: "linear-gaussian",
    initialMean: 10,
    initialCovariance: 2,
    transition: 1,
    transitionNoise: 1,
    emission: 1,
    emissionNoise: 1,
  };
  const reading = 14;
  const result = pgm.filter(model, [null, reading], { explain: true });
  const kinds = ["predictedCovariance", "gain", "filteredMean", "filteredCovariance"];
  const [predicted, gain, mean, variance] = kinds.map((kind) => step(result, `${kind}[2]`));
  return { ...model, reading, predicted, gain, mean, variance };
}

export const numbers = () => ({
  ...oneUpdate(),
  stay,
  study: study(),
  spell: { chances: [0, 1, 2].map((more) => calc`${stay}^${more} * (1 - ${stay})`), mean: calc`1 / (1 - ${stay})` },
  kalman: kalman(),
});
