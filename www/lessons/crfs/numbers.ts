import assert from "node:assert/strict";
import type { CrfModel } from "../../../wasm/src/types.js";
import { calc, pgm, step } from "../numbers.js";

/** A CRF on one token is a softmax. */
function oneWord() {
  const states = ["person", "place", "other"];
  const weights = { capital: [1, 1.5, -1], met: [1, -0.5, 0.5] };
  const model: CrfModel = { type: "crf", states, transition: states.map(() => [0, 0, 0]), weights };
  const result = pgm.smooth(model, [["capital", "met"]], { explain: true });
  const [p] = result.probabilities;
  assert.deepEqual(result.path, ["person"]);
  return {
    ...weights,
    scores: states.map((state) => step(result, `tokenScore[1][${state}]`)),
    weights: states.map((state) => step(result, `alpha[1][${state}]`)),
    Z: step(result, "partition"),
    p,
    slope: calc`1 - ${p[0]}`,
  };
}

function twoWords() {
  const change = 1;
  const model: CrfModel = {
    type: "crf",
    states: ["N", "V"],
    transition: [
      [0, change],
      [change, 0],
    ],
  };
  const scores = [
    [1, 0.5],
    [0, 1],
  ];
  const paths = ["NN", "NV", "VN", "VV"].map((path) => pgm.pathProbability(model, { scores }, { path: [...path] }));
  return { change, scores, paths, Z: calc`exp(${paths[0].logPartition})` };
}

export const numbers = () => ({ word: oneWord(), tags: twoWords() });
