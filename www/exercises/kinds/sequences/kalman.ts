import type { LinearGaussianModel, TraceStep } from "../../../../wasm/src/types.js";
import { leadingTo } from "../../keep-steps.js";
import { fact, type Given, type Kind, list, type Part, type Working } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";

/** A seed picks by position, so version 1 can gain, lose or reorder none. */
const stories = [
  {
    en: "A river is falling back after a storm. Its height x above normal is read each hour from a gauge that the waves disturb.",
    zh: "暴雨过后河水正在回落。每小时从水尺上读一次它高出常水位的高度 x，但读数受波浪干扰。",
  },
  {
    en: "A kiln is cooling. A cheap thermometer reads, each hour, how many degrees x it is above the room.",
    zh: "一座窑正在冷却。一支廉价温度计每小时测一次它比室温高出的度数 x。",
  },
  {
    en: "A drug is leaving a patient's blood. Its concentration x is measured each hour by a quick but noisy test.",
    zh: "药物正从病人的血液中排出。每小时用一种快速但有误差的方法测一次血药浓度 x。",
  },
];

const filterTask = {
  en: "Use the Kalman filter to find the mean and variance of x after each reading.",
  zh: "用卡尔曼滤波求每次读数之后 x 的均值和方差。",
};
const smoothTask = {
  en: "The second reading was lost. Run the Kalman filter, then smooth back to estimate x at that time.",
  zh: "第二个读数丢失了。先做卡尔曼滤波，再向后平滑，估计那个时刻的 x。",
};
const labels = {
  start: { en: "Before the first reading", zh: "第一次读数之前" },
  move: { en: "Next x = A x + noise of variance Q", zh: "下一时刻的 x = A x + 方差为 Q 的噪声" },
  read: { en: "Reading y = C x + noise of variance R", zh: "读数 y = C x + 方差为 R 的噪声" },
  readings: { en: "Readings", zh: "读数" },
  mean: { en: "mean x̂⁻₁ = {0}", zh: "均值 x̂⁻₁ = {0}" },
  variance: { en: "variance P⁻₁ = {0}", zh: "方差 P⁻₁ = {0}" },
};
const predict = { en: "Predict time {0}", zh: "预测时刻 {0}" };
const predictNote = {
  en: "x̂⁻ and P⁻ are the mean and variance before the reading.",
  zh: "x̂⁻ 和 P⁻ 是读数之前的均值和方差。",
};
const gapNote = {
  en: "With no reading to correct them, the predicted x̂⁻ and P⁻ are also this time's x̂ and P.",
  zh: "没有读数可供校正，预测值 x̂⁻ 和 P⁻ 就是该时刻的 x̂ 和 P。",
};
const correct = { en: "Correct time {0} by the reading {1}", zh: "用读数 {1} 校正时刻 {0}" };
const correctNote = {
  en: "v is the reading less its prediction, S is the variance of v, and K is the gain. x̂ and P are the new mean and variance.",
  zh: "v 是读数与其预测值之差，S 是 v 的方差，K 是增益。x̂ 和 P 是校正后的均值和方差。",
};
const back = { en: "Smooth back to time 2", zh: "向后平滑到时刻 2" };
const backNote = {
  en: "J is the smoother's gain. x̂* and P* are the mean and variance given all the readings.",
  zh: "J 是平滑增益，x̂* 和 P* 是给定全部读数时的均值和方差。",
};

const PREDICTION = ["predictedMean", "predictedCovariance"];
const SURPRISE = ["innovation", "innovationCovariance", "gain"];
const BELIEF = ["filteredMean", "filteredCovariance"];
const SMOOTHED = ["smootherGain", "smoothedMean", "smoothedCovariance"];

interface Readings {
  observations: (number | null)[];
}

type Run = Working<LinearGaussianModel, Readings>;

function givens({ model, input, say }: Run): Given[] {
  return [
    fact(
      say(labels.start),
      say(labels.mean, `${model.initialMean}`),
      say(labels.variance, `${model.initialCovariance}`),
    ),
    fact(say(labels.move), `A = ${model.transition}`, `Q = ${model.transitionNoise}`),
    fact(say(labels.read), `C = ${model.emission}`, `R = ${model.emissionNoise}`),
    fact(say(labels.readings), ...input.observations.map((reading) => String(reading ?? "?"))),
  ];
}

