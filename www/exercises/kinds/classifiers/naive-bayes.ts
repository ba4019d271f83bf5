import type { NaiveBayesModel } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import { fact, type Given, type Kind, type Scenario, type Working } from "../../kind.js";
import { allDifferent } from "../../pencil.js";
import { byClass, words as common, decisionParts, drawTableStory, drawTextStory, priorTable } from "./family.js";

const words = {
  categorical: { en: "P({0} | class)", zh: "P({0} | 类别)" },
  bernoulli: { en: "P(the word is present | class)", zh: "P(该词出现 | 类别)" },
  multinomial: { en: "P(word | class), at each place", zh: "每个位置上的 P(词 | 类别)" },
  bernoulliTask: {
    en: "Classify the new text, x₁, by Bernoulli naive Bayes: each of the words is either present or absent.",
    zh: "用伯努利朴素贝叶斯模型对新文本 x₁ 分类：每个词只区分出现与不出现。",
  },
  multinomialTask: {
    en: "Classify the new text, x₁, by multinomial naive Bayes: each place in it is one draw of a word.",
    zh: "用多项式朴素贝叶斯模型对新文本 x₁ 分类：文本的每个位置都是一次独立的抽词。",
  },
} satisfies Messages;

/** The value of each feature, or the words of a text. */
type Case = { items: string[] };

const drawPrior = (dice: Dice, count: number) => fromTenths(dice.until(() => dice.tenths(count), allDifferent));

function inventRow(dice: Dice): Scenario<NaiveBayesModel, Case> {
  const { story, chinese, classes, features } = drawTableStory(dice, 3, 2);
  const model: NaiveBayesModel = {
    type: "naive-bayes",
    classes,
    prior: drawPrior(dice, 2),
    features: features.map(({ name, values }) => {
      const table = dice.several([1, 2, 3, 4, 6, 7, 8, 9], 2).map((tenths) => fromTenths([tenths, 10 - tenths]));
      return { name, family: "categorical", values, table };
    }),
  };
  return { story, chinese, model, input: { items: features.map(({ values }) => dice.pick(values)) } };
}

function inventText(dice: Dice, family: "bernoulli" | "multinomial"): Scenario<NaiveBayesModel, Case> {
  const counts = family === "multinomial";
  const { story, chinese, classes, vocabulary } = drawTextStory(dice, counts ? 3 : 2, 4);
  const rows = classes.map(() => fromTenths(counts ? dice.tenths(4) : dice.several([1, 2, 3, 4, 6, 7, 8, 9], 4)));
  const features = vocabulary.map((name, w) => ({ name, family, probabilities: rows.map((row) => row[w]) }));
  const present = dice.several(vocabulary, 2);
  const prior = drawPrior(dice, classes.length);
  const model: NaiveBayesModel = { type: "naive-bayes", classes, documents: true, prior, features };
  return { story, chinese, model, input: { items: counts ? [...present, present[0]] : present } };
}

function likelihoodTables(working: Working<NaiveBayesModel, Case>): Given[] {
  const { model, say } = working;
  if (!model.documents) {
    return model.features.map(({ name, values = [], table }) =>
      byClass(working, say(words.categorical, name), values as string[], table as number[][]),
    );
  }
  const entries = model.classes.map((_, c) => model.features.map(({ probabilities = [] }) => probabilities[c]));
  const caption = say(words[model.features[0].family as "bernoulli" | "multinomial"]);
  return [
    byClass(
      working,
      caption,
      model.features.map(({ name }) => name),
      entries,
    ),
  ];
}

const forms = {
  categorical: { task: common.task, joint: "P(c, x₁) = P(c) Πᵢ P(vᵢ | c)" },
  bernoulli: { task: words.bernoulliTask, joint: "P(c, x₁) = P(c) Πᵢ pᵢ^nᵢ (1 − pᵢ)^(1 − nᵢ), nᵢ ∈ {0, 1}" },
  multinomial: { task: words.multinomialTask, joint: "P(c, x₁) = P(c) Πᵢ P(wᵢ | c)" },
};

export const naiveBayes: Kind<NaiveBayesModel, Case> = {
  title: { en: "Classifying by naive Bayes", zh: "用朴素贝叶斯法分类" },
  idea: {
    en: "For each class, multiply its prior by one factor for each feature, then divide by the total. In a Bernoulli model an absent word gives the factor 1 − p. In a multinomial one it gives none, and a repeated word gives its factor again.",
    zh: "对每个类别，把先验概率乘以每个特征的一个因子，再除以总和。伯努利模型中，未出现的词贡献因子 1 − p；多项式模型中，未出现的词没有因子，重复的词则每出现一次就乘一次。",
  },
  invent: (dice, level) =>
    level === 1 ? inventRow(dice) : inventText(dice, level === 2 ? "bernoulli" : "multinomial"),
  solve: (pgm, { model, input: { items } }) =>
    pgm.classify(model, model.documents ? { documents: [items] } : [items], { explain: true }),
  write(working) {
    const { model, input, say } = working;
    const { task, joint } = forms[model.features[0].family as keyof typeof forms];
    const items = input.items.map((item, i) => (model.documents ? item : `${model.features[i].name} = ${item}`));
    return {
      task: say(task),
      givens: [priorTable(working), ...likelihoodTables(working), fact(say(common.newCase), ...items)],
      parts: decisionParts(working, joint),
    };
  },
};
