import type { Factor, MarkovNetModel, Trace, TraceStep } from "../../../../wasm/src/types.js";
import { conditional } from "../../../elements/network/conditional-table.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Given, type Kind, type Level, list, type Scenario, type Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { assignments, words as common, listed, roleIn } from "../networks/family.js";

const stories = [
  {
    text: {
      en: "Each of these friends will vote yes or no. Those who talk to each other tend to agree.",
      zh: "几位朋友各自要投赞成票或反对票。常在一起交谈的人，意见往往一致。",
    },
    names: ["Ann 小安", "Ben 小本", "Cai 小蔡", "Dev 小戴"],
    states: ["yes 赞成", "no 反对"],
  },
  {
    text: {
      en: "Each plot of an orchard is healthy or diseased. Plots that touch tend to be alike.",
      zh: "果园的每个地块或者健康，或者染病。相邻的地块，状况往往相同。",
    },
    names: ["North 北区", "East 东区", "South 南区", "West 西区"],
    states: ["healthy 健康", "sick 染病"],
  },
  {
    text: {
      en: "Each of these tiny magnets points up or down. Neighbours tend to line up.",
      zh: "每个小磁针或者朝上，或者朝下。相邻的磁针倾向于同向排列。",
    },
    names: ["A 甲", "B 乙", "C 丙", "D 丁"],
    states: ["up 上", "down 下"],
  },
];

/** The edges, the query and the observed variables, by their letters. */
const plans: Record<Level, readonly (readonly [edges: string, query: string, observed: string])[]> = {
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
  energies: { en: "Energies of {0}", zh: "{0} 的能量" },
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

/** Agreeing is favoured. The two ways to disagree differ, so that reading the table by column gives another number. */
function drawFactor(dice: Dice, level: Level, scope: string[]): Factor {
  const [agree, differ] =
    level === 3
      ? [dice.several([-1.5, -1, -0.5], 2), dice.several([0, 0.5, 1], 2)]
      : [dice.several([4, 5, 6, 8], 2), dice.several([1, 2, 3], 2)];
  return { scope, [level === 3 ? "energies" : "values"]: [agree[0], ...differ, agree[1]] };
}

function invent(dice: Dice, level: Level): Scenario<MarkovNetModel> {
  const story = dice.pick(stories);
  const [edges, query, observed] = dice.pick(plans[level]);
  const names = story.names.slice(0, edges.includes("D") ? 4 : 3).map(bothNames);
  const states = story.states.map(bothNames);
  const named = (letters: string) => [...letters].map((letter) => names["ABCD".indexOf(letter)].en);
  const model: MarkovNetModel = {
    type: "markov-net",
    variables: names.map(({ en }) => ({ name: en, states: states.map((state) => state.en) })),
    factors: edges.split(" ").map((edge) => drawFactor(dice, level, named(edge))),
  };
  const evidence = Object.fromEntries(named(observed).map((name) => [name, dice.pick(states).en]));
  const input = { query: named(query)[0], evidence };
  return { story: story.text, chinese: chineseOf([...names, ...states]), model, input };
}

function givensOf({ model, input, say }: Working<MarkovNetModel>): Given[] {
  const names = model.variables.map(({ name }) => name);
  const { states = [] } = model.variables[0];
  const tables = model.factors.map(({ scope, values, energies }, i): Given => {
    const numbers = (values ?? energies) as number[];
    const symbol = `φ${"₁₂₃₄"[i]}(${scope.join(", ")})`;
    return {
      type: "table",
      caption: energies ? say(words.energies, symbol) : symbol,
      rows: states.map((state) => [`${scope[0]} = ${state}`]),
      columns: states.map((state) => `${scope[1]} = ${state}`),
      entries: [numbers.slice(0, 2), numbers.slice(2)],
    };
  });
  const graph: Given = {
    type: "graph",
    nodes: names.map((name) => ({ name, role: roleIn(input, name) })),
    arcs: [],
    edges: model.factors.map(({ scope }) => [names.indexOf(scope[0]), names.indexOf(scope[1])]),
  };
  return [graph, ...tables, ...listed(say(common.evidence), assignments(model, input.evidence))];
}

export const mrfQuery: Kind<MarkovNetModel> = {
  title: { en: "Potentials and Z", zh: "势函数与配分函数" },
  idea: {
    en: "The weight of a case is the product of one entry from each potential. Weights are not probabilities: add up those that share a state of the query, and divide by the total of them all.",
    zh: "一种情形的权重，是从每个势函数中各取一项所得的乘积。权重还不是概率：把查询变量取值相同的权重相加，再除以全部权重的总和。",
  },
  answers: "numbers",
  invent,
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
      givens: givensOf(working),
      parts: parts.filter(({ groups }) => groups[0].slots.length > 0),
    };
  },
};