const at = ({ steps }: Run, t: number, kinds: string[]) => kinds.flatMap((kind) => steps(kind, t));

function cycle(run: Run, t: number, reading: number | null): Part<TraceStep>[] {
  const { say } = run;
  const prediction = {
    ...list(say(predict, t), at(run, t, PREDICTION)),
    note: say(reading === null ? gapNote : predictNote),
    formulas: ["x̂⁻ₜ = A × x̂ₜ₋₁", "P⁻ₜ = A² × Pₜ₋₁ + Q"],
  };
  if (reading === null) return [prediction];
  const correction = {
    ...list(say(correct, t, reading), at(run, t, SURPRISE), at(run, t, BELIEF)),
    note: say(correctNote),
    formulas: ["v = y − C × x̂⁻", "S = C² × P⁻ + R", "K = P⁻ × C / S", "x̂ = x̂⁻ + K × v", "P = P⁻ − K × C × P⁻"],
  };
  return t === 1 ? [correction] : [prediction, correction];
}

export const kalman: Kind<LinearGaussianModel, Readings> = {
  title: { en: "The Kalman filter", zh: "卡尔曼滤波" },
  idea: {
    en: "The belief is a Gaussian, so keep its mean and variance. Predicting scales the mean by A and the variance by A², and adds Q. A reading then pulls the mean towards itself by the gain K, which is large when the prediction is less sure than the sensor.",
    zh: "状态的分布始终是高斯分布，只需记下均值和方差。预测时均值乘以 A，方差乘以 A² 再加上 Q。随后读数按增益 K 把均值拉向自己：预测比传感器越不可靠，K 就越大。",
  },
  answers: "numbers",
  invent(dice, level) {
    const story = dice.pick(stories);
    const [initialCovariance, transitionNoise, emissionNoise] = dice.several([2, 3, 4, 5, 6, 8], 3);
    const [initialMean, transition] = [dice.between(15, 30), dice.pick([0.7, 0.8, 0.9])];
    const start = { initialMean, initialCovariance };
    let expected = initialMean;
    const observations = Array.from({ length: level }, (_, i) => {
      const reading = expected + dice.pick([-4, -3, -2, 2, 3, 4]);
      expected = Math.floor((expected * Math.round(10 * transition)) / 10);
      return level === 3 && i === 1 ? null : reading;
    });
    const model = {
      type: "linear-gaussian",
      ...start,
      transition,
      transitionNoise,
      emission: 1,
      emissionNoise,
    } as const;
    return { story, chinese: {}, model, input: { observations } };
  },
  async solve(pgm, { model, input: { observations } }) {
    const options = { explain: true };
    if (!observations.includes(null)) {
      return leadingTo(await pgm.filter(model, observations, options), ({ kind }) => BELIEF.includes(kind));
    }
    const result = await pgm.smooth(model, observations, options);
    return leadingTo(result, ({ kind, indexes }) => SMOOTHED.includes(kind) && indexes[0] === "2");
  },
  // A reading that was all but predicted would move nothing, and hide a slip in the gain.
  suits: ({ steps }) =>
    numbersOf(steps("innovation")).every((surprise) => Math.abs(surprise) >= 1) &&
    allDifferent(numbersOf([...SURPRISE, ...BELIEF].flatMap((kind) => steps(kind)))),
  write(run) {
    const { input, say } = run;
    const smoothed = at(run, 2, SMOOTHED);
    const smoothing = {
      ...list(say(back), smoothed),
      note: say(backNote),
      formulas: ["J₂ = P₂ × A / P⁻₃", "x̂*₂ = x̂₂ + J₂ × (x̂₃ − x̂⁻₃)", "P*₂ = P₂ + J₂² × (P₃ − P⁻₃)"],
    };
    return {
      task: say(smoothed.length > 0 ? smoothTask : filterTask),
      givens: givens(run),
      parts: [
        ...input.observations.flatMap((reading, i) => cycle(run, i + 1, reading)),
        ...(smoothed.length > 0 ? [smoothing] : []),
      ],
    };
  },
};
