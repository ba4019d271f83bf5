import type { BayesNetModel } from "../../../../wasm/src/types.js";
import type { Dice } from "../../dice.js";
import { type Kind, type Level, list } from "../../kind.js";
import { directed, graphOf, LETTERS, nodesIn, setOf, words } from "./family.js";
import { drawArcs, drawSketch, type Pair, pairsOf } from "./lattice.js";

interface Question {
  x: string;
  y: string;
  given: string[];
}

const plans = {
  1: { size: 6, paths: 1, observed: [0, 2] },
  2: { size: 6, paths: 2, observed: [1, 2] },
  3: { size: 8, paths: 3, observed: [1, 3] },
};

const task = {
  en: "Does the graph make {0} and {1} independent, given what is observed?",
  zh: "在给定已观测变量的条件下，这张图能否保证 {0} 与 {1} 独立？",
};
const opening = { en: "Find where a collider would be open", zh: "找出哪些位置上的对撞节点会被打通" };
const openingNote = {
  en: "Give the observed nodes, and every node from which arrows lead to one of them.",
  zh: "给出已观测的节点，以及顺着箭头能够到达它们的所有节点。",
};
const pathTitle = { en: "The path {0}", zh: "路径 {0}" };
const pathNote = {
  en: "Give the colliders of this path, where two of its arrows meet head to head. Then give every node that blocks it.",
  zh: "先给出这条路径上的对撞节点，即路径上两个箭头相对汇合的节点；再给出阻断这条路径的所有节点。",
};
const rules = [
  { en: "→ M → and ← M → block if M is observed", zh: "→ M → 和 ← M →：M 被观测时阻断" },
  { en: "→ M ← blocks unless M or a descendant of M is observed", zh: "→ M ←：M 及其后代都未被观测时阻断" },
];
const reach = { en: "Look at the other nodes too", zh: "再考察其他节点" };
const reachNote = {
  en: "Give every unobserved node, other than {0}, that an unblocked path joins to {0}.",
  zh: "除 {0} 自身外，给出与 {0} 之间存在未被阻断路径的所有未观测节点。",
};
const decide = { en: "Decide", zh: "得出结论" };
const decideNote = { en: "There is no other path between {0} and {1}.", zh: "{0} 与 {1} 之间没有别的路径。" };

function routes(edges: readonly Pair[], route: number[], end: number): number[][] {
  const last = route[route.length - 1];
  if (last === end) return [route];
  const next = edges.flatMap(([a, b]) => (a === last ? b : b === last ? a : []));
  return next.flatMap((node) => (route.includes(node) ? [] : routes(edges, [...route, node], end)));
}

/** Draws until two nodes have the level's number of routes between them, with a collider on one. */
function invent(dice: Dice, level: Level) {
  const { size, paths, observed } = plans[level];
  for (;;) {
    const sketch = drawSketch(dice, size, paths - 1);
    const arcs = drawArcs(dice, sketch);
    const all = [...sketch.positions.keys()];
    const points = (from: number, to: number) => arcs.some(([a, b]) => a === from && b === to);
    const questions = pairsOf(all).flatMap(([x, y]) => {
      const found = routes(sketch.edges, [x], y);
      if (found.length !== paths || found.some(({ length }) => length < (level === 1 ? 4 : 3))) return [];
      const heads = found.flatMap((route) =>
        route.filter((v, i) => points(route[i - 1], v) && points(route[i + 1], v)),
      );
      const below = arcs.flatMap(([from, to]) => (heads.includes(from) && to !== x && to !== y ? to : []));
      const openers = level === 3 ? below : [...heads, ...below];
      return openers.length > 0 ? [{ x, y, heads, openers }] : [];
    });
    if (questions.length === 0) continue;
    const { x, y, heads, openers } = dice.pick(questions);
    // Chance alone would seldom open a collider. At level 3 one is always opened from below.
    const opener = level === 3 || dice.between(0, level) === 0 ? [dice.pick(openers)] : [];
    const others = all.filter((node) => ![x, y, ...opener, ...(level === 3 ? heads : [])].includes(node));
    const seen = [...opener, ...dice.several(others, 3)];
    const given = seen.slice(0, dice.between(opener.length + observed[0], observed[1])).map((node) => LETTERS[node]);
    return { ...directed(dice, sketch, arcs), input: { x: LETTERS[x], y: LETTERS[y], given: given.sort() } };
  }
}

export const dSeparation: Kind<BayesNetModel, Question> = {
  title: { en: "d-separation", zh: "d-分离" },
  idea: {
    en: "Take one path at a time. A collider blocks it unless that node or one of its descendants is observed. Any other node blocks it if it is observed. The two ends are separated only if every path is blocked.",
    zh: "逐条考察路径。对撞节点在自身及后代都未被观测时阻断路径，其他节点在被观测时阻断路径。只有每条路径都被阻断，两端才是分离的。",
  },
  invent,
  solve: (pgm, { model, input: { x, y, given } }) => pgm.dSeparated(model, { x: [x], y: [y], given, explain: true }),
  // With several paths, something must block one of them.
  suits: ({ steps }) => steps("blockers").length === 1 || steps("blockers").some((step) => setOf(step).length > 0),
  write({ model, input: { x, y, given }, trace, say, steps }) {
    const graph = graphOf(model, { query: [x, y], observed: given });
    const paths = trace.sections
      .filter(({ kind }) => kind === "active-path" || kind === "blocked-path")
      .map(({ about: [number, written] }, i) => ({
        ...list(say(pathTitle, written), [...steps("colliders", number), ...steps("blockers", number)]),
        graph: { ...graph, path: nodesIn(written) },
        ...(i === 0 && { note: say(pathNote), formulas: rules.map((rule) => say(rule)) }),
      }));
    return {
      task: say(task, x, y),
      givens: [
        graph,
        { type: "fact", label: say(words.observed), items: given.length > 0 ? given : [say(words.nothing)] },
      ],
      parts: [
        ...(paths.length > 1 ? [{ ...list(say(opening), steps("opening")), note: say(openingNote) }] : []),
        ...paths,
        ...(paths.length > 2 ? [{ ...list(say(reach), steps("connected")), note: say(reachNote, x) }] : []),
        { ...list(say(decide), steps("separated")), note: say(decideNote, x, y) },
      ],
    };
  },
};
