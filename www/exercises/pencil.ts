/** The rules that every drawn problem must meet. They only compare numbers that the engine has computed. */
import { StepWriter } from "../../wasm/src/trace/step-writer.js";
import type { Trace, TraceStep } from "../../wasm/src/types.js";
import { type AnyEngine, type AnyKind, askedIn, type Part } from "./kind.js";

/** Below this, a number is written with a power of ten. */
const SMALLEST_ANSWER = 1e-4;
const LARGEST_ANSWER = 1e4;
/** The most that the runner-up of an arg max may be, as a share of the winner, so that rounding cannot swap them. */
const CLOSEST_RIVAL = 0.95;
/** The same for scores and logarithms, as a difference. */
const LEAST_LEAD = 0.05;

/** Drops the last digits, which depend on the engine's order of arithmetic and must not decide what is drawn. */
export const settled = (value: number) => Number(value.toPrecision(9));

export const allDifferent = (items: readonly unknown[]) => new Set(items).size === items.length;
export const allAlike = (items: readonly unknown[]) => new Set(items).size <= 1;

export const numbersOf = (steps: readonly TraceStep[]) =>
  steps.flatMap(({ value }) => (typeof value === "number" ? [settled(value)] : []));

const rules = {
  // Where two cells have the same value, a slip between them would not show.
  probabilities: (numbers: number[]) =>
    allDifferent(numbers) && numbers.every((number) => number >= SMALLEST_ANSWER && number < 1),
  // Counts, scores and logarithms.
  numbers: (numbers: number[]) =>
    numbers.map(Math.abs).every((size) => size === 0 || (size >= SMALLEST_ANSWER && size < LARGEST_ANSWER)),
};

async function hasClearWinner(pgm: AnyEngine, writer: StepWriter, step: TraceStep): Promise<boolean> {
  const rivals = (step.expression.args ?? []).map((expression) =>
    pgm.parseNumber(writer.working({ ...step, expression })),
  );
  const [best, next = 0] = (await Promise.all(rivals)).map(({ value }) => value).sort((a, b) => b - a);
  return best > 0 ? settled(next / best) <= CLOSEST_RIVAL : settled(best - next) >= LEAST_LEAD;
}

export async function suitsPencil(
  pgm: AnyEngine,
  kind: AnyKind,
  trace: Trace,
  parts: readonly Part<TraceStep>[],
): Promise<boolean> {
  const asked = parts.map(askedIn);
  if (asked.flat().some(({ value }) => value === "-Infinity")) return false;
  if (!asked.map(numbersOf).every(rules[kind.answers ?? "probabilities"])) return false;
  const writer = new StepWriter(trace, "en", 15);
  for (const step of asked.flat()) {
    if (step.expression.op === "argmax" && !(await hasClearWinner(pgm, writer, step))) return false;
  }
  return true;
}
