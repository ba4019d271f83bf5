import type { Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { keepSteps } from "../../keep-steps.js";
import { fact, type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { words as common } from "./family.js";

const stories = [
  {
    en: "A parcel is weighed on a shaky scale. Its true weight is μ kilograms.",
    zh: "用一台不太准的秤称一个包裹，它的真实重量为 μ 千克。",
  },
  {
    en: "A cheap thermometer is dipped in a lake. The water is at μ degrees.",
    zh: "用一支廉价的温度计测量湖水，真实水温为 μ 摄氏度。",
  },
  {
    en: "A robot measures its distance from a wall by sonar. The true distance is μ metres.",
    zh: "机器人用声呐测量它到墙的距离，真实距离为 μ 米。",
  },
];

const words = {
  task: {
    en: "The prior on μ is normal, and so is each reading's error. Find the posterior of μ.",
    zh: "μ 的先验是正态分布，每次读数的误差也服从正态分布。求 μ 的后验分布。",
  },
  mean: { en: "Mean m = {0}", zh: "均值 m = {0}" },
  variance: { en: "Variance {0} = {1}", zh: "方差 {0} = {1}" },
  deviation: { en: "Standard deviation √{0} = {1}", zh: "标准差 √{0} = {1}" },
  noise: { en: "The error of one reading", zh: "单次读数的误差" },
  note: {
    en: "S is the sum of the n readings. τ′ is the posterior's precision, and v′ its variance.",
    zh: "S 是 n 个读数之和，τ′ 是后验的精度，v′ 是后验的方差。",
  },
  posteriorMean: { en: "posterior mean = v′ (m / v + S / r)", zh: "后验均值 = v′ (m / v + S / r)" },
} satisfies Messages;

const DEVIATIONS = new Map([0.5, 2, 3, 4, 5].map((deviation) => [deviation * deviation, deviation]));

interface Readings {
  observations: number[];
  variance: number;
  asDeviations: boolean;
}

export const normalUpdate: Kind<{ type: "normal"; mean: number; variance: number }, Readings> = {
  title: { en: "A normal mean from noisy readings", zh: "由带噪读数估计正态均值" },
  idea: {
    en: "A precision is 1 over a variance, and precisions add: one for the prior, and one for each reading. The posterior mean averages the prior's mean and the readings, each weighted by its precision.",
    zh: "精度是方差的倒数。精度可以相加：先验贡献一份，每个读数各贡献一份。后验均值是先验均值与各读数的加权平均，权重就是各自的精度。",
  },
  answers: "numbers",
  invent(dice, level) {
    const mean = dice.between(8, 20);
    const [priorVariance, variance] = dice.several(level === 3 ? [...DEVIATIONS.keys()] : [0.5, 2, 4, 5, 8, 10], 2);
    const truth = mean + dice.pick([-4, -3, -2, 2, 3, 4]);
    const observations = Array.from({ length: [1, 3, 4][level - 1] }, () => truth + dice.between(-2, 2));
    const model = { type: "normal", mean, variance: priorVariance } as const;
    return {
      story: dice.pick(stories),
      chinese: {},
      model,
      input: { observations, variance, asDeviations: level === 3 },
    };
  },
  async solve(pgm, { model, input: { observations, variance } }) {
    const { trace, warnings } = await pgm.conjugateUpdate(model, { observations, variance }, { explain: true });
    const skipped = observations.length > 1 ? ["map"] : ["map", "mle"];
    return { trace: keepSteps(trace as Trace, ({ kind }) => !skipped.includes(kind)), warnings };
  },
  suits: ({ model, trace }) => allDifferent([model.mean, ...numbersOf(trace.steps)]),
  write({ model, input: { observations, variance, asDeviations }, say, steps }) {
    const spread = (symbol: string, value: number) =>
      asDeviations ? say(words.deviation, symbol, DEVIATIONS.get(value) as number) : say(words.variance, symbol, value);
    return {
      task: say(words.task),
      givens: [
        fact(say(common.prior), say(words.mean, model.mean), spread("v", model.variance)),
        fact(say(words.noise), spread("r", variance)),
        fact(say(common.data), ...observations.map(String)),
      ],
      parts: [
        {
          ...list(
            say(common.update),
            ["observedSum", "updatedPrecision", "updatedVariance"].flatMap((kind) => steps(kind)),
          ),
          note: say(words.note),
          formulas: ["τ′ = 1 / v + n / r", "v′ = 1 / τ′"],
        },
        {
          ...list(say(common.estimate), [...steps("meanEstimate"), ...steps("mle")]),
          formulas: [say(words.posteriorMean), ...steps("mle").map(() => "MLE = S / n")],
        },
      ],
    };
  },
};
