/** The models that the workbench offers: the elements' examples, and a small one of each other type. */
import { literal } from "../../../wasm/src/text/literal.js";
import type { Language, Model } from "../../../wasm/src/types.js";
import { type Example, localModel } from "../../examples/example.js";
import { examples } from "../../examples/index.js";

type Offer = Omit<Example, "credit">;

const others: Record<string, Offer> = {
  spells: {
    title: { en: "Wet and dry spells", zh: "连阴与连晴" },
    chinese: { Wet: "阴雨", Dry: "晴朗", Umbrella: "带伞", None: "没带伞" },
    model: {
      type: "hsmm",
      states: ["Wet", "Dry"],
      symbols: ["Umbrella", "None"],
      transition: [
        [0, 1],
        [1, 0],
      ],
      emission: [
        [0.9, 0.1],
        [0.2, 0.8],
      ],
      durations: [
        [0.3, 0.5, 0.2],
        [0.1, 0.9],
      ],
    },
  },
  drift: {
    title: { en: "A drifting level", zh: "漂移的水位" },
    chinese: {},
    model: {
      type: "linear-gaussian",
      initialMean: 10,
      initialCovariance: 4,
      transition: 1,
      transitionNoise: 1,
      emission: 1,
      emissionNoise: 2,
    },
  },
  tags: {
    title: { en: "Nouns and verbs", zh: "名词与动词" },
    chinese: { Noun: "名词", Verb: "动词" },
    model: {
      type: "crf",
      states: ["Noun", "Verb"],
      template: ["token"],
      transition: [
        [0, 1],
        [1, 0],
      ],
      weights: { "token=fish": [1, 0.5], "token=swim": [0, 1] },
    },
  },
  melons: {
    title: { en: "Ripe melons", zh: "挑西瓜" },
    chinese: { Ripe: "熟", Unripe: "生", Sound: "敲声", dull: "沉闷", ringing: "清脆", Weight: "重量" },
    model: {
      type: "naive-bayes",
      classes: ["Ripe", "Unripe"],
      prior: [0.6, 0.4],
      features: [
        {
          name: "Sound",
          family: "categorical",
          values: ["dull", "ringing"],
          table: [
            [0.8, 0.2],
            [0.3, 0.7],
          ],
        },
        { name: "Weight", family: "gaussian", means: [5, 4], variances: [1, 1] },
      ],
    },
  },
  exam: {
    title: { en: "Passing an exam", zh: "能否及格" },
    chinese: { Fail: "不及格", Pass: "及格", Hours: "复习时长" },
    model: {
      type: "log-linear",
      classes: ["Fail", "Pass"],
      intercepts: [0, -2],
      features: [{ name: "Hours", weights: [0, 0.8] }],
    },
  },
  clusters: {
    title: { en: "Two clusters", zh: "两个簇" },
    chinese: {},
    model: {
      type: "gaussian-mixture",
      weights: [0.4, 0.6],
      means: [
        [0, 0],
        [4, 2],
      ],
      covariances: [
        [
          [1, 0.5],
          [0.5, 1],
        ],
        [
          [2, 0],
          [0, 0.5],
        ],
      ],
    },
  },
  topics: {
    title: { en: "Two topics", zh: "两个话题" },
    chinese: { goal: "射门", team: "球队", wind: "大风", rain: "下雨" },
    model: {
      type: "lda",
      words: ["goal", "team", "wind", "rain"],
      alpha: 0.5,
      topicWords: [
        [0.5, 0.4, 0.1, 0],
        [0, 0, 0.4, 0.6],
      ],
    },
  },
};

export const offers: readonly Offer[] = Object.values({ ...examples, ...others });

export const offerOf = (types: readonly Model["type"][]) =>
  offers.find(({ model }) => types.includes(model.type)) as Offer;

export const textOf = (offer: Offer, language: Language) =>
  literal(localModel(offer as Example, offer.model, language), "json");
