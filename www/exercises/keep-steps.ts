/** Cuts a trace down to what an exercise needs, so that its worked solution holds nothing else. */
import type { Expression, Trace, TraceSection, TraceStep } from "../../wasm/src/types.js";
import type { Solved } from "./kind.js";

/** A copy of an expression in which `replace` has had its say on each reference to a step. */
export function relinked(expression: Expression, replace: (reference: Expression) => Expression): Expression {
  if (expression.op === "step") return replace(expression);
  if (!expression.args) return expression;
  return { ...expression, args: expression.args.map((arg) => relinked(arg, replace)) };
}

/**
 * A trace with only some of its steps. Where one of them used a step that has gone, that step's own working takes its
 * place. A section goes if it loses all its steps, or if it is of a kind in `without`.
 */
export function keepSteps(trace: Trace, keeps: (step: TraceStep) => boolean, without: readonly string[] = []): Trace {
  const gone = new Map(trace.steps.filter((step) => !keeps(step)).map(({ id, expression }) => [id, expression]));
  const inline = (reference: Expression): Expression => {
    const working = gone.get(reference.id ?? "");
    return working ? relinked(working, inline) : reference;
  };
  const keptBefore = (end: number) => trace.steps.slice(0, end).filter(keeps).length;
  const sections = trace.sections.filter(({ kind, first }, i) => {
    const end = trace.sections[i + 1]?.first ?? trace.steps.length;
    return !without.includes(kind) && (first === end || keptBefore(first) < keptBefore(end));
  });
  return {
    ...trace,
    sections: sections.map((section) => ({ ...section, first: keptBefore(section.first) })),
    steps: trace.steps.filter(keeps).map((step) => ({ ...step, expression: relinked(step.expression, inline) })),
  };
}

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
