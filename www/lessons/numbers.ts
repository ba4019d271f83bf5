/** What a lesson's numbers.ts works with. It exports `numbers()`, whose result the lesson quotes as `@{name}`. */
import type { Trace } from "../../wasm/src/types.js";

const built = new URL("../../dist/pgmkit.node.js", import.meta.url);
const { load }: typeof import("pgmkit") = await import(built.href);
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
