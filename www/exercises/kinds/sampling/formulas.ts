/**
 * A sampler's trace states each density without working. An exercise asks for it, so its formula is written out here
 * as an expression. That gives the hint, and lets the engine follow a point that the reader got wrong.
 */
import type { Expression, ExpressionOp, Trace, TraceStep } from "../../../../wasm/src/types.js";

export interface Formula {
  /** As the reader sees it, and as the engine reads it. */
  text: string;
  at(x: Expression): Expression;
}

export const constant = (value: number): Expression => ({ op: "given", value });

export function apply(op: ExpressionOp, ...args: (Expression | number)[]): Expression {
  return { op, args: args.map((arg) => (typeof arg === "number" ? constant(arg) : arg)) };
}

const raised = (base: Expression, power: number) => (power === 1 ? base : apply("power", base, power));

/** xᵃ(c − x) */
export const hump = (a: number, c: number): Formula => ({
  text: `${monomial(a).text}(${c} − x)`,
  at: (x) => apply("product", raised(x, a), apply("difference", c, x)),
});

/** xᵃ, up to x⁴. */
export const monomial = (a: number): Formula => ({ text: `x${["", "²", "³", "⁴"][a - 1]}`, at: (x) => raised(x, a) });

export const twice: Formula = { text: "2x", at: (x) => apply("product", 2, x) };

/** exp(−f / scale) */
export const decay = (f: Formula, scale: number): Formula => ({
  text: scale === 1 ? `exp(−${f.text})` : `exp(−${f.text} / ${scale})`,
  at: (x) => apply("exp", apply("difference", 0, scale === 1 ? f.at(x) : apply("quotient", f.at(x), scale))),
});

export const times = (f: Formula, g: Formula): Formula => ({
  text: `${f.text} ${g.text}`,
  at: (x) => apply("product", f.at(x), g.at(x)),
});

export const fixed = (value: number): Formula => ({ text: String(value), at: () => constant(value) });

/** (x − centre)² */
export const squaredGap = (centre: number): Formula => ({
  text: `(x − ${centre})²`,
  at: (x) => apply("power", apply("difference", x, centre), 2),
});

/** height / (1 + f) */
export const peak = (height: number, f: Formula): Formula => ({
  text: `${height} / (1 + ${f.text})`,
  at: (x) => apply("quotient", height, apply("sum", 1, f.at(x))),
});

/** A reference to the step of some kind that belongs to proposal t. */
export function reference(trace: Trace, kind: string, t?: number): Expression {
  const isIt = (step: TraceStep) => step.kind === kind && (t === undefined || step.indexes[0] === String(t));
  const { id, value, expression } = trace.steps.find(isIt) as TraceStep;
  return { op: "step", id, value, ...(expression.labels && { labels: expression.labels, role: "truth" }) };
}

/** One thing if proposal t is accepted, and another if not, so that later steps follow the reader's own decision. */
export function ifAccepted(trace: Trace, t: number, yes: Expression | number, no: Expression | number): Expression {
  return { ...apply("pick", reference(trace, "keep", t), yes, no), labels: ["yes", "no"] };
}

/** A trace in which some kinds of step have a new expression for the same value. */
export function reworked(
  trace: Trace,
  workings: Record<string, ((t: number, old: Expression) => Expression) | undefined>,
): Trace {
  const steps = trace.steps.map((step) => ({
    ...step,
    expression: workings[step.kind]?.(Number(step.indexes[0]), step.expression) ?? step.expression,
  }));
  return { ...trace, steps };
}
