import type { LogLinearModel } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Kind, list } from "../../kind.js";
import { allAlike, allDifferent, numbersOf } from "../../pencil.js";
import { byText, classifierGivens, words as common, drawClassifier, noneNearZero, SCORE_RULE } from "./family.js";
import { gradientTrace, type Training } from "./gradient-trace.js";

const sizes = {
  1: { classes: 2, words: 2, texts: 3 },
  2: { classes: 2, words: 2, texts: 2 },
  3: { classes: 3, words: 3, texts: 2 },
};
/** A gradient is a difference, so a smaller one would lose its digits to the rounding of the probabilities. */
const LEAST_GRADIENT = 0.1;

const words = {
  task: {
    en: "Find the gradient of the log-likelihood for the weights of “{0}”.",
    zh: "求对数似然关于“{0}”的各个权重的梯度。",
  },
  penalisedTask: {
    en: "The objective is the log-likelihood less λ Σ w². Find its gradient for the weights of “{0}”.",
    zh: "目标函数是对数似然减去 λ Σ w²。求它关于“{0}”的各个权重的梯度。",
  },
  penalty: { en: "L2 penalty", zh: "L2 正则化系数" },
  shown: { en: "What the model now predicts", zh: "模型当前的预测" },
  predict: { en: "Find what the model now predicts", zh: "求模型当前的预测" },
  compare: { en: "Compare the data with the model", zh: "比较数据与模型" },
  compareNote: {
    en: "The observed count adds up the feature over the texts of a class. The expected count is the model's prediction of that sum.",
    zh: "观测次数是该特征在某一类别的文本中的总和，期望次数是模型对这个总和的预测。",
  },
  expectedRule: { en: "expected = Σᵢ f(xᵢ) × P(c | xᵢ)", zh: "期望次数 = Σᵢ f(xᵢ) × P(c | xᵢ)" },
  gradientRule: { en: "gradient = observed − expected", zh: "梯度 = 观测次数 − 期望次数" },
} satisfies Messages;

interface Question extends Training {
  /** Whether the model's probabilities are given. */
  showsProbabilities: boolean;
}

export const softmaxGradient: Kind<LogLinearModel, Question> = {
  title: { en: "Observed minus expected", zh: "梯度：观测次数减期望次数" },
  idea: {
    en: "In the observed count, a text gives its whole feature to its true class. In the expected count, it shares the feature among the classes by the model's probabilities. A weight should rise where the data have more than the model expects.",
    zh: "求观测次数时，一个文本把它的特征值全部计入真实类别；求期望次数时，则按模型给出的概率把特征值分给各个类别。数据中的次数多于模型的期望时，权重就应当增大。",
  },
  answers: "numbers",
  invent(dice, level) {
    const size = sizes[level];
    const told = drawClassifier(dice, size);
    const { classes, features } = told.model;
    const asked = dice.between(0, size.words - 1);
    const counts = dice.several(level === 1 ? [0, 1, 2] : [1, 2, 3], size.texts);
    const rows = counts.map((count) => features.map((_, j) => (j === asked ? count : dice.between(0, 2))));
    const labels = dice.until(
      () => rows.map(() => dice.pick(classes)),
      (drawn) => !allAlike(drawn),
    );
    const l2 = level === 3 ? dice.pick([0.2, 0.5, 1]) : 0;
    return { ...told, input: { rows, labels, feature: features[asked].name, l2, showsProbabilities: level === 1 } };
  },
  solve: gradientTrace,
  suits: ({ steps }) =>
    noneNearZero(steps("classScore")) &&
    allDifferent(numbersOf(steps("classPosterior"))) &&
    numbersOf(steps("classPosterior")).every((probability) => probability > 0.02) &&
    numbersOf(steps("gradientFeature")).every((gradient) => Math.abs(gradient) >= LEAST_GRADIENT),
  write(working) {
    const { model, input, say, steps } = working;
    const { feature, l2, showsProbabilities } = input;
    const predictions = list(
      say(showsProbabilities ? words.shown : words.predict),
      ...byText(working, "classPosterior"),
    );
    const predicting = showsProbabilities
      ? [{ ...predictions, groups: predictions.groups.map((group) => ({ ...group, given: true })) }]
      : [
          {
            ...list(say(common.score), ...byText(working, "classScore")),
            note: say(common.scoreNote),
            formulas: [SCORE_RULE],
          },
          { ...predictions, formulas: ["P(c | xᵢ) = exp sᵢ(c) / Σ exp sᵢ(c′)"] },
        ];
    const lines = model.classes.map((name) =>
      ["observedFeature", "expectedFeature", "gradientFeature"].flatMap((kind) => steps(kind, feature, name)),
    );
    const givens = classifierGivens(working);
    if (l2 > 0) givens.push({ type: "fact", label: say(words.penalty), items: [`λ = ${l2}`] });
    return {
      task: say(l2 > 0 ? words.penalisedTask : words.task, feature),
      givens,
      parts: [
        ...predicting,
        {
          ...list(say(words.compare), ...lines),
          note: say(words.compareNote),
          formulas: [say(words.expectedRule), say(words.gradientRule) + (l2 > 0 ? " − 2 λ w" : "")],
        },
      ],
    };
  },
};
