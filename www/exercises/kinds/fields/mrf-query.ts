import type { MarkovNetModel, Trace, TraceStep } from "../../../../wasm/src/types.js";
import { conditional } from "../../../elements/network/conditional-table.js";
import type { Messages } from "../../../messages/words.js";
import { keepSteps } from "../../keep-steps.js";
import { type Kind, type Level, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { assignments, words as common } from "../networks/family.js";
import { drawField, type FieldPlan, fieldGivens } from "./family.js";

const plans: Record<Level, readonly FieldPlan[]> = {
  1: [
    ["AB BC", "B", "AC"],
    ["AB BC CD", "B", "ACD"],
    ["AB BC AC", "A", "BC"],
  ],
  2: [
    ["AB BC", "A", ""],
    ["AB BC", "B", ""],
    ["AB BC AC", "A", ""],
  ],
  3: [
    ["AB BC CD AD", "A", "CD"],
    ["AB BC CD AD", "C", "AB"],
    ["AB BC CD AD", "B", "AD"],
  ],
};

const words = {
  task: { en: "Find {0} in this Markov random field.", zh: "在这个马尔可夫随机场中求 {0}。" },
  potentials: { en: "Turn the energies into potentials", zh: "由能量求势函数的值" },
  potentialsNote: {
    en: "Only the entries that agree with the evidence are needed.",
    zh: "只需要求与证据相符的那些项。",
  },
  energyRule: { en: "φ = exp(−energy)", zh: "φ = exp(−能量)" },
  weigh: { en: "Weigh each case", zh: "求每种情形的权重" },
  weighNote: {
    en: "w is the weight of a case together with the evidence e: the product of all the potentials φ.",
    zh: "w 是一种情形连同证据 e 的权重，即所有势函数 φ 的乘积。",
  },
  weighAllNote: {
    en: "w is the weight of a case: the product of all the potentials φ. Nothing is observed, so e is empty.",
    zh: "w 是一种情形的权重，即所有势函数 φ 的乘积。这里没有观测，证据 e 为空。",
  },
  add: { en: "Add up the cases for each state of {0}", zh: "按“{0}”的取值分别求和" },
  totalNote: { en: "{0} is the total of the weights above.", zh: "{0} 是上面各权重的总和。" },
} satisfies Messages;

export const mrfQuery: Kind<MarkovNetModel> = {
  title: { en: "Potentials and Z", zh: "势函数与配分函数" },
  idea: {
    en: "The weight of a case is the product of one entry from each potential. Weights are not probabilities: add up those that share a state of the query, and divide by the total of them all.",
    zh: "一种情形的权重，是从每个势函数中各取一项所得的乘积。权重还不是概率：把查询变量取值相同的权重相加，再除以全部权重的总和。",
  },
  answers: "numbers",
  invent: (dice, level) => drawField(dice, plans[level], level === 3 ? "energies" : "values"),
  async solve(pgm, { model, input: { query = "", evidence } }) {
    const options = { query: [query], evidence, method: "enumeration", explain: true } as const;
    const { trace, warnings } = await pgm.mrfQuery(model, options);
    const { steps } = trace as Trace;
    // After the posterior comes P(e), which rests on a Z that is not worked out.
    const last = steps.findLastIndex(({ kind }) => kind === "posterior");
    // A sum of one term only repeats it.
    const repeats = ({ kind, expression }: TraceStep) => kind === "marginalWeight" && expression.op === "step";
    return { trace: keepSteps(trace as Trace, (step) => steps.indexOf(step) <= last && !repeats(step)), warnings };
  },
  suits: ({ steps }) => ["termWeight", "marginalWeight"].every((kind) => allDifferent(numbersOf(steps(kind)))),
  write(working) {
    const { model, input, say, steps, formulasOf } = working;
    const { query = "" } = input;
    const observed = assignments(model, input.evidence);
    const [terms, sums] = [steps("termWeight"), steps("marginalWeight")];
    const total = observed.length > 0 ? "Z(e)" : "Z";
    const parts = [
      {
        ...list(say(words.potentials), steps("factor")),
        note: say(words.potentialsNote),
        formulas: [say(words.energyRule)],
      },
      {
        ...list(say(words.weigh), terms),
        note: say(observed.length > 0 ? words.weighNote : words.weighAllNote),
        formulas: formulasOf(terms[0]),
      },
      { ...list(say(words.add, query), sums), formulas: sums.slice(0, 1).flatMap(formulasOf) },
      {
        ...list(say(common.normalise), [...steps("evidenceWeight"), ...steps("partition"), ...steps("posterior")]),
        note: say(words.totalNote, total),
        formulas: [`P(${query} | e) = w(${query}, e) / ${total}`],
      },
    ];
    return {
      task: say(words.task, conditional(query, observed)),
      givens: fieldGivens(working),
      parts: parts.filter(({ groups }) => groups[0].slots.length > 0),
    };
  },
};
