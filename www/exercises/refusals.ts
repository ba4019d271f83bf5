import { Mistake } from "../elements/base/problems.js";
import type { Messages } from "../messages/words.js";

const tooLarge = {
  manyCells: {
    en: "This exercise would have {0} cells to fill in, and the limit is {1}. Use a smaller model or a shorter question.",
    zh: "这道题需要填 {0} 个空，上限是 {1} 个。请换用较小的模型或较短的问题。",
  },
  manyNumbers: {
    en: "The model has {0} numbers, and an exercise can show {1}. Use a smaller model.",
    zh: "模型中有 {0} 个数，而一道题最多能列出 {1} 个。请换用较小的模型。",
  },
} satisfies Messages;

const invalid = {
  wrongModel: {
    en: 'The kind "{0}" needs a model of type "{1}", and this one is "{2}". Change the kind or the model.',
    zh: "“{0}”题型需要“{1}”类型的模型，而这个模型是“{2}”类型。请更换题型或模型。",
  },
  notWhole: {
    en: '{0} is "{1}". Use a whole number from {2} to {3}.',
    zh: "{0} 的值是“{1}”。请使用 {2} 到 {3} 之间的整数。",
  },
  needsModel: {
    en: "{0} can only be set on a model of your own. Give a model, or leave {0} out.",
    zh: "只有使用自己的模型时才能设置 {0}。请提供模型，或去掉 {0}。",
  },
  takesNoModel: {
    en: 'The kind "{0}" draws its own numbers, and takes no model. Leave the model out.',
    zh: "“{0}”题型自行生成数据，不接受自定义模型。请去掉模型。",
  },
  notUsed: { en: 'The kind "{0}" does not use {1}. Leave it out.', zh: "“{0}”题型用不到 {1}，请去掉它。" },
  noObservations: {
    en: "There are no observations. Give some, or leave observations out to have them drawn.",
    zh: "观测序列为空。请给出观测，或去掉 observations 以便随机生成。",
  },
  allObserved: {
    en: "Every variable is observed, so there is nothing to ask. Remove some evidence.",
    zh: "所有变量都已观测，没有可求的了。请去掉一些证据。",
  },
  queryFixed: {
    en: '"{0}" can have only one state here, so there is nothing to ask. Change the query or the evidence.',
    zh: "“{0}”在这里只有一种可能的取值，没有可求的了。请修改查询变量或证据。",
  },
  badUniform: {
    en: 'uniform is "{0}". Use a number above 0 and below 1.',
    zh: "uniform 的值是“{0}”。请使用大于 0 且小于 1 的数。",
  },
} satisfies Messages;

const refusals = { ...tooLarge, ...invalid };

/** Why an exercise cannot be set. */
export function refusal(key: keyof typeof refusals, path: string, ...values: unknown[]): Mistake {
  const code = key in tooLarge ? "TOO_LARGE" : key === "wrongModel" ? "INVALID_MODEL" : "INVALID_INPUT";
  return new Mistake(code, path, refusals[key], values.map(String));
}

export function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw refusal("notWhole", name, name, value, least, most);
}
