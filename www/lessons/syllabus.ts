import type { Words } from "../messages/words.js";

export interface Lesson {
  /** The name of its folder and of its page. Links to it must keep working. */
  slug: string;
  title: Words;
  /** Its exercises, easiest first. */
  kinds: readonly string[];
}

export interface Unit {
  title: Words;
  lessons: readonly Lesson[];
}

export const units: readonly Unit[] = [
  {
    title: { en: "Foundations", zh: "基础" },
    lessons: [
      {
        slug: "estimation",
        title: { en: "Estimating a probability", zh: "估计一个概率" },
        kinds: ["beta-update", "dirichlet-update", "normal-update"],
      },
      {
        slug: "markov-chains",
        title: { en: "Markov chains", zh: "马尔可夫链" },
        kinds: ["chain-steps", "stationary", "absorption"],
      },
      {
        slug: "bayesian-networks",
        title: { en: "Bayesian networks", zh: "贝叶斯网络" },
        kinds: ["parameter-count", "joint-probability", "bn-query"],
      },
      {
        slug: "independence",
        title: { en: "Independence", zh: "独立性" },
        kinds: ["d-separation", "markov-blanket", "equivalence-class"],
      },
      {
        slug: "naive-bayes",
        title: { en: "Naive Bayes", zh: "朴素贝叶斯" },
        kinds: ["naive-bayes-fit", "naive-bayes", "gaussian-naive-bayes"],
      },
    ],
  },
  {
    title: { en: "Sequences and fields", zh: "序列与随机场" },
    lessons: [
      {
        slug: "hmm-evaluation",
        title: { en: "HMM: evaluation", zh: "隐马尔可夫模型：概率计算" },
        kinds: ["forward", "backward", "filter", "smooth"],
      },
      {
        slug: "hmm-decoding",
        title: { en: "HMM: decoding", zh: "隐马尔可夫模型：解码" },
        kinds: ["path-probability", "viterbi", "log-viterbi"],
      },
      {
        slug: "hmm-learning",
        title: { en: "HMM: learning and beyond", zh: "隐马尔可夫模型：学习与扩展" },
        kinds: ["hmm-counts", "baum-welch", "kalman"],
      },
      {
        slug: "markov-random-fields",
        title: { en: "Markov random fields", zh: "马尔可夫随机场" },
        kinds: ["cliques", "moral-graph", "mrf-query", "icm-step"],
      },
      {
        slug: "crfs",
        title: { en: "Log-linear models and CRFs", zh: "对数线性模型与条件随机场" },
        kinds: ["softmax", "softmax-gradient", "crf-path"],
      },
    ],
  },
  {
    title: { en: "Inference", zh: "推断" },
    lessons: [
      {
        slug: "exact-inference",
        title: { en: "Exact inference", zh: "精确推断" },
        kinds: ["elimination", "sum-product", "fill-in"],
      },
      {
        slug: "sampling",
        title: { en: "Sampling", zh: "采样" },
        kinds: ["rejection", "importance", "metropolis-step", "gibbs-step"],
      },
      {
        slug: "variational-inference",
        title: { en: "Variational inference", zh: "变分推断" },
        kinds: ["kl-divergence", "mean-field"],
      },
    ],
  },
  {
    title: { en: "Learning", zh: "学习" },
    lessons: [
      {
        slug: "em",
        title: { en: "The EM algorithm", zh: "EM 算法" },
        kinds: ["k-means", "mixture-em", "missing-value-em"],
      },
      {
        slug: "learning-networks",
        title: { en: "Learning networks", zh: "贝叶斯网络的学习" },
        kinds: ["table-counts", "bic-score", "independence-test"],
      },
      { slug: "topic-models", title: { en: "Topic models", zh: "话题模型" }, kinds: ["lda-estimates", "lda-gibbs"] },
    ],
  },
];

export const lessons: readonly Lesson[] = units.flatMap((unit) => unit.lessons);
