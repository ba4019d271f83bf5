import assert from "node:assert/strict";
import type { MarkovNetModel } from "../../../wasm/src/types.js";
import { builtIn } from "../../elements/denoise/pictures.js";
import { misconception } from "../../examples/markov-networks.js";
import { calc, pgm } from "../numbers.js";

function picture() {
  const weights = { coupling: 0.6, fidelity: 0.7 };
  const truth = builtIn("cat");
  const noisy = pgm.addNoise(truth, { noise: 0.2 });
  const [icm, cut] = (["icm", "graph-cut"] as const).map((method) => pgm.denoise(noisy, { ...weights, method, truth }));
  assert.ok(cut.energy < icm.energy && Number(cut.wrong) > Number(icm.wrong));
  const local = (y: number) => calc`-${weights.coupling} * 4 * ${y} + ${weights.fidelity} * ${y}`;
  return { ...weights, flipped: noisy.flipped, icm, cut, ifKept: local(-1), ifFlipped: local(1) };
}

export function numbers() {
  const model = misconception.model as MarkovNetModel;
  const weightOf = (evidence: Record<string, string>) => calc`exp(${pgm.mrfQuery(model, { evidence }).logPartition})`;
  const [weight, Z] = [weightOf({ Alice: "no", Bob: "yes", Charles: "yes", Debbie: "no" }), weightOf({})];
  const states = ["no", "yes"];
  const pair = states.flatMap((Alice) => states.map((Bob) => calc`${weightOf({ Alice, Bob })} / ${Z}`));
  assert.ok(pair[1] > 0.5);
  return {
    phi: model.factors.map(({ values }) => values),
    weight: Math.round(weight),
    Z: Math.round(Z),
    chance: calc`${weight} / ${Z}`,
    pair,
    picture: picture(),
  };
}
