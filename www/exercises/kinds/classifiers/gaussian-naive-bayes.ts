import type { NaiveBayesModel } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { fromTenths } from "../../dice.js";
import { fact, type Kind, list } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent } from "../../pencil.js";
import { byClass, words as common, decisionParts, priorTable } from "./family.js";

const stories = [
  {
    text: { en: "A machine sorts fruit by its size in centimetres.", zh: "分拣机根据尺寸（单位：厘米）给水果分类。" },
    classes: ["Lemon 柠檬", "Orange 橙子", "Grapefruit 西柚"],
    features: ["Width 宽度", "Height 高度"],
  },
  {
    text: {
      en: "A botanist names a tree from one leaf, measured in centimetres.",
      zh: "植物学家根据一片叶子的尺寸（单位：厘米）判断树种。",
    },
    classes: ["Birch 桦树", "Elm 榆树", "Poplar 杨树"],
    features: ["Width 宽度", "Length 长度"],
  },
];

const words = {
  feature: { en: "{0} is normal in each class", zh: "各类别中“{0}”服从正态分布" },
  mean: { en: "Mean, μ", zh: "均值 μ" },
  variance: { en: "Variance, v", zh: "方差 v" },
  densities: { en: "Find each density at the new case", zh: "求新样本处的各个密度" },
} satisfies Messages;

export const gaussianNaiveBayes: Kind<NaiveBayesModel, { row: number[] }> = {
  title: { en: "Gaussian naive Bayes", zh: "高斯朴素贝叶斯" },
  idea: {
    en: "A number's factor is the height of its class's bell curve at that number. The table gives variances, so do not square them again. From there on, multiply and normalise as for any naive Bayes model.",
    zh: "数值特征的因子，就是该类别的正态密度曲线在这个数处的高度。表中给的是方差，不要再平方。之后与其他朴素贝叶斯模型一样，相乘再归一化。",
  },
  invent(dice, level) {
    const story = dice.pick(stories);
    const classes = story.classes.slice(0, level === 3 ? 3 : 2).map(bothNames);
    const names = story.features.slice(0, level === 1 ? 1 : 2).map(bothNames);
    const features = names.map(({ en }) => ({
      name: en,
      family: "gaussian" as const,
      means: dice.several([5, 6, 7, 8, 9], classes.length).sort((a, b) => a - b),
      variances: dice.several([0.5, 1.5, 2, 3, 4], classes.length),
    }));
    const prior = fromTenths(dice.until(() => dice.tenths(classes.length), allDifferent));
    const model: NaiveBayesModel = { type: "naive-bayes", classes: classes.map(({ en }) => en), prior, features };
    const row = features.map(() => dice.between(11, 17) / 2);
    return { story: story.text, chinese: chineseOf([...classes, ...names]), model, input: { row } };
  },
  solve: (pgm, { model, input }) => pgm.classify(model, [input.row], { explain: true }),
  write(working) {
    const { model, input, say, steps } = working;
    const tables = model.features.map(({ name, means = [], variances = [] }) =>
      byClass(
        working,
        say(words.feature, name),
        [say(words.mean), say(words.variance)],
        model.classes.map((_, c) => [means[c], variances[c]]),
      ),
    );
    const items = model.features.map(({ name }, i) => `${name} = ${input.row[i]}`);
    return {
      task: say(common.task),
      givens: [priorTable(working), ...tables, fact(say(common.newCase), ...items)],
      parts: [
        {
          ...list(say(words.densities), ...model.features.map(({ name }) => steps("classDensity", 1, name))),
          formulas: ["p = exp(−(x − μ)² / (2v)) / √(2πv)"],
        },
        ...decisionParts(working, "P(c, x₁) = P(c) Πᵢ p₁(i | c)"),
      ],
    };
  },
};
