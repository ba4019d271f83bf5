/** What pgm-coin asks of the engine. */
import type { BetaPrior, Controls, DensityCurves, Trace } from "../../../wasm/src/types.js";
import type { Engine } from "../base/engine.js";
import { fault, pathOf } from "../base/problems.js";
import { readNumber } from "../base/read-number.js";

export const defaults = { alpha: "2", beta: "2", heads: "7", tails: "3", bias: "0.7", level: "0.95" };
export type Field = keyof typeof defaults;
/** The fields as they were typed. */
export type Texts = Record<Field, string>;
export const fields = Object.keys(defaults) as Field[];

const engineNames: Record<string, Field> = {
  "prior.alpha": "alpha",
  "prior.beta": "beta",
  "data.successes": "heads",
  "data.failures": "tails",
  "options.level": "level",
};

/** The field that an error is about. */
export function fieldOf(error: unknown): Field | undefined {
  return engineNames[pathOf(error)] ?? fields.find((field) => field === pathOf(error));
}

export interface Solution {
  values: Record<Field, number>;
  prior: BetaPrior;
  posterior: BetaPrior;
  mle: number | null;
  map: number | null;
  mean: number;
  interval: [number, number];
  curves: DensityCurves[];
  trace: Trace;
}

export async function solve(pgm: Engine, texts: Texts, controls: Controls): Promise<Solution> {
  const numbers = await Promise.all(fields.map((field) => readNumber(texts[field], field)));
  const values = Object.fromEntries(fields.map((field, i) => [field, numbers[i]])) as Solution["values"];
  const { alpha, beta, heads, tails, bias, level } = values;
  if (!(bias >= 0 && bias <= 1))
    throw fault("INVALID_INPUT", "out-of-range", { found: bias, least: 0, most: 1 }, "bias");
  const prior = { type: "beta", alpha, beta } as const;
  const options = { ...controls, level, curves: true, explain: true };
  const update = await pgm.conjugateUpdate(prior, { successes: heads, failures: tails }, options);
  return { ...update, prior, values } as Solution; // a beta's estimates are single numbers
}

/** Returns true for each head. */
export async function toss(pgm: Engine, bias: number, count: number, seed: number, controls: Controls) {
  const variables = [{ name: "coin", states: ["H", "T"], parents: [], table: [[bias, 1 - bias]] }];
  const { rows } = await pgm.sample({ type: "bayes-net", variables }, { ...controls, count, seed });
  return rows.map(([face]) => face === "H");
}
