/** Cuts a trace down to what an exercise needs, so that its worked solution holds nothing else. */
import type { Expression, Trace, TraceSection, TraceStep } from "../../../../wasm/src/types.js";
import type { Solved } from "../../kind.js";

/** A trace of just these steps, in this order, each under its own heading. */
export function excerpt(whole: Trace, steps: TraceStep[]): Trace {
  const owners = steps.map(
    (step) => whole.sections.findLast(({ first }) => first <= whole.steps.indexOf(step)) as TraceSection,
  );
  const sections = owners.flatMap((section, first) => (section === owners[first - 1] ? [] : { ...section, first }));
  return { ...whole, steps, sections };
}

const sourcesOf = ({ id, args = [] }: Expression): string[] => (id ? [id] : args.flatMap(sourcesOf));

/** The wanted steps, and all that they are computed from. Warnings about the whole run no longer apply. */
export function leadingTo({ trace }: Solved, isWanted: (step: TraceStep) => boolean): Solved {
  const whole = trace as Trace;
  const needed = new Set(whole.steps.filter(isWanted).map(({ id }) => id));
  for (const { id, expression } of whole.steps.toReversed()) {
    if (needed.has(id)) for (const source of sourcesOf(expression)) needed.add(source);
  }
  const steps = whole.steps.filter(({ id }) => needed.has(id));
  return { trace: excerpt(whole, steps), warnings: [] };
}
