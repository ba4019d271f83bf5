import type { HmmModel, TraceStep } from "../../../../wasm/src/types.js";
import { leadingTo } from "../../keep-steps.js";
import { type Kind, list, type Part, type Working } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { drawSequence, givenSweeps, keptColumns, sequenceGivens } from "./family.js";

const SIZE = { states: 2, symbols: 2, length: 3 };
const GIVEN = ["alpha", "beta", "likelihood"];

const tasks = {
  emission: {
    en: "Make one Baum-Welch update of the emission probabilities of {0}.",
    zh: "用鲍姆-韦尔奇算法把状态“{0}”的观测概率更新一次。",
  },
  transition: {
    en: "Make one Baum-Welch update of the transition probabilities from {0}.",
    zh: "用鲍姆-韦尔奇算法把从状态“{0}”出发的转移概率更新一次。",
  },
  all: { en: "Make one Baum-Welch update of the whole model.", zh: "用鲍姆-韦尔奇算法把整个模型更新一次。" },
};
const states = { en: "E step: share out each time", zh: "E 步：求各时刻状态的后验概率" };
const statesNote = {
  en: "γ is the probability of a state, given all the observations. The probability of those is the total of the last column of α.",
  zh: "γ 是给定全部观测时处于某个状态的概率。观测序列的概率等于 α 最后一列之和。",
};
const pairs = { en: "E step: share out each move", zh: "E 步：求各次转移的后验概率" };
const pairsNote = {
  en: "ξ(i, j) is the probability of state i at its time and state j at the next, given all the observations.",
  zh: "ξ(i, j) 是给定全部观测时，当前时刻处于 i、下一时刻处于 j 的概率。",
};
const initial = { en: "M step: the new initial probabilities", zh: "M 步：新的初始概率" };
const transition = { en: "M step: the new transitions", zh: "M 步：新的转移概率" };
const transitionNote = {
  en: "N(i→j) is the expected number of moves from i to j. The new probability a′ is its share of all the moves from i.",
  zh: "N(i→j) 是从 i 转移到 j 的期望次数。它在从 i 出发的全部转移中所占的比例，就是新的转移概率 a′。",
};
const transitionRules = [
  { en: "N(i→j) = ξ₁(i, j) + ξ₂(i, j)", zh: "N(i→j) = ξ₁(i, j) + ξ₂(i, j)" },
  { en: "moves(i) = γ₁(i) + γ₂(i)", zh: "转出次数(i) = γ₁(i) + γ₂(i)" },
  { en: "a′(i→j) = N(i→j) / moves(i)", zh: "a′(i→j) = N(i→j) / 转出次数(i)" },
];
const emission = { en: "M step: the new emissions", zh: "M 步：新的观测概率" };
const emissionNote = {
  en: "N(i, o) is the expected number of times that i shows o, and N(i) that of times in i. Their ratio is the new probability b′.",
  zh: "N(i, o) 是状态 i 产生观测 o 的期望次数，N(i) 是处于状态 i 的期望次数，两者之比就是新的观测概率 b′。",
};
const emissionRules = [
  { en: "N(i, o) = Σ γₜ(i), over the times that show o", zh: "N(i, o) = Σ γₜ(i)，对观测为 o 的时刻求和" },
  { en: "b′(o | i) = N(i, o) / N(i)", zh: "b′(o | i) = N(i, o) / N(i)" },
];

interface Question {
  observations: (string | null)[];
  update: keyof typeof tasks;
  /** Whose row is updated, unless all are. */
  state: string;
}

function isAsked({ update, state }: Question, { kind, indexes }: TraceStep): boolean {
  if (update === "all") return kind.startsWith("new");
  return kind === (update === "emission" ? "newEmission" : "newTransition") && indexes[0] === state;
}

/** One row is worked with its counts. For the whole model they stay on the reader's paper. */
function updates({ model, input, say, steps }: Working<HmmModel, Question>): Part<TraceStep>[] {
  const lines = (count: string, total: string, estimate: string) =>
    input.update === "all"
      ? (model.states ?? []).map((state) => steps(estimate, state))
      : [[...steps(count), ...steps(total)], steps(estimate)];
  return [
    { ...list(say(initial), steps("newInitial")), formulas: ["π′(i) = γ₁(i)"] },
    {
      ...list(say(transition), ...lines("pairCount", "departures", "newTransition")),
      note: say(transitionNote),
      formulas: transitionRules.map((rule) => say(rule)),
    },
    {
      ...list(say(emission), ...lines("symbolCount", "occupancy", "newEmission")),
      note: say(emissionNote),
      formulas: emissionRules.map((rule) => say(rule)),
    },
  ];
}

export const baumWelch: Kind<HmmModel, Question> = {
  title: { en: "An update of Baum-Welch", zh: "鲍姆-韦尔奇算法的一次更新" },
  idea: {
    en: "Count as if the states were known, but let each state and each move count by its probability given the observations. Then divide each row of counts by its total. No move follows the last time.",
    zh: "像状态已知时那样计数，只是每个状态、每次转移都按它的后验概率计入。然后把每一行的计数除以该行的总数。最后一个时刻之后没有转移。",
  },
  answers: "numbers",
  invent(dice, level) {
    const drawn = drawSequence(dice, SIZE);
    const update = ({ 1: "emission", 2: "transition", 3: "all" } as const)[level];
    return { ...drawn, input: { ...drawn.input, update, state: dice.pick(drawn.model.states ?? []) } };
  },
  async solve(pgm, { model, input }) {
    const result = await pgm.baumWelch(model, [input.observations], { iterations: 1, explain: true });
    return leadingTo(result, (step) => GIVEN.includes(step.kind) || isAsked(input, step));
  },
  suits: ({ steps }) => allDifferent(numbersOf([...steps("gamma"), ...steps("xi")])),
  write(working) {
    const { input, say, steps } = working;
    const [alphas, betas] = givenSweeps(working);
    const parts: Part<TraceStep>[] = [
      alphas,
      betas,
      {
        title: say(states),
        note: say(statesNote),
        layout: "grid",
        groups: keptColumns(working, "gamma"),
        formulas: ["γₜ(i) = αₜ(i) × βₜ(i) / P(o₁, o₂, o₃)"],
      },
      {
        title: say(pairs),
        note: say(pairsNote),
        layout: "grid",
        groups: [1, 2].map((t) => ({ heading: `t = ${t} → ${t + 1}`, slots: steps("xi", t).map((step) => [step]) })),
        formulas: ["ξₜ(i, j) = αₜ(i) × a(i, j) × b(j, oₜ₊₁) × βₜ₊₁(j) / P(o₁, o₂, o₃)"],
      },
      ...updates(working),
    ];
    return {
      task: say(tasks[input.update], input.state),
      givens: sequenceGivens(working),
      parts: parts.filter(({ groups }) => groups.some(({ slots }) => slots.length > 0)),
    };
  },
};
