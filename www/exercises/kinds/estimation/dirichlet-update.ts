import type { Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { keepSteps } from "../../keep-steps.js";
import { type Kind, list } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { words as common } from "./family.js";

const stories = [
  {
    text: { en: "Some students are asked how they came to class.", zh: "调查了若干名学生来上课的方式。" },
    outcomes: ["Foot 步行", "Bicycle 骑车", "Bus 公交", "Train 地铁"],
  },
  {
    text: { en: "A new café notes what its first customers order.", zh: "一家新开的饮品店记下了第一批顾客点的饮料。" },
    outcomes: ["Coffee 咖啡", "Tea 茶", "Juice 果汁", "Milk 牛奶"],
  },
  {
    text: { en: "A birdwatcher notes each visitor to a feeder.", zh: "观鸟者记下了每一只来喂食器的鸟。" },
    outcomes: ["Sparrow 麻雀", "Magpie 喜鹊", "Dove 斑鸠", "Thrush 画眉"],
  },
];

const words = {
  task: {
    en: "The prior on the outcomes' probabilities is a Dirichlet. Find the posterior, and estimate each probability.",
    zh: "各种结果的概率以狄利克雷分布为先验。求后验分布，并估计每种结果的概率。",
  },
  table: { en: "The prior and the counts", zh: "先验与计数" },
  alpha: { en: "Prior, α", zh: "先验 α" },
  counts: { en: "Count, c", zh: "计数 c" },
  totals: { en: "n is the total of the counts, and A that of α′.", zh: "n 是计数之和，A 是各个 α′ 之和。" },
  mean: { en: "posterior mean(i) = α′(i) / A", zh: "后验均值(i) = α′(i) / A" },
} satisfies Messages;

interface Counts {
  outcomes: string[];
  counts: number[];
  /** The kinds of step that are left out. */
  skipped: string[];
}

export const dirichletUpdate: Kind<{ type: "dirichlet"; alpha: number[] }, Counts> = {
  title: { en: "Counts and a Dirichlet prior", zh: "计数与狄利克雷先验" },
  idea: {
    en: "Each outcome adds its count to its own parameter. Every estimate is then a share of a total, so each set of estimates sums to 1. An outcome that was never seen has an MLE of 0, but keeps some of the posterior.",
    zh: "每种结果把自己的计数加到对应的参数上。每个估计都是某个总数中的一份，所以每组估计之和为 1。从未出现的结果，最大似然估计为 0，但在后验中仍占一席之地。",
  },
  answers: "numbers",
  invent(dice, level) {
    const story = dice.pick(stories);
    const names = story.outcomes.slice(0, level === 3 ? 4 : 3).map(bothNames);
    const seen = dice.several([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], names.length - 1);
    const counts = dice.several([0, ...seen], names.length);
    const alpha = names.map(() => (level === 1 ? 1 : dice.between(2, 5)));
    const input = {
      outcomes: names.map(({ en }) => en),
      counts,
      skipped: [["map"], [], ["mle", "throwTotal"]][level - 1],
    };
    return { story: story.text, chinese: chineseOf(names), model: { type: "dirichlet", alpha }, input };
  },
  async solve(pgm, { model, input: { counts, skipped } }) {
    const { trace, warnings } = await pgm.conjugateUpdate(model, { counts }, { explain: true });
    return { trace: keepSteps(trace as Trace, ({ kind }) => !skipped.includes(kind)), warnings };
  },
  suits: ({ steps }) => allDifferent(numbersOf([...steps("map"), ...steps("meanEstimate")])),
  write({ model, input: { outcomes, counts }, say, steps }) {
    const formulas = {
      mle: "MLE(i) = c(i) / n",
      map: `MAP(i) = (α′(i) − 1) / (A − ${outcomes.length})`,
      meanEstimate: say(words.mean),
    };
    const estimates = Object.entries(formulas).filter(([kind]) => steps(kind).length > 0);
    return {
      task: say(words.task),
      givens: [
        {
          type: "table",
          caption: say(words.table),
          rows: [[say(words.alpha)], [say(words.counts)]],
          columns: outcomes.map((outcome, i) => `${i + 1}. ${outcome}`),
          entries: [model.alpha, counts],
        },
      ],
      parts: [
        {
          ...list(say(common.update), steps("updatedAlpha"), [...steps("throwTotal"), ...steps("updatedTotal")]),
          note: say(words.totals),
          formulas: ["α′(i) = α(i) + c(i)"],
        },
        {
          ...list(say(common.estimate), ...estimates.map(([kind]) => steps(kind))),
          formulas: estimates.map(([, formula]) => formula),
        },
      ],
    };
  },
};
