import type { TraceStep } from "../../../../wasm/src/types.js";
import { type Kind, list } from "../../kind.js";
import { directed, graphOf, moralising, type Network, setOf, skeletonOf, undirected } from "./family.js";
import { drawSketch } from "./lattice.js";

/** The rest are only counted, so that the number of cells does not give the count away. */
const ASKED = 3;

const task = { en: "Find the maximal cliques of the graph.", zh: "找出这张图的极大团。" };
const moralTask = { en: "Find the maximal cliques of its moral graph.", zh: "找出它的道德图的极大团。" };
const grow = { en: "Grow three edges into maximal cliques", zh: "把三条边分别扩充为极大团" };
const growNote = {
  en: "In a clique every two nodes are joined. It is maximal if no node can be added. Give all the nodes of each, including the two that are named.",
  zh: "团中的节点两两相连；若不能再加入任何节点，就是极大团。给出每个极大团的全部节点，包括已指明的两个。",
};
const holding = { en: "The one that holds {0} and {1}", zh: "含有 {0} 和 {1} 的极大团" };
const count = { en: "Count them all", zh: "数出全部极大团" };
const countNote = {
  en: "Count every maximal clique, including the three above. Each edge lies in at least one.",
  zh: "数出所有的极大团，包括上面的三个。每条边至少属于一个极大团。",
};

/** Two nodes of a clique that no other clique holds together. */
function ownEdge(clique: TraceStep, all: readonly TraceStep[]): string[] | undefined {
  const pairs = setOf(clique).flatMap((a, i, nodes) => nodes.slice(i + 1).map((b) => [a, b]));
  return pairs.find((pair) =>
    all.every((other) => other === clique || !pair.every((end) => setOf(other).includes(end))),
  );
}

export const cliques: Kind<Network, Record<string, never>> = {
  title: { en: "Maximal cliques", zh: "极大团" },
  idea: {
    en: "Start from an edge, and keep adding a node that is joined to every node you have. An edge in no triangle is a maximal clique by itself. A ring of four with a diagonal missing is not a clique.",
    zh: "从一条边出发，不断加入与已有节点全都相连的节点。不在任何三角形中的边，本身就是一个极大团。四个节点围成的环只要缺一条对角线，就不是团。",
  },
  answers: "numbers",
  invent(dice, level) {
    if (level === 1)
      return { ...undirected(dice, drawSketch(dice, dice.between(7, 8), dice.between(1, 3))), input: {} };
    if (level === 2) return { ...undirected(dice, drawSketch(dice, 8, dice.between(3, 5), true)), input: {} };
    return { ...directed(dice, drawSketch(dice, 8, 2)), input: {} };
  },
  solve: (pgm, { model }) => pgm.maximalCliques(model, { explain: true }),
  // Those that are asked for differ in size, and include a largest.
  suits({ steps }) {
    const all = steps("clique");
    const sizes = all.map((clique) => setOf(clique).length);
    const asked = sizes.slice(0, ASKED);
    return (
      all.length >= ASKED &&
      all.slice(0, ASKED).every((clique) => ownEdge(clique, all)) &&
      new Set(asked).size > 1 &&
      asked.includes(Math.max(...sizes)) &&
      steps("moral").every((added) => setOf(added).length >= 2)
    );
  },
  write(working) {
    const { model, say, steps } = working;
    const all = steps("clique");
    const groups = all
      .slice(0, ASKED)
      .map((clique) => ({ heading: say(holding, ...(ownEdge(clique, all) ?? [])), slots: [[clique]] }));
    return {
      task: say(model.type === "bayes-net" ? moralTask : task),
      givens: [graphOf(model)],
      parts: [
        ...moralising(working),
        { title: say(grow), note: say(growNote), layout: "list", groups, graph: skeletonOf(model), cumulative: true },
        { ...list(say(count), steps("cliqueCount")), note: say(countNote) },
      ],
    };
  },
};
