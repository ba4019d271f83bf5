/** What the exercises on Bayesian networks share. */
import type { BayesNetModel, TraceStep } from "../../../../wasm/src/types.js";
import { fault, unknownChoice } from "../../../elements/base/problems.js";
import { conditional, conditionalTable } from "../../../elements/network/conditional-table.js";
import { entry, netOf } from "../../../elements/network/net.js";
import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import {
  type AnyEngine,
  type Given,
  type Input,
  type Level,
  list,
  type Part,
  type Problem,
  type Scenario,
  type Working,
} from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { refusal } from "../../refusals.js";
import { type Shape, shapes, stories } from "./stories.js";

/** A question on the first `size` variables of a shape. Variables are named by their letters. */
export type Plan = readonly [shape: Shape, size: number, query: string, observed: string];

const answers = ["yes 是", "no 否"].map(bothNames);

export const words = {
  evidence: { en: "Evidence, e", zh: "证据 e" },
  dropped: { en: "Irrelevant, and left out", zh: "与查询无关，可略去" },
  normalise: { en: "Normalise", zh: "归一化" },
} satisfies Messages;

/** The rows all differ, and none is even. Yes is likely if all the parents say yes, and unlikely if none does. */
function drawTable(dice: Dice, parents: number): number[][] {
  const yes = dice.until(
    () => dice.several([1, 2, 3, 4, 6, 7, 8, 9], 2 ** parents).sort((a, b) => b - a),
    (rows) => parents === 0 || (rows[0] > 5 && rows[rows.length - 1] < 5),
  );
  return yes.map((tenths) => fromTenths([tenths, 10 - tenths]));
}

export function inventFrom(plans: Record<Level, readonly Plan[]>) {
  return (dice: Dice, level: Level): Scenario<BayesNetModel> => {
    const [shape, size, query, observed] = dice.pick(plans[level]);
    const story = dice.pick(stories[shape]);
    const names = story.names.slice(0, size).map(bothNames);
    const named = (letters: string) => [...letters].map((letter) => names["ABCDEF".indexOf(letter)].en);
    const variables = names.map(({ en }, i) => ({
      name: en,
      states: answers.map((answer) => answer.en),
      parents: named(shapes[shape][i]),
      table: drawTable(dice, shapes[shape][i].length),
    }));
    const evidence = Object.fromEntries(named(observed).map((name) => [name, dice.pick(answers).en]));
    return {
      story: story.text,
      chinese: chineseOf([...names, ...answers]),
      model: { type: "bayes-net", variables },
      input: { query: named(query)[0], evidence },
    };
  };
}

/** Gives every variable a state: the fixed one, or else one that is possible along with all those before it. */
export async function drawWorld(pgm: AnyEngine, dice: Dice, model: BayesNetModel, fixed: Input["evidence"] = {}) {
  const { nodes } = netOf(model);
  const hasZeros = nodes.some(({ rows }) => rows.flat().includes(0));
  const world = Object.entries(fixed);
  for (const { name, states } of nodes) {
    if (entry(fixed, name) !== undefined) continue;
    const known = hasZeros
      ? await pgm.bnQuery(model, { query: [name], evidence: Object.fromEntries(world) })
      : undefined;
    world.push([name, states[dice.possible(states.map((state) => known?.marginals[name][state] ?? 1))]]);
  }
  return world;
}

/** Draws the query, and `observed` variables of evidence, where they are left out. */
export async function completeQuestion(
  pgm: AnyEngine,
  dice: Dice,
  observed: number,
  { model, input }: Problem<BayesNetModel>,
) {
  const bare = model.variables.find(({ table }) => !table?.length);
  if (bare) throw fault("INVALID_MODEL", "no-table", { variable: bare.name }, "model");
  const { nodes } = netOf(model);
  const names = nodes.map(({ name }) => name);
  const open = nodes.filter(({ name, states }) => states.length > 1 && entry(input.evidence, name) === undefined);
  if (open.length === 0) throw refusal("allObserved", "evidence");
  const query = input.query ?? dice.pick(open).name;
  if (!names.includes(query)) throw unknownChoice("query", query, names);
  if (!open.some(({ name }) => name === query)) throw refusal("queryFixed", "query", query);
  if (input.evidence || observed === 0) return { query, evidence: input.evidence ?? {} };
  const others = (await drawWorld(pgm, dice, model)).filter(([name]) => name !== query);
  return { query, evidence: Object.fromEntries(dice.several(others, observed)) };
}

export const exactFamily = {
  modelType: "bayes-net",
  settings: ["query", "evidence"],
  complete: (dice: Dice, level: Level, problem: Problem<BayesNetModel>, pgm: AnyEngine) =>
    completeQuestion(pgm, dice, level === 1 ? 1 : 2, problem),
} as const;

/** "Rain = yes", for each variable that has a state here, in the model's order. */
export function assignments(model: { variables: readonly { name: string }[] }, states: Input["evidence"]): string[] {
  return model.variables.flatMap(({ name }) =>
    entry(states, name) === undefined ? [] : `${name} = ${entry(states, name)}`,
  );
}

/** A fact that lists some items, or nothing if there are none. */
export function listed(label: string, items: string[]): Given[] {
  return items.length > 0 ? [{ type: "fact", label, items }] : [];
}

/** What is asked: "P(Rain | WetGrass = yes)". */
export function posteriorOf({ model, input }: Working<BayesNetModel>): string {
  return conditional(input.query ?? "", assignments(model, input.evidence));
}

/** Whether a variable is drawn as the query or as observed. */
export function roleIn({ query, evidence }: Input, name: string) {
  return name === query ? "query" : entry(evidence, name) === undefined ? undefined : "observed";
}

export function graphOf(model: BayesNetModel, input: Input): Given {
  const { nodes } = netOf(model);
  return {
    type: "graph",
    nodes: nodes.map(({ name }) => ({ name, role: roleIn(input, name) })),
    arcs: nodes.flatMap(({ parents }, to) => parents.map((from): [number, number] => [from, to])),
  };
}

/** The graph, the tables and the evidence. */
export function networkGivens({ model, input, say }: Working<BayesNetModel>): Given[] {
  const { nodes } = netOf(model);
  const tables = nodes.map((node): Given => ({ type: "table", ...conditionalTable(nodes, node) }));
  return [graphOf(model, input), ...tables, ...listed(say(words.evidence), assignments(model, input.evidence))];
}

/** The same, and the variables that an exact query leaves out. */
export function exactGivens(working: Working<BayesNetModel>): Given[] {
  const dropped = working.steps("dropped").flatMap(({ value }) => value as string[]);
  return [...networkGivens(working), ...listed(working.say(words.dropped), dropped)];
}

/** The last two parts of an exact query: the query's joint with the evidence, and then its posterior. */
export function conclusion(
  { input, say, steps, formulasOf }: Working<BayesNetModel>,
  title: string,
): Part<TraceStep>[] {
  const { query, evidence = {} } = input;
  const joint = { ...list(title, steps("unnormalised")), formulas: formulasOf(steps("unnormalised")[0]) };
  // Without evidence, the joint is the posterior already.
  if (Object.keys(evidence).length === 0) return [joint];
  const formulas = [`P(e) = Σ P(${query}, e)`, `P(${query} | e) = P(${query}, e) / P(e)`];
  return [joint, { ...list(say(words.normalise), [...steps("evidence"), ...steps("posterior")]), formulas }];
}
