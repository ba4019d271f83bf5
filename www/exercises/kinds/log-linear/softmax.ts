import type { LogLinearModel } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import {
  byText,
  classifierGivens,
  words as common,
  drawClassifier,
  noneNearZero,
  SCORE_RULE,
  type Texts,
} from "./family.js";

const sizes = {
  1: { classes: 2, words: 2 },
  2: { classes: 3, words: 3 },
  3: { classes: 3, words: 2, category: true },
};

const words = {
  task: {
    en: "Use the log-linear model to find the probability of each class, and the likeliest class.",
    zh: "用对数线性模型求各类别的概率，以及最可能的类别。",
  },
  category: {
    en: "A category has one feature for each of its values: 1 for the value that a text has, and 0 for the others.",
    zh: "类别型属性的每个取值各对应一个特征：文本所取的那个值对应的特征为 1，其余为 0。",
  },
  exponentiate: { en: "Make the scores positive", zh: "对得分取指数" },
  normalise: { en: "Normalise, and choose", zh: "归一化并选出类别" },
  normaliseNote: { en: "Z is the total of a text's exponentials.", zh: "Z 是同一文本的各个指数值之和。" },
} satisfies Messages;

export const softmax: Kind<LogLinearModel, Texts> = {
  title: { en: "The softmax function", zh: "对数线性模型的类别概率" },
  idea: {
    en: "A class's score is its intercept, plus each feature times its weight for that class. Take exp of each score, and divide by the total.",
    zh: "一个类别的得分，等于它的截距加上每个特征值与该类别相应权重的乘积。对每个得分取指数，再除以总和。",
  },
  answers: "numbers",
  invent(dice, level) {
    const told = drawClassifier(dice, sizes[level]);
    const counts = dice.several(level === 2 ? [0, 1, 2, 3] : [1, 2, 3], sizes[level].words);
    const values = told.model.features.at(-1)?.values;
    // Two texts that differ only in their category.
    const rows = values ? dice.several(values, 2).map((value) => [...counts, value]) : [counts];
    return { ...told, input: { rows } };
  },
  solve: (pgm, { model, input }) => pgm.classify(model, input.rows, { explain: true }),
  suits: ({ steps }) =>
    noneNearZero(steps("classScore")) &&
    allDifferent(numbersOf(steps("classScore"))) &&
    allDifferent(steps("classLabel").map(({ value }) => value)) &&
    numbersOf(steps("classPosterior")).every((probability) => probability > 0.02),
  write(working) {
    const { input, say } = working;
    const notes = input.rows.length > 1 ? [common.scoreNote, words.category] : [common.scoreNote];
    return {
      task: say(words.task),
      givens: classifierGivens(working),
      parts: [
        {
          ...list(say(common.score), ...byText(working, "classScore")),
          note: notes.map((note) => say(note)).join(" "),
          formulas: [SCORE_RULE],
        },
        list(say(words.exponentiate), ...byText(working, "classWeight")),
        {
          ...list(say(words.normalise), ...byText(working, "classTotal", "classPosterior", "classLabel")),
          note: say(words.normaliseNote),
          formulas: ["P(c | xᵢ) = exp sᵢ(c) / Zᵢ"],
        },
      ],
    };
  },
};
