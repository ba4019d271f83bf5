/** What a lesson's numbers.ts works with. It exports `numbers()`, whose result the lesson quotes as `@{name}`. */
import assert from "node:assert/strict";
import { load } from "pgmkit";
import type { BayesNetModel, Trace } from "../../wasm/src/types.js";
import { renamed, renamer } from "../exercises/names.js";

export const pgm = await load();

/** Arithmetic, done by the engine: calc`${a} * ln(${b})`. */
export function calc(formula: TemplateStringsArray, ...values: number[]): number {
  return pgm.parseNumber(String.raw(formula, ...values.map((value) => `(${value})`))).value;
}

/** The number of one worked step. */
export function step({ trace }: { trace?: Trace }, id: string): number {
  const value = trace?.steps.find((step) => step.id === id)?.value;
  if (typeof value !== "number") throw new Error(`The trace has no number with the id ${id}.`);
  return value;
}

/** The numbers of a trellis, by time from 0 and then by state. */
export function trellis(result: { trace?: Trace }, kind: string, length: number, states: readonly string[]) {
  return Array.from({ length }, (_, t) => states.map((state) => step(result, `${kind}[${t + 1}][${state}]`)));
}

export const total = (values: readonly number[]) => values.reduce((sum, value) => calc`${sum} + ${value}`, 0);

export const assertNear = (found: number, wanted: number, within = 1e-9) =>
  assert.ok(Math.abs(found - wanted) < within, `${found} is not ${wanted}`);

/** A name, a list of names or a model, as each language quotes it. */
export const bilingual = <Data>(en: Data, chinese: Readonly<Record<string, string>>) => ({
  en,
  zh: renamed(en, renamer(Object.entries(chinese))),
});

export const tablesOf = (model: unknown) =>
  Object.fromEntries((model as BayesNetModel).variables.map(({ name, table }) => [name, table as number[][]]));
