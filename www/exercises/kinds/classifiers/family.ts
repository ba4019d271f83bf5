/** What the exercises on naive Bayes share. */
import type { NaiveBayesModel, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { type Given, list, type Part, type Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";

/** A seed picks by position, so version 1 can gain, lose or reorder none. A feature is its name, then its values. */
const tableStories = [
  {
    text: { en: "A stall sorts melons without cutting them open.", zh: "水果摊想不切开西瓜就判断它熟没熟。" },
    label: "Melon 西瓜",
    classes: ["Ripe 熟", "Unripe 生"],
    features: [
      ["Sound 敲声", "dull 沉闷", "ringing 清脆", "hollow 浊响"],
      ["Stem 瓜蒂", "curled 蜷缩", "straight 硬挺"],
      ["Stripes 纹理", "clear 清晰", "faint 模糊"],
    ],
  },
  {
    text: { en: "A commuter wants to know whether the bus will be late.", zh: "一位上班族想知道公交车会不会晚点。" },
    label: "Bus 公交车",
    classes: ["Late 晚点", "Punctual 准点"],
    features: [
      ["Weather 天气", "rain 雨", "sun 晴", "fog 雾"],
      ["Day 日期", "weekday 工作日", "weekend 周末"],
      ["Hour 时段", "morning 早上", "evening 傍晚"],
    ],
  },
];

const textStories = [
  {
    text: { en: "A mail program sorts messages by their words.", zh: "邮件程序根据用词给邮件分类。" },
    classes: ["Spam 垃圾邮件", "Work 工作邮件", "Family 家人来信"],
    words: ["prize 中奖", "meeting 会议", "today 今天", "dinner 晚饭"],
  },
  {
    text: { en: "A news site sorts headlines by their words.", zh: "新闻网站根据用词给标题分类。" },
    classes: ["Sport 体育", "Business 财经", "Science 科技"],
    words: ["team 团队", "market 市场", "record 纪录", "test 测试"],
  },
];

const english = (names: string[]) => names.map((name) => bothNames(name).en);

export function drawTableStory(dice: Dice, featureCount: number, mostValues: number) {
  const { text, label, classes, features } = dice.pick(tableStories);
  const kept = features.slice(0, featureCount).map((feature) => feature.slice(0, 1 + mostValues));
  return {
    story: text,
    chinese: chineseOf([label, ...classes, ...kept.flat()].map(bothNames)),
    label: bothNames(label).en,
    classes: english(classes),
    features: kept.map(english).map(([name, ...values]) => ({ name, values })),
  };
}

export function drawTextStory(dice: Dice, classCount: number, wordCount: number) {
  const story = dice.pick(textStories);
  const [classes, vocabulary] = [story.classes.slice(0, classCount), story.words.slice(0, wordCount)];
  const chinese = chineseOf([...classes, ...vocabulary].map(bothNames));
  return { story: story.text, chinese, classes: english(classes), vocabulary: english(vocabulary) };
}

export const words = {
  task: { en: "Classify the new case, x₁, by naive Bayes.", zh: "用朴素贝叶斯法对新样本 x₁ 分类。" },
  prior: { en: "Prior", zh: "先验概率" },
  newCase: { en: "The new case, x₁", zh: "新样本 x₁" },
  weigh: { en: "Multiply the prior by the likelihood", zh: "先验乘以似然" },
  decide: { en: "Normalise, and decide", zh: "归一化并判定类别" },
  decideNote: { en: "Z₁ is the total over the classes.", zh: "Z₁ 是各类别的总和。" },
} satisfies Messages;

type Classifying = Pick<Working<NaiveBayesModel>, "model" | "say" | "steps">;

/** A table with a row for each class. */
export function byClass({ model }: Classifying, caption: string, columns: string[], entries: number[][]): Given {
  return { type: "table", caption, rows: model.classes.map((name) => [name]), columns, entries };
}

export const priorTable = (working: Classifying) =>
  byClass(
    working,
    working.say(words.prior),
    ["P(c)"],
    working.model.classes.map((_, c) => [working.model.prior[c]]),
  );

/** From the joint probabilities, whose formula is given, to the class. */
export function decisionParts({ say, steps }: Classifying, joint: string): Part<TraceStep>[] {
  return [
    { ...list(say(words.weigh), steps("classJoint")), formulas: [joint] },
    {
      ...list(say(words.decide), steps("classTotal"), steps("classPosterior"), steps("classLabel")),
      note: say(words.decideNote),
      formulas: ["P(c | x₁) = P(c, x₁) / Z₁"],
    },
  ];
}
