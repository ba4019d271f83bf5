import type { BayesNetModel } from "../../../../wasm/src/types.js";
import { type GivenGraph, type Kind, list } from "../../kind.js";
import { directed, graphOf, nodesIn, setOf, skeletonOf } from "./family.js";
import { drawArcs, drawSketch, type Pair } from "./lattice.js";

interface Question {
  /** Only the skeleton and the v-structures are shown, as when a graph is learned from tests of independence. */
  hidden: boolean;
}

const plans = { 1: { size: 6, loops: 0 }, 2: { size: 7, loops: 2 }, 3: { size: 8, loops: 2 } };

const task = {
  en: "Which arrows are the same in every graph that is equivalent to this one?",
  zh: "在与这张图等价的所有图中，哪些箭头的方向始终不变？",
};
const hiddenTask = {
  en: "Tests of independence have found the edges, and the arrows of all the v-structures. Direct as many more edges as you can.",
  zh: "通过独立性检验，已经找出了所有的边，以及全部 V 型结构中的箭头。请尽可能多地确定其余各边的方向。",
};
const colliders = { en: "Find the v-structures", zh: "找出 V 型结构" };
const collidersNote = {
  en: "A v-structure is X → M ← Y with no edge between X and Y. Give the arrows that belong to one.",
  zh: "V 型结构是指 X → M ← Y，且 X 与 Y 不相邻。给出属于某个 V 型结构的所有箭头。",
};
const propagate = { en: "Add the arrows that follow", zh: "推出其他箭头" };
const propagateNote = {
  en: "An arrow is fixed if turning it would force a new v-structure or a cycle. Give all the fixed arrows, including those of the v-structures.",
  zh: "若一个箭头反向后必然产生新的 V 型结构或有向环，它的方向就是确定的。给出所有方向确定的边，包括 V 型结构中的那些。",
};
const rules = [
  { en: "X → M – Y, with X and Y not joined, gives M → Y", zh: "X → M – Y，且 X 与 Y 不相邻，则 M → Y" },
  { en: "X → M → Y, with X – Y, gives X → Y", zh: "X → M → Y，且 X – Y，则 X → Y" },
  {
    en: "A v-structure X → M ← Y, with W – X, W – Y and W – M, gives W → M",
    zh: "X → M ← Y 是 V 型结构，且 W – X、W – Y、W – M，则 W → M",
  },
];
const rest = { en: "Say what is left", zh: "找出剩下的边" };
const restNote = {
  en: "Give the edges that point one way in some equivalent graph, and the other way in another.",
  zh: "给出在不同的等价图中可以取不同方向的边。",
};

export const equivalenceClass: Kind<BayesNetModel, Question> = {
  title: { en: "Equivalent graphs", zh: "等价的图" },
  idea: {
    en: "Equivalent graphs have the same edges and the same v-structures. Keep the arrows of the v-structures and rub out the rest. Then put back each arrow whose reverse would make a new v-structure or a cycle, until none is left to put back.",
    zh: "等价的图具有相同的骨架和相同的 V 型结构。先保留 V 型结构中的箭头，去掉其余边的方向。若某条边反向会产生新的 V 型结构或有向环，就恢复它的箭头；如此反复，直到没有可恢复的为止。",
  },
  invent(dice, level) {
    const { size, loops } = plans[level];
    const hidden = level === 3;
    for (;;) {
      const sketch = drawSketch(dice, size, loops);
      // Arrows that all ran down the page would give the hidden directions away.
      const arcs = drawArcs(dice, sketch, true);
      const points = (from: number, to: number) => arcs.some(([a, b]) => a === from && b === to);
      const meets = ([from, to]: Pair) =>
        arcs.some(([other, head]) => head === to && other !== from && !points(from, other) && !points(other, from));
      const onward = arcs.filter((arc) => !meets(arc) && arcs.some((before) => before[1] === arc[0] && meets(before)));
      if (onward.length >= Math.min(level, 2)) return { ...directed(dice, sketch, arcs), input: { hidden } };
    }
  },
  solve: (pgm, { model }) => pgm.equivalenceClass(model, { explain: true }),
  // Some edge stays free and, where the graph has loops, some arrow is one that a cycle would rule out.
  suits({ model, steps }) {
    const [colliding, fixed, free] = ["vArcs", "arcs", "reversible"].map((kind) => setOf(steps(kind)[0]));
    const shortcuts = fixed.filter((arc) => {
      const [from, to] = arc.split("→");
      const via = ({ name }: { name: string }) => fixed.includes(`${from}→${name}`) && fixed.includes(`${name}→${to}`);
      return !colliding.includes(arc) && model.variables.some(via);
    });
    return free.length > 0 && (fixed.length + free.length < model.variables.length || shortcuts.length > 0);
  },
  write({ model, input: { hidden }, say, steps }) {
    const skeleton = skeletonOf(model);
    const known = setOf(steps("vArcs")[0]).map((arc) => nodesIn(arc) as Pair);
    const unknown = skeleton.edges?.filter((edge) => !known.some((arc) => String(arc) === String(edge)));
    // An edge is listed from its lower end, so that its order says nothing of its direction.
    const unordered = (edges: Pair[] = []) => edges.map((edge) => edge.toSorted() as Pair).sort();
    const graph: GivenGraph = hidden
      ? { ...skeleton, arcs: known, edges: unordered(unknown) }
      : { ...skeleton, edges: unordered(skeleton.edges) };
    const onGraph = { graph, cumulative: true };
    return {
      task: say(hidden ? hiddenTask : task),
      givens: [hidden ? graph : graphOf(model)],
      parts: [
        ...(hidden ? [] : [{ ...list(say(colliders), steps("vArcs")), note: say(collidersNote) }]),
        {
          ...list(say(propagate), steps("arcs")),
          ...onGraph,
          note: say(propagateNote),
          formulas: rules.map((rule) => say(rule)),
        },
        { ...list(say(rest), steps("reversible")), ...onGraph, note: say(restNote) },
      ],
    };
  },
};
