import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import { type Kind, list, type Scenario, type Sheet, type Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";

interface Discrete {
  outcomes: string[];
  p: number[];
  q: number[];
  bits: boolean;
}

type Normal = { mean: number; variance: number };
type Pair = Discrete | { p: Normal; q: Normal };

const stories = [
  {
    text: {
      en: "A town's weather follows p. A forecaster believes that it follows q.",
      zh: "某地的天气服从分布 p，而一位预报员认为它服从分布 q。",
    },
    outcomes: ["Sun 晴", "Cloud 阴", "Rain 雨", "Snow 雪"],
  },
  {
    text: {
      en: "The orders in a café follow p. The owner buys stock as if they followed q.",
      zh: "一家饮品店的点单服从分布 p，店主却按照分布 q 来进货。",
    },
    outcomes: ["Tea 茶", "Coffee 咖啡", "Juice 果汁", "Milk 牛奶"],
  },
];

const words = {
  journey: {
    en: "The time of a journey, in minutes, has the normal distribution p. A route planner uses the normal distribution q.",
    zh: "一段路程所需的时间（分钟）服从正态分布 p，而导航软件使用的是正态分布 q。",
  },
  bits: {
    en: "Find KL(p ‖ q) in bits, with logarithms to base 2.",
    zh: "求 KL(p ‖ q)。对数以 2 为底，单位为比特。",
  },
  nats: { en: "Find KL(p ‖ q) in nats, with natural logarithms.", zh: "求 KL(p ‖ q)。使用自然对数，单位为奈特。" },
  caption: { en: "The two distributions", zh: "两个分布" },
  mean: { en: "Mean", zh: "均值" },
  variance: { en: "Variance", zh: "方差" },
  terms: { en: "Find each outcome's term", zh: "求各个结果对应的项" },
  termRule: { en: "term = p × {0}", zh: "项 = p × {0}" },
  parts: { en: "Find the three terms", zh: "求三个分项" },
  partsNote: {
    en: "With P and Q for the variances of p and q, they are P / Q, the squared distance between the means over Q, and ln (Q / P).",
    zh: "记 p 和 q 的方差为 P 和 Q，三项依次为 P / Q、两均值之差的平方除以 Q，以及 ln (Q / P)。",
  },
  total: { en: "Put them together", zh: "合并各项" },
  normalRule: { en: "KL = (the sum of the terms − 1) / 2", zh: "KL = (三项之和 − 1) / 2" },
} satisfies Messages;

/** In nats, p also rules out one outcome. */
function inventDiscrete(dice: Dice, bits: boolean): Scenario<null, Discrete> {
  const story = dice.pick(stories);
  const names = story.outcomes.slice(0, bits ? 3 : 4).map(bothNames);
  const possible = dice.tenths(3);
  const p = fromTenths(bits ? possible : possible.toSpliced(dice.between(0, 3), 0, 0));
  const input = { outcomes: names.map(({ en }) => en), p, q: fromTenths(dice.tenths(names.length)), bits };
  return { story: story.text, chinese: chineseOf(names), model: null, input };
}

function inventNormals(dice: Dice): Scenario<null, Pair> {
  const mean = dice.between(15, 40);
  const variances = dice.several([2, 4, 5, 8, 10, 16, 20, 25], 2);
  const p = { mean, variance: variances[0] };
  const q = { mean: mean + dice.pick([-5, -4, -3, -2, 2, 3, 4, 5]), variance: variances[1] };
  return { story: words.journey, chinese: {}, model: null, input: { p, q } };
}

function write({ input, say, steps }: Working<null, Pair>): Sheet {
  const table = { type: "table" as const, caption: say(words.caption), rows: [["p"], ["q"]] };
  const total = list(say(words.total), steps("kl"));
  if ("outcomes" in input) {
    const rule = say(words.termRule, input.bits ? "ln (p / q) / ln 2" : "ln (p / q)");
    return {
      task: say(input.bits ? words.bits : words.nats),
      givens: [{ ...table, columns: input.outcomes, entries: [input.p, input.q] }],
      parts: [{ ...list(say(words.terms), steps("klTerm")), formulas: [rule] }, total],
    };
  }
  const entries = [input.p, input.q].map(({ mean, variance }) => [mean, variance]);
  const terms = ["klSpread", "klDistance", "klVolume"].flatMap((kind) => steps(kind));
  return {
    task: say(words.nats),
    givens: [{ ...table, columns: [say(words.mean), say(words.variance)], entries }],
    parts: [
      { ...list(say(words.parts), terms), note: say(words.partsNote) },
      { ...total, formulas: [say(words.normalRule)] },
    ],
  };
}

export const klDivergence: Kind<null, Pair> = {
  title: { en: "The KL divergence", zh: "KL 散度" },
  idea: {
    en: "KL(p ‖ q) is the average of the logarithm of p / q, taken under p, the distribution that is written first. An outcome that p rules out adds 0. A term may be negative, but the total never is.",
    zh: "KL(p ‖ q) 是 p / q 的对数在 p 下的期望，即按写在前面的那个分布求平均。p 为 0 的结果贡献为 0。单独的一项可以为负，但总和决不会为负。",
  },
  answers: "numbers",
  invent: (dice, level) => (level === 3 ? inventNormals(dice) : inventDiscrete(dice, level === 1)),
  solve(pgm, { input }) {
    if (!("outcomes" in input)) return pgm.divergence(input.p, input.q, { explain: true });
    const named = (row: number[]) => Object.fromEntries(input.outcomes.map((outcome, i) => [outcome, row[i]]));
    return pgm.divergence(named(input.p), named(input.q), { base: input.bits ? 2 : undefined, explain: true });
  },
  // Swapping p and q must give another answer.
  async suits(working, pgm) {
    const { input, steps } = working;
    const { kl, reverse } = await pgm.divergence(input.p, input.q);
    const terms = numbersOf([...steps("klTerm"), ...steps("klSpread"), ...steps("klDistance")]);
    return kl > 0.05 && Math.abs(kl - reverse) > 0.01 && allDifferent(terms);
  },
  write,
};
