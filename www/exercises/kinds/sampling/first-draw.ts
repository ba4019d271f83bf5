/**
 * One draw of a Gibbs chain, with the exercise's own random number in place of the engine's. The number then has two
 * digits, and does not depend on the engine's random stream.
 */
import type { BayesNetModel, Trace, TraceStep } from "../../../../wasm/src/types.js";
import type { AnyEngine, Problem, Solved } from "../../kind.js";
import { refusal } from "../../refusals.js";

const first = (trace: Trace, kind: string) => trace.steps.find((step) => step.kind === kind) as TraceStep;

/** The state that a random number draws. The engine tells: it is the one that follows from that number. */
export async function outcomeOf(pgm: AnyEngine, trace: Trace, uniform: number): Promise<string> {
  const draw = first(trace, "draw");
  for (const state of (draw.expression.labels ?? []).filter((label) => label !== draw.value)) {
    const { verdicts } = await pgm.checkWork(trace, { [first(trace, "uniform").id]: uniform, [draw.id]: state });
    if (verdicts[draw.id].verdict === "follows") return state;
  }
  return String(draw.value);
}

export async function firstDraw(pgm: AnyEngine, { model, input }: Problem<BayesNetModel>): Promise<Solved> {
  const { query, evidence, current, uniform = 0 } = input;
  // A sweep goes in the model's order.
  const variables = model.variables.toSorted((a, b) => Number(b.name === query) - Number(a.name === query));
  const options = { evidence, start: current, blocks: false, chains: 1, samples: 1, burnIn: 0, explain: true };
  const result = await pgm.gibbs({ ...model, variables }, { ...options, query: [query ?? ""] });

  const whole = result.trace as Trace;
  const end = whole.steps.findIndex(({ kind }) => kind === "draw") + 1;
  if (whole.steps[end - 1]?.indexes[1] !== query) throw refusal("queryFixed", "query", query);
  const trace = {
    ...whole,
    steps: whole.steps.slice(0, end),
    sections: whole.sections.filter(({ first }) => first < end),
  };

  const [number, draw] = [first(trace, "uniform"), first(trace, "draw")];
  draw.value = await outcomeOf(pgm, trace, uniform);
  for (const holder of [number, number.expression, ...(draw.expression.args ?? []).slice(0, 1)]) holder.value = uniform;
  // The other warnings are about the run, of which only this draw is kept.
  return { trace, warnings: result.warnings.filter(({ code }) => code === "RESCALED") };
}
