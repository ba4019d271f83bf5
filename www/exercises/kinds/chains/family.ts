/** What the exercises on Markov chains share. */
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import type { Given, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";

export interface Chain {
  type: "markov-chain";
  states: string[];
  initial?: number[];
  transition: number[][];
}

/** A seed picks by position, so version 1 can gain, lose or reorder none. */
const stories = [
  {
    text: { en: "Each day's weather depends only on that of the day before.", zh: "每天的天气只与前一天的天气有关。" },
    states: ["Sunny 晴天", "Cloudy 阴天", "Rainy 雨天"],
  },
  {
    text: {
      en: "A shared bicycle is ridden once a day, and left at one of a few stands.",
      zh: "一辆共享单车每天被骑一次，然后停在某个停车点。",
    },
    states: ["Station 车站", "Market 市场", "Campus 校园"],
  },
  {
    text: { en: "A cat chooses a room once an hour.", zh: "一只猫每小时选一次待在哪个房间。" },
    states: ["Kitchen 厨房", "Hall 客厅", "Bedroom 卧室"],
  },
  {
    text: {
      en: "A student's lunch depends only on the lunch of the day before.",
      zh: "一名学生午餐吃什么，只与前一天的午餐有关。",
    },
    states: ["Rice 米饭", "Noodles 面条", "Dumplings 饺子"],
  },
];

const words = {
  transition: { en: "Transition, T (row to column)", zh: "转移概率 T（从行到列）" },
} satisfies Messages;

/** Tells a story of a chain with these numbers. */
export function told(dice: Dice, numbers: Pick<Chain, "initial" | "transition">) {
  const story = dice.pick(stories);
  const names = story.states.slice(0, numbers.transition.length).map(bothNames);
  const model: Chain = { type: "markov-chain", states: names.map(({ en }) => en), ...numbers };
  return { story: story.text, chinese: chineseOf(names), model };
}

export function transitionTable({ model, say }: Pick<Working<Chain>, "model" | "say">): Given {
  return {
    type: "table",
    caption: say(words.transition),
    rows: model.states.map((state) => [state]),
    columns: model.states,
    entries: model.transition,
  };
}

/** Two states, which are left with different chances, in twentieths. */
export function drawPair(dice: Dice): number[][] {
  const [out, back] = dice.until(
    () => [dice.between(1, 18), dice.between(1, 18)],
    ([a, b]) => a !== b && a + b !== 20,
  );
  return [
    [(20 - out) / 20, out / 20],
    [back / 20, (20 - back) / 20],
  ];
}
