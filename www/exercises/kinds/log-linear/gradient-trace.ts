/**
 * The gradient of a log-linear classifier at any weights. `fitLogLinear` starts only from zeros, but a CRF on sequences
 * of one token is the same model, and `fitCrf` starts anywhere. It states its marginals without working, so the steps
 * of `classify` take their place.
 */
import type { CrfModel, Expression, LogLinearModel, Trace } from "../../../../wasm/src/types.js";
import { keepSteps, relinked } from "../../keep-steps.js";
import type { AnyEngine, Problem, Solved } from "../../kind.js";
import type { Texts } from "./family.js";

export interface Training extends Texts {
  /** The feature whose weights are asked about. */
  feature: string;
  l2: number;
}

const INTERCEPT = "(intercept)";

async function asCrf(pgm: AnyEngine, { model, input }: Problem<LogLinearModel, Training>): Promise<Trace> {
  const { classes, intercepts, features } = model;
  const start: CrfModel = {
    type: "crf",
    states: classes,
    transition: classes.map(() => classes.map(() => 0)),
    weights: Object.fromEntries([[INTERCEPT, intercepts], ...features.map(({ name, weights }) => [name, weights])]),
  };
  // A feature that is listed twice counts twice.
  const tokenOf = (counts: Texts["rows"][number]) => [
    INTERCEPT,
    ...features.flatMap(({ name }, j) => Array<string>(Number(counts[j])).fill(name)),
  ];
  const sequences = input.rows.map((counts) => [tokenOf(counts)]);
  const labels = (input.labels ?? []).map((label) => [label]);
  const { trace } = await pgm.fitCrf(sequences, { labels, start, l2: input.l2, iterations: 0, explain: true });
  return trace as Trace;
}

export async function gradientTrace(pgm: AnyEngine, problem: Problem<LogLinearModel, Training>): Promise<Solved> {
  const { model, input } = problem;
  const classified = await pgm.classify(model, input.rows, { explain: true });
  const head = keepSteps(classified.trace as Trace, ({ kind }) => kind !== "classLabel");
  const crf = await asCrf(pgm, problem);

  // Both list their probabilities by text, and then by class.
  const marginals = crf.steps.filter(({ kind }) => kind === "tokenMarginal").map(({ id }) => id);
  const posteriors = head.steps.filter(({ kind }) => kind === "classPosterior");
  const toPosterior = (reference: Expression): Expression => {
    const posterior = posteriors[marginals.indexOf(reference.id ?? "")];
    return posterior ? { ...reference, id: posterior.id, value: posterior.value } : reference;
  };
  const tail = crf.steps
    .filter(({ kind, indexes }) => kind.endsWith("Feature") && indexes[0] === input.feature)
    .map((step) => ({ ...step, expression: relinked(step.expression, toPosterior) }));

  const section = { kind: "gradient-feature", about: [input.feature], first: head.steps.length };
  const whole = { sections: [...head.sections, section], steps: [...head.steps, ...tail] };
  return { trace: { ...head, algorithm: "log-linear-fit", ...whole }, warnings: classified.warnings };
}
