import type { BayesNetModel, Variable } from "../../../../wasm/src/types.js";
import { netOf } from "../../../elements/network/net.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { type Kind, type Level, list, type Scenario } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { graphOf, listed } from "./family.js";
import type { Story } from "./stories.js";

/** The parents that the variables A, B, C, … may have. Each such arc makes sense in every story. */
const possibleParents = [[], [], [0, 1], [0, 1, 2], [1, 2, 3], [2, 3, 4]];

const stories: readonly Story[] = [
  {
    text: {
      en: "A doctor grades each of these quantities, and links them in a network.",
      zh: "一位医生把下列各项指标分成若干等级，并用一个网络把它们联系起来。",
    },
    names: ["Diet 饮食", "Age 年龄", "Weight 体重", "Pressure 血压", "Heart 心功能", "Stamina 体力"],
  },
  {
    text: {
      en: "A farmer grades each of these quantities, and links them in a network.",
      zh: "一位农民把下列各项指标分成若干等级，并用一个网络把它们联系起来。",
    },
    names: ["Soil 土质", "Rainfall 降水", "Weeds 杂草", "Growth 长势", "Pests 虫害", "Yield 产量"],
  },
  {
    text: {
      en: "A teacher grades each of these quantities, and links them in a network.",
      zh: "一位老师把下列各项指标分成若干等级，并用一个网络把它们联系起来。",
    },
    names: ["Teaching 教学", "Interest 兴趣", "Effort 努力", "Skill 能力", "Homework 作业", "Grade 成绩"],
  },
];

const words = {
  task: {
    en: "Count the network's free parameters, and those of one table over all its variables.",
    zh: "求这个网络的自由参数个数，以及一张完整联合分布表的自由参数个数。",
  },
  sizes: { en: "The number of states", zh: "各变量的取值个数" },
  states: { en: "States", zh: "取值个数" },
  sigmoid: { en: "Sigmoid, in place of a table", zh: "用 S 形函数代替概率表" },
  noisyOr: { en: "Noisy-OR, in place of a table", zh: "用噪声或代替概率表" },
  each: { en: "Count for each variable", zh: "逐个变量计数" },
  eachNote: {
    en: "A parameter is free if the others do not fix it.",
    zh: "不能由其他参数确定的参数，才是自由参数。",
  },
  tableRule: {
    en: "a table: (its states − 1) × Π (states of each parent)",
    zh: "概率表：(自身的取值个数 − 1) × Π 各父节点的取值个数",
  },
  gateRule: { en: "a sigmoid or noisy-OR: parents + 1", zh: "S 形函数或噪声或：父节点个数 + 1" },
  totals: { en: "Compare the totals", zh: "比较两个总数" },
  totalsNote: {
    en: "First the whole network's free parameters, and then those of the full joint table.",
    zh: "先填整个网络的自由参数个数，再填完整联合分布表的自由参数个数。",
  },
  jointRule: {
    en: "full joint table = Π (states of each variable) − 1",
    zh: "完整联合分布表 = Π 各变量的取值个数 − 1",
  },
} satisfies Messages;

const isGate = ({ sigmoid, noisyOr }: Variable) => Boolean(sigmoid ?? noisyOr);

/** Every variable has an arc, and one has several parents. */
function drawParents(dice: Dice, size: number): number[][] {
  const some = (possible: number[]) => dice.several(possible, dice.between(1, 3)).sort((a, b) => a - b);
  return dice.until(
    () => possibleParents.slice(0, size).map(some),
    (parents) => [0, 1].every((root) => parents.flat().includes(root)) && parents.some(({ length }) => length > 1),
  );
}

/** The numbers of a gate do not matter to the count, and are not shown. */
function drawGate(dice: Dice, parents: number[]): Partial<Variable> {
  const halves = parents.map(() => 0.5);
  return dice.pick([{ sigmoid: { bias: -1, weights: halves } }, { noisyOr: { leak: 0.1, strengths: halves } }]);
}

function invent(dice: Dice, level: Level): Scenario<BayesNetModel> {
  const story = dice.pick(stories);
  const size = level === 3 ? 6 : dice.between(level === 1 ? 4 : 5, 6);
  const names = story.names.slice(0, size).map(bothNames);
  const parents = drawParents(dice, size);
  const gate = level === 3 ? dice.between(3, 5) : undefined;
  if (gate) parents[gate] = possibleParents[gate];
  const isBinary = (i: number) => level === 1 || (gate && (i === gate || parents[gate].includes(i)));
  const variables = names.map(({ en }, i) => ({
    name: en,
    states: ["1", "2", "3", "4"].slice(0, isBinary(i) ? 2 : dice.between(gate ? 3 : 2, 4)),
    parents: parents[i].map((parent) => names[parent].en),
    ...(i === gate ? drawGate(dice, parents[i]) : {}),
  }));
  return { story: story.text, chinese: chineseOf(names), model: { type: "bayes-net", variables }, input: {} };
}

export const parameterCount: Kind<BayesNetModel> = {
  title: { en: "Counting parameters", zh: "计算参数个数" },
  idea: {
    en: "A table has a row for each combination of the parents' states, so their numbers multiply. Each row sums to 1, so its last entry is not free.",
    zh: "父节点的每一种取值组合对应概率表的一行，所以各父节点的取值个数要相乘。每一行的和为 1，因此最后一项不是自由的。",
  },
  answers: "numbers",
  modelType: "bayes-net",
  invent,
  solve: (pgm, { model }) => pgm.parameterCount(model, { explain: true }),
  write({ model, say, steps }) {
    const { nodes } = netOf(model);
    const having = (field: "sigmoid" | "noisyOr") =>
      listed(
        say(words[field]),
        model.variables.filter((variable) => variable[field]).map(({ name }) => name),
      );
    const rules = model.variables.some(isGate) ? [words.tableRule, words.gateRule] : [words.tableRule];
    return {
      task: say(words.task),
      givens: [
        graphOf(model, {}),
        {
          type: "table",
          caption: say(words.sizes),
          rows: nodes.map(({ name }) => [name]),
          columns: [say(words.states)],
          // The engine takes a variable that names no states to have two.
          entries: nodes.map(({ states }) => [states.length || 2]),
        },
        ...having("sigmoid"),
        ...having("noisyOr"),
      ],
      parts: [
        {
          ...list(say(words.each), steps("parameters")),
          note: say(words.eachNote),
          formulas: rules.map((rule) => say(rule)),
        },
        {
          ...list(say(words.totals), [...steps("free"), ...steps("fullJoint")]),
          note: say(words.totalsNote),
          formulas: [say(words.jointRule)],
        },
      ],
    };
  },
};
