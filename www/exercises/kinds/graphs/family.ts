/** What the exercises on a graph alone share. */
import type { BayesNetModel, MarkovNetModel, Trace, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages, Words } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { type GivenGraph, list, type Part, type Working } from "../../kind.js";
import { drawArcs, type Pair, type Sketch } from "./lattice.js";

export type Network = BayesNetModel | MarkovNetModel;
type Roles = Partial<Record<NonNullable<GivenGraph["nodes"][number]["role"]>, readonly string[]>>;

export const LETTERS = [..."ABCDEFGHJK"];

/** A seed picks by position, so version 1 can gain, lose or reorder none. */
const directedStories: readonly Words[] = [
  {
    en: "A biologist has mapped some genes. An arrow means that one gene regulates another.",
    zh: "一位生物学家画出了几个基因之间的关系，箭头表示一个基因调控另一个基因。",
  },
  {
    en: "Each node is a part of a machine. An arrow means that a fault in one part can cause a fault in another.",
    zh: "每个节点是机器的一个部件，箭头表示一个部件的故障可能引起另一个部件的故障。",
  },
  {
    en: "Each node is a service in a data centre. An arrow means that one service can slow another down.",
    zh: "每个节点是数据中心里的一项服务，箭头表示一项服务可能拖慢另一项服务。",
  },
  {
    en: "Each node is a skill in a course. An arrow means that mastering one helps with another.",
    zh: "每个节点是课程中的一项技能，箭头表示掌握一项技能有助于掌握另一项。",
  },
];

const undirectedStories: readonly Words[] = [
  {
    en: "Each node is a voter. An edge joins two friends, who tend to vote alike.",
    zh: "每个节点是一位投票者。有边相连的两人是朋友，他们的选择往往一致。",
  },
  {
    en: "Each node is a field on a farm. An edge joins two fields between which a pest can spread.",
    zh: "每个节点是农场里的一块田。有边相连的两块田之间，虫害可以相互传播。",
  },
  {
    en: "Each node is a radio mast. An edge joins two masts that interfere with each other.",
    zh: "每个节点是一座基站。有边相连的两座基站会相互干扰。",
  },
];

export const words = {
  observed: { en: "Observed (shaded)", zh: "已观测（带底色）" },
  nothing: { en: "nothing", zh: "无" },
  moralise: { en: "Moralise the graph", zh: "道德化" },
  moraliseNote: {
    en: "Give only the edges to add: those between two parents of the same child that are not joined yet.",
    zh: "只需给出新增的边：同一个子节点的两个父节点若还不相邻，就在它们之间加一条边。",
  },
} satisfies Messages;

const variablesOf = ({ positions }: Sketch) =>
  positions.map((position, i) => ({ name: LETTERS[i], states: ["0", "1"], position }));

/** A scenario without its input. Letters are the same in both languages. */
export function directed(dice: Dice, sketch: Sketch, arcs = drawArcs(dice, sketch)) {
  const parentsOf = (child: number) => arcs.flatMap(([from, to]) => (to === child ? LETTERS[from] : []));
  const variables = variablesOf(sketch).map((variable, i) => ({ ...variable, parents: parentsOf(i) }));
  const model: BayesNetModel = { type: "bayes-net", variables };
  return { story: dice.pick(directedStories), chinese: {}, model };
}

export function undirected(dice: Dice, sketch: Sketch) {
  const factors = sketch.edges.map((ends) => ({ scope: ends.map((end) => LETTERS[end]) }));
  const model: MarkovNetModel = { type: "markov-net", variables: variablesOf(sketch), factors };
  return { story: dice.pick(undirectedStories), chinese: {}, model };
}

/** The indexes of the nodes that an edge, an arc or a path names. */
export const nodesIn = (written: string) => [...written].map((c) => LETTERS.indexOf(c)).filter((i) => i >= 0);

export function graphOf(model: Network, roles: Roles = {}): GivenGraph {
  const nodes = model.variables.map(({ name, position }) => {
    const role = (["query", "observed", "removed"] as const).find((each) => roles[each]?.includes(name));
    return { name, position, ...(role && { role }) };
  });
  const pairs = (written: string[]) => written.map((pair) => nodesIn(pair) as Pair);
  if ("factors" in model) {
    return { type: "graph", nodes, arcs: [], edges: pairs(model.factors.map(({ scope }) => scope.join())) };
  }
  const arcs = pairs(model.variables.flatMap(({ name, parents = [] }) => parents.map((parent) => parent + name)));
  return { type: "graph", nodes, arcs };
}

/** The same graph without its arrowheads. */
export function skeletonOf(model: Network, roles?: Roles): GivenGraph {
  const graph = graphOf(model, roles);
  return { ...graph, arcs: [], edges: [...graph.arcs, ...(graph.edges ?? [])] };
}

export const setOf = (step: TraceStep) => step.value as string[];

/** The part that turns a Bayesian network into an undirected graph. A Markov network needs none. */
export function moralising({ say, steps }: Working<Network, unknown>): Part<TraceStep>[] {
  const added = steps("moral");
  return added.length > 0 ? [{ ...list(say(words.moralise), added), note: say(words.moraliseNote) }] : [];
}

/** The working of one question, and then that of another. Their steps must have different ids. */
export function followedBy(first: Trace, second: Trace): Trace {
  const later = second.sections.map((section) => ({ ...section, first: section.first + first.steps.length }));
  return { ...first, steps: [...first.steps, ...second.steps], sections: [...first.sections, ...later] };
}
