import type { BetaDensity } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { fact, type Kind, list } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { words as common, tally } from "./family.js";

const stories = [
  {
    text: { en: "A bent coin is tossed several times.", zh: "把一枚不均匀的硬币掷了若干次。" },
    outcomes: ["Heads 正面", "Tails 反面"],
  },
  {
    text: { en: "A gardener sows seeds from an old packet.", zh: "园丁播下了一包陈年种子中的若干粒。" },
    outcomes: ["Sprouted 发芽", "Failed 未发芽"],
  },
  {
    text: { en: "A new player practises free throws.", zh: "一名新队员在练习罚球。" },
    outcomes: ["Scored 命中", "Missed 未中"],
  },
];

const words = {
  task: {
    en: "θ is the probability of the outcome “{0}”. Find its posterior, and three estimates of it.",
    zh: "θ 是出现“{0}”的概率。求它的后验分布，以及它的三种估计。",
  },
  beta: { en: "A beta with α = {0} and β = {1}", zh: "贝塔分布，α = {0}，β = {1}" },
  worth: {
    en: "A beta with the mean {0}, worth α + β = {1} observations",
    zh: "贝塔分布，均值为 {0}，相当于 α + β = {1} 次观测",
  },
  count: { en: "{0}: {1}", zh: "{0}：{1} 次" },
  counted: { en: "h counts “{0}”, and t counts “{1}”.", zh: "h 是“{0}”的次数，t 是“{1}”的次数。" },
  mean: { en: "posterior mean = α′ / (α′ + β′)", zh: "后验均值 = α′ / (α′ + β′)" },
} satisfies Messages;

interface Tosses {
  outcomes: string[];
  record: string[];
  /** Whether the reader is left to count the record. */
  raw: boolean;
  /** Where the prior is told by these, and not by α and β. */
  belief?: { mean: number; worth: number };
}

export const betaUpdate: Kind<BetaDensity, Tosses> = {
  title: { en: "From a beta prior to its posterior", zh: "由贝塔先验求后验" },
  idea: {
    en: "Add each count to its own parameter. The MLE uses the data alone. The MAP is the peak of the posterior, and takes 1 off each parameter. The posterior mean takes nothing off.",
    zh: "把每个计数加到各自的参数上。最大似然估计只用数据；最大后验估计是后验密度的峰值位置，每个参数要减 1；后验均值则不用减。",
  },
  answers: "numbers",
  invent(dice, level) {
    const story = dice.pick(stories);
    const names = story.outcomes.map(bothNames);
    const outcomes = names.map(({ en }) => en);
    const drawn = Array.from({ length: dice.between(7, level === 2 ? 12 : 20) }, () => dice.pick(outcomes));
    const [tenths, tens] = [dice.between(2, 8), dice.between(1, 4)];
    const [alpha, beta] = level === 3 ? [tenths * tens, (10 - tenths) * tens] : dice.several([2, 3, 4, 5, 6, 8], 2);
    const input = {
      outcomes,
      record: level === 2 ? drawn : drawn.sort(),
      raw: level === 2,
      ...(level === 3 && { belief: { mean: tenths / 10, worth: 10 * tens } }),
    };
    return { story: story.text, chinese: chineseOf(names), model: { type: "beta", alpha, beta }, input };
  },
  solve(pgm, { model, input }) {
    const [successes, failures] = tally(input.outcomes, input.record);
    return pgm.conjugateUpdate(model, { successes, failures }, { explain: true });
  },
  suits: ({ trace }) => allDifferent([0, 0.5, 1, ...numbersOf(trace.steps)]),
  write({ model, input: { outcomes, record, raw, belief }, say, steps }) {
    const counts = tally(outcomes, record).map((count, i) => say(words.count, outcomes[i], count));
    const prior = belief ? say(words.worth, belief.mean, belief.worth) : say(words.beta, model.alpha, model.beta);
    return {
      task: say(words.task, outcomes[0]),
      givens: [fact(say(common.prior), prior), fact(say(common.data), ...(raw ? record : counts))],
      parts: [
        {
          ...list(say(common.update), [...steps("updatedAlpha"), ...steps("updatedBeta")]),
          note: say(words.counted, ...outcomes),
          formulas: [...(belief ? [`α / (α + β) = ${belief.mean}`] : []), "α′ = α + h", "β′ = β + t"],
        },
        {
          ...list(say(common.estimate), [...steps("mle"), ...steps("map"), ...steps("meanEstimate")]),
          formulas: ["MLE = h / (h + t)", "MAP = (α′ − 1) / (α′ + β′ − 2)", say(words.mean)],
        },
      ],
    };
  },
};
