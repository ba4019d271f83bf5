/** What the exercises on log-linear classifiers share. */
import type { LogLinearModel, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import type { Given, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { numbersOf } from "../../pencil.js";

/** Each word favours the class in its place, and so does each value of the category. */
const stories = [
  {
    text: {
      en: "A mail program sorts messages. A word's feature is the number of times that it occurs.",
      zh: "邮件程序要给邮件分类。一个词的特征值就是它出现的次数。",
    },
    classes: ["Spam 垃圾", "Work 工作", "Personal 私人"],
    words: ["prize 中奖", "meeting 会议", "dinner 晚饭"],
    category: ["sender 发件人", "stranger 陌生人", "colleague 同事", "friend 朋友"],
  },
  {
    text: {
      en: "A newspaper files its articles by subject. A word's feature is the number of times that it occurs.",
      zh: "报社要按主题给文章归类。一个词的特征值就是它出现的次数。",
    },
    classes: ["Sport 体育", "Money 财经", "Science 科学"],
    words: ["goal 进球", "market 市场", "theory 理论"],
    category: ["picture 配图", "photo 照片", "chart 走势图", "diagram 示意图"],
  },
  {
    text: {
      en: "A shop sorts the notes from its customers. A word's feature is the number of times that it occurs.",
      zh: "商店要给顾客的留言分类。一个词的特征值就是它出现的次数。",
    },
    classes: ["Praise 表扬", "Complaint 投诉", "Question 咨询"],
    words: ["thanks 谢谢", "broken 坏了", "how 怎么"],
    category: ["channel 渠道", "review 评论", "phone 电话", "chat 在线客服"],
  },
];

export interface Texts {
  /** The features of each text, in the model's order. */
  rows: (number | string)[][];
  labels?: string[];
}

export const words = {
  weights: { en: "Weights, w", zh: "权重 w" },
  intercept: { en: "Intercept, b", zh: "截距 b" },
  texts: { en: "Features, f", zh: "特征 f" },
  label: { en: "True class", zh: "真实类别" },
  score: { en: "Score each class", zh: "求各类别的得分" },
  scoreNote: { en: "sᵢ(c) is the score of class c for the text xᵢ.", zh: "sᵢ(c) 是文本 xᵢ 属于类别 c 的得分。" },
} satisfies Messages;

export const SCORE_RULE = "sᵢ(c) = b(c) + Σⱼ w(j, c) × fⱼ(xᵢ)";

/** A weight for each class. That of the favoured class is the largest. */
export function drawWeights(dice: Dice, classes: number, favoured: number): number[] {
  return Array.from({ length: classes }, (_, k) => (k === favoured ? dice.between(4, 9) : dice.between(-6, 2)) / 10);
}

export function drawClassifier(dice: Dice, size: { classes: number; words: number; category?: boolean }) {
  const story = dice.pick(stories);
  const classes = story.classes.slice(0, size.classes).map(bothNames);
  const counted = story.words.slice(0, size.words).map(bothNames);
  const [category, ...values] = story.category.map(bothNames);
  const model: LogLinearModel = {
    type: "log-linear",
    classes: classes.map(({ en }) => en),
    intercepts: dice.several([-0.5, -0.3, -0.2, 0.1, 0.2, 0.4], size.classes),
    features: counted.map(({ en }, j) => ({ name: en, weights: drawWeights(dice, size.classes, j) })),
  };
  if (size.category) {
    const table = classes.map((_, k) => drawWeights(dice, values.length, k));
    model.features.push({ name: category.en, values: values.map(({ en }) => en), table });
  }
  return { story: story.text, chinese: chineseOf([...classes, ...counted, category, ...values]), model };
}

const textName = (row: number) => `x${"₁₂₃"[row]}`;

export function classifierGivens({ model, input, say }: Working<LogLinearModel, Texts>): Given[] {
  const lines = model.features.flatMap(({ name, weights, values = [], table = [] }) =>
    weights
      ? [{ name, weights }]
      : values.map((value, v) => ({ name: `${name} = ${value}`, weights: table.map((row) => row[v]) })),
  );
  const { rows, labels } = input;
  return [
    {
      type: "table",
      caption: say(words.weights),
      rows: [[say(words.intercept)], ...lines.map(({ name }) => [name])],
      columns: model.classes,
      entries: [model.intercepts, ...lines.map(({ weights }) => weights)],
    },
    {
      type: "table",
      caption: say(words.texts),
      rows: rows.map((_, i) => [textName(i)]),
      columns: [...model.features.map(({ name }) => name), ...(labels ? [say(words.label)] : [])],
      entries: rows.map((row, i) => (labels ? [...row, labels[i]] : row)),
    },
  ];
}

/** A score near 0 may be 0 but for its last digits, which must not decide what is drawn. */
export const noneNearZero = (scores: readonly TraceStep[]) =>
  numbersOf(scores).every((score) => Math.abs(score) > 0.05);

/** For each text, a line with its steps of these kinds. */
export function byText({ input, steps }: Working<LogLinearModel, Texts>, ...kinds: string[]) {
  return input.rows.map((_, i) => kinds.flatMap((kind) => steps(kind, i + 1)));
}
