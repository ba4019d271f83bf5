import { type Kind, list } from "../../kind.js";
import { directed, graphOf, LETTERS, moralising, type Network, setOf, skeletonOf, undirected } from "./family.js";
import { drawSketch } from "./lattice.js";

/** The last nodes of the order are not asked about. */
const LAST = 3;

const task = {
  en: "Triangulate the graph by removing its nodes in the given order.",
  zh: "按给定的顺序依次删去节点，对这张图进行三角化。",
};
const moralTask = {
  en: "Moralise the graph, then triangulate it by removing its nodes in the given order.",
  zh: "先对这张图进行道德化，再按给定的顺序依次删去节点，完成三角化。",
};
const orderLabel = { en: "Order", zh: "消元顺序" };
const remove = { en: "Remove {0}", zh: "删去 {0}" };
const removeNote = {
  en: "Give the neighbours that it still has. Then give the new edges that are needed to join every two of them.",
  zh: "先给出它剩余的邻居，再给出使这些邻居两两相连所需新增的边。",
};
const laterNote = {
  en: "Edges that you have added count too. Nodes that you have removed do not.",
  zh: "前面新增的边也要算上，已删去的节点则不算。",
};
const measure = { en: "Find the width of the order", zh: "求这个顺序的宽度" };
const measureNote = {
  en: "The last three nodes add no edge. The width is the most neighbours that any node has when it is removed.",
  zh: "最后三个节点不再新增边。宽度是各节点被删去时剩余邻居数的最大值。",
};

export const fillIn: Kind<Network, { order: string[] }> = {
  title: { en: "Fill-in edges", zh: "填充边" },
  idea: {
    en: "Summing a variable out leaves one factor over all its remaining neighbours. So when a node goes, join every two of those that are not joined yet. The new edges stay for the later steps.",
    zh: "对一个变量求和消元，会留下一个涉及它所有剩余邻居的因子。所以删去一个节点时，要把这些邻居中尚未相连的两两连起来。新增的边在后续各步中一直保留。",
  },
  answers: "numbers",
  invent(dice, level) {
    const size = level + 4;
    const sketch = drawSketch(dice, size, 1);
    const order = dice.several(LETTERS.slice(0, size), size);
    return { ...(level === 3 ? directed(dice, sketch) : undirected(dice, sketch)), input: { order } };
  },
  solve: (pgm, { model, input: { order } }) => pgm.junctionTree(model, { order, explain: true }),
  // From level 2, a node that is asked about has gained a neighbour by an earlier step.
  suits({ input: { order }, steps }) {
    const added = steps("fillIn").map(setOf);
    const asked = order.slice(0, -LAST);
    const matters = added.flat().some((edge) => edge.split("–").some((end) => asked.includes(end)));
    return (
      added.slice(-LAST).flat().length === 0 &&
      added.flat().length > 0 &&
      added.every(({ length }) => length <= 4) &&
      (asked.length === 2 || matters) &&
      steps("moral").every((moral) => setOf(moral).length > 0)
    );
  },
  write(working) {
    const { model, input, say, steps } = working;
    const { order } = input;
    const removals = order.slice(0, -LAST).map((name, i) => ({
      ...list(say(remove, name), [...steps("neighbours", name), ...steps("fillIn", name)]),
      ...(i < 2 && { note: say(i === 0 ? removeNote : laterNote) }),
      graph: skeletonOf(model, { query: [name], removed: order.slice(0, i) }),
      cumulative: true,
    }));
    return {
      task: say(model.type === "bayes-net" ? moralTask : task),
      givens: [graphOf(model), { type: "fact", label: say(orderLabel), items: order }],
      parts: [...moralising(working), ...removals, { ...list(say(measure), steps("width")), note: say(measureNote) }],
    };
  },
};
