import type { HmmModel, TraceStep } from "../../../../wasm/src/types.js";
import { leadingTo } from "../../keep-steps.js";
import { type Kind, list, type Part, type Working } from "../../kind.js";
import { drawSequence, sequenceGivens } from "./family.js";

const sizes = {
  1: { states: 2, symbols: 2, length: 1 },
  2: { states: 2, symbols: 3, length: 2 },
  3: { states: 3, symbols: 2, length: 3, missing: 2 },
};

const task = {
  en: "Track the hidden state by filtering. Then find the probability that the next observation is {0}.",
  zh: "用滤波跟踪隐状态，再求下一个观测为“{0}”的概率。",
};
const seen = { en: "Time {0}: {1} is observed", zh: "时刻 {0}：观测到“{1}”" };
const unseen = { en: "Time {0}: nothing is observed", zh: "时刻 {0}：没有观测" };
const firstNote = {
  en: "Weight each state's initial probability by the observation. c is the total of the weights, and the filtered probability is a weight's share of it.",
  zh: "用观测概率给各状态的初始概率加权。c 是权重之和，各权重所占的比例就是滤波概率。",
};
const laterNote = {
  en: "First predict the state from the time before. Then weight and normalise again.",
  zh: "先由前一时刻预测当前状态，再加权、归一化。",
};
const unseenNote = {
  en: "Only predict. With nothing to weight by, the prediction is also the filtered belief.",
  zh: "只需预测。没有观测可供加权，预测概率就是滤波概率。",
};
const ahead = { en: "Look one step ahead", zh: "向前预测一步" };
const aheadNote = {
  en: "Find the probability of each state one step after the last observation, and then that of {0} being shown.",
  zh: "先求最后一个观测的下一时刻各状态的概率，再求那时观测到“{0}”的概率。",
};
const rules = {
  predict: { en: "predictedₜ(j) = Σᵢ filteredₜ₋₁(i) × a(i, j)", zh: "预测ₜ(j) = Σᵢ 滤波ₜ₋₁(i) × a(i, j)" },
  start: { en: "weighted₁(j) = π(j) × b(j, o₁)", zh: "加权₁(j) = π(j) × b(j, o₁)" },
  weight: { en: "weightedₜ(j) = predictedₜ(j) × b(j, oₜ)", zh: "加权ₜ(j) = 预测ₜ(j) × b(j, oₜ)" },
  total: { en: "cₜ = Σⱼ weightedₜ(j)", zh: "cₜ = Σⱼ 加权ₜ(j)" },
  share: { en: "filteredₜ(j) = weightedₜ(j) / cₜ", zh: "滤波ₜ(j) = 加权ₜ(j) / cₜ" },
  ahead: { en: "ahead₁(j) = Σᵢ filteredₙ(i) × a(i, j)", zh: "预测状态₁(j) = Σᵢ 滤波ₙ(i) × a(i, j)" },
  shown: { en: "shown₁(o) = Σⱼ ahead₁(j) × b(j, o)", zh: "预测观测₁(o) = Σⱼ 预测状态₁(j) × b(j, o)" },
};

interface Question {
  observations: (string | null)[];
  /** The symbol to forecast. */
  next: string;
}

function cycle({ say, steps }: Working<HmmModel, Question>, t: number, symbol: string | null): Part<TraceStep> {
  const predicted = steps("predicted", t);
  if (symbol === null) {
    return { ...list(say(unseen, t), predicted), note: say(unseenNote), formulas: [say(rules.predict)] };
  }
  const update = [[...steps("weighted", t), ...steps("scale", t)], steps("filtered", t)];
  const weighing = t === 1 ? [rules.start] : [rules.predict, rules.weight];
  return {
    ...list(say(seen, t, symbol), ...(t === 1 ? update : [predicted, ...update])),
    note: say(t === 1 ? firstNote : laterNote),
    formulas: [...weighing, rules.total, rules.share].map((rule) => say(rule)),
  };
}

export const filter: Kind<HmmModel, Question> = {
  title: { en: "Filtering and prediction", zh: "滤波与预测" },
  idea: {
    en: "Filtering repeats two moves. Predict: push the last belief through the transition matrix. Update: multiply each state by the probability that it shows the new observation, and divide by the total. The last time is n.",
    zh: "滤波反复做两件事。预测：把上一时刻的分布乘以转移矩阵。更新：每个状态乘以它产生新观测的概率，再除以总和。最后一个时刻记为 n。",
  },
  invent(dice, level) {
    const drawn = drawSequence(dice, sizes[level]);
    return { ...drawn, input: { ...drawn.input, next: dice.pick(drawn.model.symbols ?? []) } };
  },
  async solve(pgm, { model, input }) {
    const result = await pgm.predict(model, input.observations, { steps: 1, explain: true });
    return leadingTo(result, ({ kind, indexes }) => kind === "symbolForecast" && indexes[1] === input.next);
  },
  write(working) {
    const { input, say, steps } = working;
    return {
      task: say(task, input.next),
      givens: sequenceGivens(working),
      parts: [
        ...input.observations.map((symbol, i) => cycle(working, i + 1, symbol)),
        {
          ...list(say(ahead), steps("forecast"), steps("symbolForecast")),
          note: say(aheadNote, input.next),
          formulas: [say(rules.ahead), say(rules.shown)],
        },
      ],
    };
  },
};
