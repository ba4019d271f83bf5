import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import { leadingTo } from "../../keep-steps.js";
import { type Kind, type Level, list } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { type Chain, transitionTable } from "./family.js";

const stories = [
  {
    text: {
      en: "A paper is sent to a journal. Each month it may move on, until it is accepted or rejected.",
      zh: "一篇论文投给了期刊，每个月它的状态都可能变化，直到被录用或被退稿。",
    },
    ends: ["Accepted 录用", "Rejected 退稿"],
    stages: ["Review 外审", "Revision 修改", "Appeal 申诉"],
  },
  {
    text: {
      en: "A mouse moves about a maze once a minute, until it finds the cheese or a trap.",
      zh: "一只老鼠在迷宫里每分钟移动一次，直到找到奶酪或掉进陷阱。",
    },
    ends: ["Cheese 奶酪", "Trap 陷阱"],
    stages: ["Hall 大厅", "Tunnel 通道", "Cellar 地窖"],
  },
  {
    text: {
      en: "A visitor clicks around an online shop, until they either buy or leave.",
      zh: "一位访客在网店里不断点击，直到下单或离开。",
    },
    ends: ["Bought 下单", "Left 离开"],
    stages: ["Basket 购物车", "Product 商品页", "Search 搜索页"],
  },
];

const words = {
  task: {
    en: "From each state that is not absorbing, find the probability of ending in {0}, and the mean number of steps until the chain is absorbed at either end.",
    zh: "从每个非吸收态出发，求最终到达“{0}”的概率，以及到被任一吸收态吸收为止的平均步数。",
  },
  chances: { en: "Find where it ends", zh: "求吸收概率" },
  chancesNote: {
    en: "Write one equation for each starting state, and solve them together.",
    zh: "对每个出发状态列一个方程，再联立求解。",
  },
  times: { en: "Find how long it takes", zh: "求平均吸收时间" },
} satisfies Messages;

/** The rows of the stages. Their columns are the stages, and then the two ends. */
function drawRows(dice: Dice, level: Level): number[][] {
  if (level === 1) {
    const [good, bad] = [dice.between(5, 40), dice.between(5, 40)];
    return [[(100 - good - bad) / 100, good / 100, bad / 100]];
  }
  const [[a, b, c], [d, e, f]] = [dice.tenths(3), dice.tenths(3)];
  if (level === 2)
    return [
      [a, b, c, 0],
      [d, e, 0, f],
    ].map(fromTenths);
  const [left, right] = dice.tenths(2);
  return [
    [a, b, 0, c, 0],
    [left, 0, right, 0, 0],
    [0, d, e, 0, f],
  ].map(fromTenths);
}

export const absorption: Kind<Chain, object> = {
  title: { en: "Absorbing states", zh: "吸收态" },
  idea: {
    en: "Look one step ahead. The chance of an ending from here is the average of its chances from wherever the first move leads: 1 at that ending, and 0 at the other. The mean time is 1, for the first move, plus the average of the times that are then left.",
    zh: "只向前看一步。从当前状态到达某个结局的概率，等于第一步所到各状态的相应概率的加权平均，其中该结局处为 1，另一结局处为 0。平均时间则是第一步所用的 1，加上此后剩余时间的加权平均。",
  },
  answers: "numbers",
  invent(dice, level) {
    const story = dice.pick(stories);
    const names = [...story.stages.slice(0, level), ...story.ends].map(bothNames);
    const ends = [level, level + 1].map((end) => names.map((_, j) => Number(j === end)));
    const model: Chain = {
      type: "markov-chain",
      states: names.map(({ en }) => en),
      transition: [...drawRows(dice, level), ...ends],
    };
    return { story: story.text, chinese: chineseOf(names), model, input: {} };
  },
  solve: async (pgm, { model }) =>
    leadingTo(
      await pgm.absorption(model, { explain: true }),
      ({ kind, indexes }) => kind === "absorptionTime" || (kind === "absorbed" && indexes[1] === model.states.at(-2)),
    ),
  suits: ({ steps }) => allDifferent([0.5, ...numbersOf([...steps("absorbed"), ...steps("absorptionTime")])]),
  write(working) {
    const { model, say, steps } = working;
    return {
      task: say(words.task, model.states.at(-2) as string),
      givens: [transitionTable(working)],
      parts: [
        {
          ...list(say(words.chances), steps("absorbed")),
          note: say(words.chancesNote),
          formulas: ["h(i) = Σⱼ T(i → j) h(j)"],
        },
        { ...list(say(words.times), steps("absorptionTime")), formulas: ["t(i) = 1 + Σⱼ T(i → j) t(j)"] },
      ],
    };
  },
};
