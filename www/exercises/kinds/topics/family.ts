/** What the exercises on topic models share: a few documents in which every word has a topic. */
import type { Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import type { AnyEngine, Given, Level, Problem, Scenario, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";

export interface Priors {
  topics: number;
  alpha: number;
  beta: number;
}

export interface Corpus {
  documents: string[][];
  /** The topic of each word, from 0. */
  start: number[][];
  /** Whether the counts are given as tables too. */
  counted: boolean;
}

const plans = {
  1: { topics: 2, documents: 2, vocabulary: 3, lengths: [4, 6], alphas: [1, 2], betas: [1] },
  2: { topics: 2, documents: 3, vocabulary: 4, lengths: [3, 5], alphas: [0.2, 0.5, 1], betas: [0.1, 0.2, 0.5] },
  3: { topics: 3, documents: 4, vocabulary: 5, lengths: [4, 5], alphas: [0.2, 0.4, 0.5], betas: [0.1, 0.2, 0.4] },
};

/** Word i leans to topic i mod K. */
const stories = [
  {
    story: { en: "A newspaper is sorting its headlines by subject.", zh: "一家报社要把新闻标题按话题归类。" },
    vocabulary: ["goal 进球", "vote 选票", "rain 降雨", "team 球队", "law 法案"],
  },
  {
    story: {
      en: "A hotel wants to know what its guests' reviews are about.",
      zh: "一家酒店想知道住客的评论都在谈些什么。",
    },
    vocabulary: ["bed 床铺", "soup 热汤", "bus 公交", "pillow 枕头", "bread 面包"],
  },
  {
    story: {
      en: "A library is grouping papers by the words of their titles.",
      zh: "一家图书馆要根据标题中的词给论文分组。",
    },
    vocabulary: ["gene 基因", "star 恒星", "proof 证明", "cell 细胞", "orbit 轨道"],
  },
];

const words = {
  document: { en: "Document {0}", zh: "文档 {0}" },
  topic: { en: "Topic {0}", zh: "话题 {0}" },
  token: { en: "{0} ({1})", zh: "{0}（{1}）" },
  byDocument: { en: "Words of each topic, n(d, k)", zh: "各文档中各话题的词数 n(d, k)" },
  byWord: { en: "Times in each topic, n(k, w)", zh: "各词在各话题中的次数 n(k, w)" },
  settings: { en: "Topics, distinct words and priors", zh: "话题数、词表大小与先验" },
} satisfies Messages;

export function inventCorpus(dice: Dice, level: Level): Scenario<Priors, Corpus> {
  const { topics, lengths, ...plan } = plans[level];
  const { story, vocabulary } = dice.pick(stories);
  const names = vocabulary.slice(0, plan.vocabulary).map(bothNames);
  const topicOf = (word: number) => (dice.between(1, 3) === 1 ? dice.between(0, topics - 1) : word % topics);
  const drawDocument = () =>
    Array.from({ length: dice.between(lengths[0], lengths[1]) }, () => dice.between(0, names.length - 1));
  const drawn = dice.until(
    () => Array.from({ length: plan.documents }, drawDocument),
    (documents) => new Set(documents.flat()).size === names.length,
  );
  const start = dice.until(
    () => drawn.map((document) => document.map(topicOf)),
    (labels) => new Set(labels.flat()).size === topics,
  );
  return {
    story,
    chinese: chineseOf(names),
    model: { topics, alpha: dice.pick(plan.alphas), beta: dice.pick(plan.betas) },
    input: { documents: drawn.map((document) => document.map((word) => names[word].en)), start, counted: level === 1 },
  };
}

/** The steps of that many sweeps, and then of the estimates. */
export async function sweepTrace(pgm: AnyEngine, { model, input }: Problem<Priors, Corpus>, iterations: 0 | 1) {
  const { trace } = await pgm.fitLda(input.documents, { ...model, start: input.start, iterations, explain: true });
  return trace as Trace;
}

export function corpusGivens({ model, input, say }: Working<Priors, Corpus>): Given[] {
  const { documents, start, counted } = input;
  const tokens = documents.flatMap((document, d) => document.map((word, i) => ({ d, word, topic: start[d][i] })));
  const vocabulary = [...new Set(documents.flat())];
  const topics = Array.from({ length: model.topics }, (_, k) => k);
  const tally = (
    caption: string,
    rows: string[],
    isIn: (token: (typeof tokens)[0], row: number) => boolean,
  ): Given => ({
    type: "table",
    caption,
    rows: rows.map((row) => [row]),
    columns: topics.map((k) => say(words.topic, k + 1)),
    entries: rows.map((_, row) => topics.map((k) => tokens.filter((t) => t.topic === k && isIn(t, row)).length)),
  });
  const labels = documents.map((_, d) => say(words.document, d + 1));
  const tables = [
    tally(say(words.byDocument), labels, ({ d }, row) => d === row),
    tally(say(words.byWord), vocabulary, ({ word }, row) => word === vocabulary[row]),
  ];
  const texts = documents.map(
    (document, d): Given => ({
      type: "fact",
      label: labels[d],
      items: document.map((word, i) => say(words.token, word, start[d][i] + 1)),
    }),
  );
  const settings = [`K = ${model.topics}`, `V = ${vocabulary.length}`, `α = ${model.alpha}`, `β = ${model.beta}`];
  return [...(counted ? tables : []), ...texts, { type: "fact", label: say(words.settings), items: settings }];
}
