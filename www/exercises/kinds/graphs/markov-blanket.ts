import type { BayesNetModel } from "../../../../wasm/src/types.js";
import { type Kind, list } from "../../kind.js";
import { directed, graphOf, LETTERS, setOf } from "./family.js";
import { drawArcs, drawSketch } from "./lattice.js";

/** At level 3 the variable lies on a triangle that makes one of its parents or children a co-parent too. */
const plans = {
  1: { size: 6, loops: 0, children: 1, twofold: false },
  2: { size: 8, loops: 1, children: 2, twofold: false },
  3: { size: 10, loops: 4, children: 2, twofold: true },
};

const task = { en: "Find the Markov blanket of {0}.", zh: "求 {0} 的马尔可夫毯。" };
const relatives = { en: "Find the relatives of {0}", zh: "找出与 {0} 直接相关的节点" };
const relativesNote = {
  en: "A co-parent is any other parent of one of the children of {0}. It may be a parent or a child of {0} as well.",
  zh: "共同父节点是指 {0} 的某个子节点的其他父节点。它也可以同时是 {0} 的父节点或子节点。",
};
const unite = { en: "Put the blanket together", zh: "合成马尔可夫毯" };
const uniteNote = {
  en: "Give the fewest nodes that, once observed, separate {0} from all the rest.",
  zh: "给出最少的一组节点，使得观测它们之后，{0} 与其余所有节点分离。",
};
const rule = { en: "blanket = parents ∪ children ∪ co-parents", zh: "马尔可夫毯 = 父节点 ∪ 子节点 ∪ 共同父节点" };

export const markovBlanket: Kind<BayesNetModel, { query: string }> = {
  title: { en: "The Markov blanket", zh: "马尔可夫毯" },
  idea: {
    en: "Parents and children touch the variable directly. An observed child is an open collider, so its other parents are needed too. Grandparents, grandchildren and siblings are not, unless they are also one of those.",
    zh: "父节点和子节点与该变量直接相连。子节点被观测后成为打通的对撞节点，所以还需要它的其他父节点。祖父节点、孙节点和兄弟节点则不需要，除非它们同时属于上述三类。",
  },
  invent(dice, level) {
    const { size, loops, children, twofold } = plans[level];
    for (;;) {
      const sketch = drawSketch(dice, size, loops);
      const arcs = drawArcs(dice, sketch);
      const into = (node: number) => arcs.flatMap(([from, to]) => (to === node ? from : []));
      const outOf = (node: number) => arcs.flatMap(([from, to]) => (from === node ? to : []));
      const queries = [...sketch.positions.keys()].filter((node) => {
        const [above, below] = [into(node), outOf(node)];
        const onTriangle = below.some((child) => into(child).some((other) => [...above, ...below].includes(other)));
        const sharesChild = below.some((child) => into(child).length > 1);
        return above.length > 0 && below.length >= children && sharesChild && onTriangle === twofold;
      });
      if (queries.length > 0) return { ...directed(dice, sketch, arcs), input: { query: LETTERS[dice.pick(queries)] } };
    }
  },
  solve: (pgm, { model, input }) => pgm.markovBlanket(model, { variable: input.query, explain: true }),
  // The blanket is more than the neighbours, and less than everything.
  suits({ model, steps }) {
    const sizeOf = (kind: string) => setOf(steps(kind)[0]).length;
    const size = sizeOf("markovBlanket");
    return size > sizeOf("parents") + sizeOf("children") && size < model.variables.length - 1;
  },
  write: ({ model, input: { query }, say, steps }) => ({
    task: say(task, query),
    givens: [graphOf(model, { query: [query] })],
    parts: [
      {
        ...list(say(relatives, query), [...steps("parents"), ...steps("children"), ...steps("coParents")]),
        note: say(relativesNote, query),
      },
      { ...list(say(unite), steps("markovBlanket")), note: say(uniteNote, query), formulas: [say(rule)] },
    ],
  }),
};
