import type { Pgm, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Given, type Kind, type Level, list, type Scenario, type Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { drawWeights, noneNearZero } from "./family.js";

/** A CRF whose features are a list, so that their names can be translated. */
interface Tagger {
  states: string[];
  transition: number[][];
  initial?: number[];
  final?: number[];
  features: { name: string; weights: number[] }[];
}

interface Labelling {
  tokens: string[];
  path: string[];
  /** Each token's scores where they are given, or else the names of its features. */
  evidence: { scores: number[][] } | string[][];
}

/** A feature names the state that it favours, and the tokens that have it. The third state is used at level 3 only. */
const stories = [
  {
    text: { en: "A tagger looks for names in a headline.", zh: "标注器要在一条新闻标题中找出命名实体。" },
    tokens: ["Washington 华盛顿", "praises 称赞", "Lincoln 林肯"],
    states: ["Person 人名", "Other 其他", "Place 地名"],
    features: [
      ["listed as a surname 在姓氏表中", 0, [0, 2]],
      ["listed as a verb 在动词表中", 1, [1]],
      ["listed as a city 在城市表中", 2, [0, 2]],
      ["follows a verb 前一个词是动词", 0, [2]],
    ],
  },
  {
    text: { en: "A tagger gives each word its part of speech.", zh: "标注器要给每个词标上词性。" },
    tokens: ["Experts 专家", "study 研究", "plans 计划"],
    states: ["Noun 名词", "Verb 动词", "Other 其他"],
    features: [
      ["listed as a noun 在名词表中", 0, [0, 1, 2]],
      ["listed as a verb 在动词表中", 1, [1, 2]],
      ["follows a person 前一个词指人", 1, [1]],
    ],
  },
  {
    text: {
      en: "A watch labels each minute with what its wearer was doing.",
      zh: "手表要标出佩戴者每一分钟在做什么。",
    },
    tokens: ["9:00 9:00", "9:01 9:01", "9:02 9:02"],
    states: ["Rest 休息", "Walk 走路", "Run 跑步"],
    features: [
      ["indoors 在室内", 0, [0, 1]],
      ["arm swings 手臂摆动", 1, [1, 2]],
      ["fast pulse 心率快", 2, [2]],
    ],
  },
] as const;

const sizes = { 1: { states: 2, length: 2 }, 2: { states: 2, length: 3 }, 3: { states: 3, length: 3 } };

const words = {
  task: {
    en: "Find the probability that this conditional random field gives to the path {0}.",
    zh: "求这个条件随机场赋予路径 {0} 的概率。",
  },
  transition: { en: "Transition weights, a (row to column)", zh: "转移权重 a（从行到列）" },
  ends: { en: "Weights at the ends", zh: "两端的权重" },
  initial: { en: "Start", zh: "开头" },
  final: { en: "End", zh: "结尾" },
  weights: { en: "Feature weights", zh: "特征权重" },
  scores: { en: "Token scores, s", zh: "各位置的得分 s" },
  featuresOf: { en: "Features at {0}", zh: "{0} 的特征" },
  score: { en: "Score each token", zh: "求各位置的得分" },
  scoreNote: {
    en: "sₜ(j) is the score of the label j at the position t.",
    zh: "sₜ(j) 是位置 t 取标记 j 的得分。",
  },
  scoreRule: { en: "sₜ(j) = Σ (weight for j of each feature at t)", zh: "sₜ(j) = Σ 位置 t 的各特征对 j 的权重" },
  weigh: { en: "Weigh the path", zh: "求这条路径的权重" },
  weighNote: { en: "W is the weight of the path before it is normalised.", zh: "W 是这条路径未经归一化的权重。" },
  pathRule: { en: "score = Σₜ sₜ(yₜ) + Σₜ a(yₜ, yₜ₊₁)", zh: "得分 = Σₜ sₜ(yₜ) + Σₜ a(yₜ, yₜ₊₁)" },
  endsRule: { en: " + start(y₁) + end(y₃)", zh: " + 开头(y₁) + 结尾(y₃)" },
  weightRule: { en: "W = exp(score)", zh: "W = exp(得分)" },
  forward: { en: "Add up all the paths", zh: "对所有路径求和" },
  forwardNote: {
    en: "αₜ(j) is the total weight of the paths that reach the label j at the position t.",
    zh: "αₜ(j) 是在位置 t 到达标记 j 的所有路径的权重之和。",
  },
  forwardEndsNote: {
    en: "αₜ(j) is the total weight of the paths that reach the label j at the position t. It includes the start weight, but not the end weight.",
    zh: "αₜ(j) 是在位置 t 到达标记 j 的所有路径的权重之和，包含开头的权重，不含结尾的权重。",
  },
  firstRule: { en: "α₁(j) = exp(start(j)) × exp(s₁(j))", zh: "α₁(j) = exp(开头(j)) × exp(s₁(j))" },
  totalRule: { en: "Z = Σⱼ α₃(j) × exp(end(j))", zh: "Z = Σⱼ α₃(j) × exp(结尾(j))" },
  normalise: { en: "Normalise", zh: "归一化" },
  normaliseNote: { en: "Z is the total weight of all the paths.", zh: "Z 是所有路径的权重之和。" },
} satisfies Messages;

function invent(dice: Dice, level: Level): Scenario<Tagger, Labelling> {
  const size = sizes[level];
  const story = dice.pick(stories);
  const states = story.states.slice(0, size.states).map(bothNames);
  const tokens = story.tokens.slice(0, size.length).map(bothNames);
  const features = story.features.map(([name, favoured, at]) => ({ ...bothNames(name), favoured, at: [...at] }));
  const row = () => dice.several([-1, -0.5, 0, 0.5, 1], size.states);
  const model: Tagger = {
    states: states.map(({ en }) => en),
    // It differs from its mirror image, so that reading it by column shows.
    transition: dice.until(
      () => states.map(row),
      (rows) => rows[0][1] !== rows[1][0],
    ),
    ...(level === 3 ? { initial: row(), final: row() } : {}),
    features:
      level === 1
        ? []
        : features.map(({ en, favoured }) => ({ name: en, weights: drawWeights(dice, size.states, favoured) })),
  };
  const evidence =
    level === 1
      ? { scores: tokens.map((_, t) => drawWeights(dice, size.states, t)) }
      : tokens.map((_, t) => features.filter(({ at }) => at.some((place) => place === t)).map(({ en }) => en));
  const input = { tokens: tokens.map(({ en }) => en), path: tokens.map(() => dice.pick(states).en), evidence };
  return { story: story.text, chinese: chineseOf([...states, ...tokens, ...features]), model, input };
}

const placesOf = ({ tokens }: Labelling) => tokens.map((token, t) => `t = ${t + 1} · ${token}`);

function givensOf({ model, input, say }: Working<Tagger, Labelling>): Given[] {
  const { states, transition, initial, final, features } = model;
  const { evidence } = input;
  const table = (caption: string, rows: string[], entries: number[][]): Given => ({
    type: "table",
    caption,
    rows: rows.map((row) => [row]),
    columns: states,
    entries,
  });
  const moves = [table(say(words.transition), states, transition)];
  if (initial && final) moves.push(table(say(words.ends), [say(words.initial), say(words.final)], [initial, final]));
  if ("scores" in evidence) return [table(say(words.scores), placesOf(input), evidence.scores), ...moves];
  return [
    table(
      say(words.weights),
      features.map(({ name }) => name),
      features.map(({ weights }) => weights),
    ),
    ...moves,
    ...placesOf(input).map(
      (place, t): Given => ({ type: "fact", label: say(words.featuresOf, place), items: evidence[t] }),
    ),
  ];
}

export const crfPath: Kind<Tagger, Labelling> = {
  title: { en: "The probability of a path in a CRF", zh: "条件随机场中一条路径的概率" },
  idea: {
    en: "A path's score adds up the weights along it, and its probability is exp(score) / Z. Find Z as in the forward algorithm of an HMM, with exp of a weight wherever the HMM has a probability.",
    zh: "把沿途的权重相加，得到路径的得分；路径的概率是 exp(得分) / Z。求 Z 的方法与隐马尔可夫模型的前向算法相同，只是把其中的概率都换成权重的指数。",
  },
  answers: "numbers",
  invent,
  async solve(pgm, { model: { features, ...chain }, input: { evidence, path } }) {
    const weights = Object.fromEntries(features.map(({ name, weights }) => [name, weights]));
    const crf = { type: "crf", ...chain, weights } as const;
    // AnyEngine keeps only one overload of each call, and here it is not the one for a CRF.
    const { trace, warnings } = await (pgm as Pgm).pathProbability(crf, evidence, { path, explain: true });
    return { trace: keepSteps(trace as Trace, ({ kind }) => kind !== "logPartition"), warnings };
  },
  suits: ({ steps }) =>
    allDifferent(numbersOf(steps("alpha"))) &&
    noneNearZero([...steps("tokenScore"), ...steps("pathScore")]) &&
    numbersOf(steps("pathShare"))[0] > 0.02,
  write(working) {
    const { model, input, say, steps } = working;
    const hasEnds = Boolean(model.initial);
    const trellis = (kind: string) => ({
      layout: "grid" as const,
      groups: placesOf(input).map((heading, t) => ({ heading, slots: steps(kind, t + 1).map((step) => [step]) })),
    });
    const scoring = {
      title: say(words.score),
      note: say(words.scoreNote),
      ...trellis("tokenScore"),
      formulas: [say(words.scoreRule)],
    };
    return {
      task: say(words.task, input.path.join(" → ")),
      givens: givensOf(working),
      parts: [
        ...("scores" in input.evidence ? [] : [scoring]),
        {
          ...list(say(words.weigh), [...steps("pathScore"), ...steps("pathWeight")]),
          note: say(words.weighNote),
          formulas: [say(words.pathRule) + (hasEnds ? say(words.endsRule) : ""), say(words.weightRule)],
        },
        {
          title: say(words.forward),
          note: say(hasEnds ? words.forwardEndsNote : words.forwardNote),
          ...trellis("alpha"),
          formulas: [
            hasEnds ? say(words.firstRule) : "α₁(j) = exp(s₁(j))",
            "αₜ(j) = [Σᵢ αₜ₋₁(i) × exp(a(i, j))] × exp(sₜ(j))",
          ],
        },
        {
          ...list(say(words.normalise), [...steps("partition"), ...steps("pathShare")]),
          note: say(words.normaliseNote),
          formulas: [hasEnds ? say(words.totalRule) : "Z = Σⱼ αₙ(j)", "P = W / Z"],
        },
      ],
    };
  },
};
