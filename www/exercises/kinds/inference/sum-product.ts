import type { BayesNetModel, MarkovNetModel, Trace, TraceStep } from "../../../../wasm/src/types.js";
import { conditional } from "../../../elements/network/conditional-table.js";
import type { Messages } from "../../../messages/words.js";
import { leadingTo } from "../../keep-steps.js";
import { type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { drawField, type FieldPlan, fieldGivens } from "../fields/family.js";
import { assignments, inventFrom, networkGivens, type Plan } from "../networks/family.js";

const trees: Record<1 | 2, readonly FieldPlan[]> = {
  1: [
    ["AB BC", "A", ""],
    ["AB BC", "C", ""],
    ["AB BC", "B", ""],
  ],
  2: [
    ["AB BC BD", "A", "D"],
    ["AB BC BD", "C", "A"],
    ["AB BC BD", "D", "C"],
  ],
};

/** Every leaf is observed, so that no message is all ones. */
const polytrees: readonly Plan[] = [
  ["funnel", 5, "A", "DE"],
  ["funnel", 5, "C", "DE"],
  ["kite", 5, "B", "DE"],
  ["kite", 6, "B", "CEF"],
];

const inventPolytree = inventFrom({ 1: [], 2: [], 3: polytrees });

const BELIEF = ["nodeBelief", "beliefTotal", "posterior"];

const words = {
  task: {
    en: "Find {0} by passing messages towards {1}. Do not normalise the messages.",
    zh: "向“{1}”传递消息，求 {0}。消息不要归一化。",
  },
  send: { en: "Send the messages", zh: "传递消息" },
  factorNote: {
    en: "μ[i→X] goes from the potential φᵢ to the variable X, and μ[X→i] the other way. A message that is all ones, or only passes another on, is not asked for.",
    zh: "μ[i→X] 是势函数 φᵢ 发给变量 X 的消息，μ[X→i] 的方向与之相反。全为 1 的消息，以及只是原样转发的消息，不必填写。",
  },
  pearlNote: {
    en: "λ[Y→X] goes up from a child Y to its parent X, and π[U→X] down from a parent U. λ(X) is the support from all X's children, and π(X) that from its parents. A message that only repeats a prior or another message is not asked for.",
    zh: "λ[Y→X] 是子节点 Y 向上发给父节点 X 的消息，π[U→X] 是父节点 U 向下发来的消息。λ(X) 是 X 的全部子节点给它的支持，π(X) 是其父节点给它的支持。只是照抄先验或其他消息的，不必填写。",
  },
  believe: { en: "Form the belief", zh: "求信念" },
  believeNote: {
    en: "w is the product of all that {0} hears, and Z is the total of w.",
    zh: "w 是“{0}”收到的全部消息之积，Z 是 w 的总和。",
  },
} satisfies Messages;

const takesWork = ({ kind, expression: { op } }: TraceStep) =>
  op === "given" ? ["toVariable", "lambdaMessage"].includes(kind) : op !== "step";

/** The cells of each message, in the order of sending. */
function messagesIn({ steps, sections }: Trace): TraceStep[][] {
  return sections
    .map(({ first }, i) => steps.slice(first, sections[i + 1]?.first))
    .filter((cells) => cells.length > 0 && !BELIEF.includes(cells[0].kind));
}

export const sumProduct: Kind<MarkovNetModel | BayesNetModel> = {
  title: { en: "Sum-product messages", zh: "和积算法" },
  idea: {
    en: "Start at the leaves. A variable sends on the product of the messages from its other neighbours. A table multiplies itself by the messages from its other variables, and sums those variables out. No message uses what came from its own receiver.",
    zh: "从叶节点开始。变量把来自其他邻居的消息相乘后发出；因子则把自己的表与其他变量发来的消息相乘，再对这些变量求和。任何消息都不使用来自其接收方的消息。",
  },
  answers: "numbers",
  invent: (dice, level) => (level === 3 ? inventPolytree(dice, level) : drawField(dice, trees[level])),
  async solve(pgm, { model, input: { query = "", evidence } }) {
    const options = { query: [query], evidence, method: "sum-product", explain: true } as const;
    const solved = await (model.type === "bayes-net" ? pgm.bnQuery : pgm.mrfQuery)(model, options);
    // The engine also sends the messages that lead away from the query.
    return leadingTo(solved, ({ kind }) => kind === "posterior");
  },
  suits: ({ trace, steps }) =>
    [...messagesIn(trace).filter(([first]) => takesWork(first)), steps("nodeBelief")].every((cells) =>
      allDifferent(numbersOf(cells)),
    ),
  write(working) {
    const { model, input, trace, say, steps, formulasOf } = working;
    const { query = "" } = input;
    const messages = messagesIn(trace);
    const belief = BELIEF.map((kind) => steps(kind).filter(takesWork));
    return {
      task: say(words.task, conditional(query, assignments(model, input.evidence)), query),
      givens: model.type === "bayes-net" ? networkGivens({ ...working, model }) : fieldGivens({ ...working, model }),
      parts: [
        {
          ...list(say(words.send), ...messages.filter(([first]) => takesWork(first))),
          note: say(model.type === "bayes-net" ? words.pearlNote : words.factorNote),
          formulas: messages.flatMap(([first]) => formulasOf(first)),
        },
        {
          ...list(say(words.believe), ...[belief[0], [...belief[1], ...belief[2]]].filter(({ length }) => length > 0)),
          note: say(words.believeNote, query),
          formulas: formulasOf(steps("nodeBelief")[0]),
        },
      ],
    };
  },
};
