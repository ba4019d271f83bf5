/** The words of topic models. */
import type { Words } from "../../messages/word.js";
import type { Heading, Quantity } from "./index.js";

export const quantities: Record<string, Quantity> = {
  topicWeight: { symbol: { en: '"weight"(z_{0,1} = {2})', zh: '"权重"(z_{0,1} = {2})' } },
  topicTotal: { symbol: { en: '"total"_{0,1}', zh: '"总和"_{0,1}' } },
  topicChance: { symbol: { en: 'P(z_{0,1} = {2} | "rest")', zh: 'P(z_{0,1} = {2} | "其余")' } },
  wordTopic: { symbol: "z_{0,1}" },
  drawnWord: { symbol: "w_{0,1}" },
  documentTopic: { symbol: "θ_{0}({1})" },
  topicWord: { symbol: "φ_{0}({1})" },
  wordPull: { symbol: "b_{0}({1})" },
  topicPull: { symbol: "a_{1}" },
  shareWeight: { symbol: { en: '"weight"_{2}({1})', zh: '"权重"_{2}({1})' } },
  shareTotal: { symbol: { en: '"total"({1})', zh: '"总和"({1})' } },
  wordShare: { symbol: "r_{2}({1})" },
  topicGamma: { symbol: "γ_{1}" },
  topicLambda: { symbol: "λ_{0}({1})" },
  lambdaTotal: { symbol: { en: '"total"(λ_{0})', zh: '"总和"(λ_{0})' } },
  topicDistance: { symbol: "H({0})" },
};

export const headings: Record<string, Heading> = {
  "lda-word": {
    en: "Document {0}, word {1}: {2}",
    zh: "第 {0} 篇文档的第 {1} 个词：{2}",
    notes: [
      {
        en: "Take it out of topic {3}. A topic's weight is (its words in this document + $α$) × (its count of this word + $β$) / (all its words + $Vβ$).",
        zh: "先把它从话题 {3} 中去掉。话题的权重 =（本文档中该话题的词数 + $α$）×（该话题中这个词的次数 + $β$）/（该话题的总词数 + $Vβ$）。",
      },
    ],
  },
  "lda-mixture-counts": { en: "The mixture of document {0}, from the counts", zh: "由计数估计第 {0} 篇文档的话题分布" },
  "lda-topic-counts": { en: "The words of topic {0}, from the counts", zh: "由计数估计话题 {0} 的词分布" },
  "lda-word-pulls": {
    en: "The weights of the words in topic {0}",
    zh: "话题 {0} 中各词的权重",
    notes: [
      {
        en: "The topic has a Dirichlet with the parameters $λ$, and $b$ is exp of the mean of ln $φ$ under it. $ψ$ is the digamma function.",
        zh: "该话题服从参数为 $λ$ 的狄利克雷分布，$b$ 是 ln $φ$ 在此分布下期望的指数。$ψ$ 是双伽马函数。",
      },
    ],
  },
  "lda-e-step": {
    en: "E step: document {0}",
    zh: "E 步：第 {0} 篇文档",
    notes: [
      {
        en: "The shares $r$ and the document's $γ$ are updated in turn. With the last $γ$, a word is shared in proportion to $a × b$.",
        zh: "份额 $r$ 与文档的 $γ$ 交替更新。得到最终的 $γ$ 后，每个词按 $a × b$ 的比例分给各话题。",
      },
    ],
  },
  "lda-m-step": {
    en: "M step: topic {0}",
    zh: "M 步：话题 {0}",
    notes: [
      {
        en: "$λ$ is a word's shares in all the documents, plus $β$.",
        zh: "$λ$ 是一个词在所有文档中的份额之和加上 $β$。",
      },
    ],
  },
  "lda-even-start": {
    en: "Document {0}: the start",
    zh: "第 {0} 篇文档：初始值",
    notes: [{ en: "Share the words evenly, and add $α$.", zh: "把词平均分给各话题，再加上 $α$。" }],
  },
  "lda-round": {
    en: "Document {0}, round {1}",
    zh: "第 {0} 篇文档，第 {1} 轮",
    notes: [
      {
        en: "A word is shared in proportion to $a × φ$, and the new $γ$ is a topic's shares plus $α$. $ψ$ is the digamma function.",
        zh: "每个词按 $a × φ$ 的比例分给各话题，新的 $γ$ 是话题所得份额之和加上 $α$。$ψ$ 是双伽马函数。",
      },
    ],
  },
  "lda-settled": { en: "Document {0}: its mixture, from the last $γ$", zh: "第 {0} 篇文档：由最终的 $γ$ 得到话题分布" },
  "lda-draws": {
    en: "Document {0}",
    zh: "第 {0} 篇文档",
    notes: [
      {
        en: "Its mixture is drawn from the Dirichlet prior. Each word draws a topic from the mixture, and is then drawn from that topic.",
        zh: "先从狄利克雷先验抽取话题分布。每个位置先按话题分布抽取话题，再从该话题中抽取词。",
      },
    ],
  },
  "lda-distances": { en: "The Hellinger distance to each document", zh: "到各文档的海林格距离" },
};

export const titles: Record<string, Words> = {
  "lda-gibbs": { en: "Latent Dirichlet allocation: Gibbs sampling", zh: "潜在狄利克雷分配：吉布斯采样" },
  "lda-variational": { en: "Latent Dirichlet allocation: variational EM", zh: "潜在狄利克雷分配：变分 EM 算法" },
  "lda-infer": { en: "The topics of a new document", zh: "新文档的话题" },
  "lda-similar": { en: "Similar documents", zh: "相似文档" },
  "lda-sample": { en: "Latent Dirichlet allocation: drawing documents", zh: "潜在狄利克雷分配：生成文档" },
};
