import type { BayesNetModel, Trace } from "../../../../wasm/src/types.js";
import { type Given, type Kind, list } from "../../kind.js";
import { directed, followedBy, graphOf, LETTERS, setOf, skeletonOf, words } from "./family.js";
import { drawSketch } from "./lattice.js";

/** What is read off the moral graph: nothing, the blanket of x, or whether `given` separates x from y. */
interface Question {
  x?: string;
  y?: string;
  given?: string[];
}

const plans = {
  1: { size: 7, loops: 0, mostParents: 2 },
  2: { size: 7, loops: 2, mostParents: 3 },
  3: { size: 8, loops: 0, mostParents: 2 },
};
/** The solution lists them all. */
const MOST_PATHS = 4;

const task = {
  en: "Turn the Bayesian network into an undirected graph by moralising it.",
  zh: "通过道德化，把这个贝叶斯网络转成无向图。",
};
const marry = { en: "Join the parents of each child", zh: "连接每个子节点的父节点" };
const marryNote = {
  en: "For the node in brackets, give the pairs of its parents that have no arrow between them.",
  zh: "对括号中的节点，给出它的父节点中彼此之间没有箭头的各对。",
};
const whole = { en: "Draw the moral graph", zh: "画出道德图" };
const wholeNote = {
  en: "Give all its edges: the arrows without their directions, and the new edges.",
  zh: "给出它的全部边：去掉方向的原有边，以及新增的边。",
};
const blanket = { en: "Read off a Markov blanket", zh: "读出马尔可夫毯" };
const blanketNote = {
  en: "In the moral graph, the blanket of {0} is just its neighbours.",
  zh: "在道德图中，{0} 的马尔可夫毯就是它的邻居。",
};
const separate = { en: "In the moral graph, is {0} separated from {1}?", zh: "在道德图中，{0} 与 {1} 是否分离？" };
const separateNote = {
  en: "A path is active if it passes no observed node. First give the other unobserved nodes that such paths reach from {0}.",
  zh: "不经过已观测节点的路径是活跃的。先给出从 {0} 出发沿活跃路径能到达的其他未观测节点。",
};

export const moralGraph: Kind<BayesNetModel, Question> = {
  title: { en: "The moral graph", zh: "道德图" },
  idea: {
    en: "A variable's table mentions it and all its parents, so they must form a clique. Join every two parents of the same child, then drop the directions. Two children of the same parent are not joined.",
    zh: "一个变量的概率表涉及它和它的全部父节点，所以这些节点必须构成一个团。把同一子节点的父节点两两相连，再去掉所有方向。同一父节点的两个子节点不需要相连。",
  },
  invent(dice, level) {
    const { size, loops, mostParents } = plans[level];
    const scenario = dice.until(
      () => directed(dice, drawSketch(dice, size, loops)),
      ({ model }) => {
        const families = model.variables.map(({ parents = [] }) => parents.length).filter((count) => count > 1);
        return families.length >= 2 && Math.max(...families) === mostParents;
      },
    );
    const parents = scenario.model.variables.flatMap(({ parents = [] }) => (parents.length > 1 ? parents : []));
    const x = dice.pick(parents);
    const others = LETTERS.slice(0, size).filter((name) => name !== x);
    const [y, ...given] = dice.several(others, dice.between(3, 4));
    return { ...scenario, input: [{}, { x }, { x, y, given: given.sort() }][level - 1] };
  },
  async solve(pgm, { model, input: { x, y, given } }) {
    const moral = await pgm.moralize(model, { explain: true });
    if (!x) return moral;
    const reading = y
      ? await pgm.dSeparated(moral.model, { x: [x], y: [y], given, explain: true })
      : await pgm.markovBlanket(moral.model, { variable: x, explain: true });
    return { ...moral, trace: followedBy(moral.trace as Trace, reading.trace as Trace) };
  },
  // Some edge is added, and what is read off the moral graph involves a new edge.
  suits({ input: { x, y, given = [] }, steps }) {
    const added = setOf(steps("moral")[0]).map((edge) => edge.split("–"));
    const inUse = added.filter((ends) => !x || (ends.includes(x) && !ends.some((end) => given.includes(end))));
    const joined = y && setOf(steps("edges")[0]).includes([x, y].sort().join("–"));
    return inUse.length > 0 && !joined && steps("blockers").length <= MOST_PATHS;
  },
  write({ model, input: { x, y, given = [] }, say, steps }) {
    const roles = { query: [x ?? "", y ?? ""], observed: given };
    const onMoralGraph = { graph: skeletonOf(model, roles), cumulative: true };
    const observed: Given[] = y ? [{ type: "fact", label: say(words.observed), items: given }] : [];
    const reading = !x
      ? { ...list(say(whole), steps("edges")), note: say(wholeNote) }
      : !y
        ? { ...list(say(blanket), steps("markovBlanket")), note: say(blanketNote, x) }
        : { ...list(say(separate, x, y), [...steps("connected"), ...steps("separated")]), note: say(separateNote, x) };
    return {
      task: say(task),
      givens: [graphOf(model, roles), ...observed],
      parts: [
        { ...list(say(marry), steps("unjoined")), note: say(marryNote), graph: graphOf(model) },
        { ...reading, ...onMoralGraph },
      ],
    };
  },
};
