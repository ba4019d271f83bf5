import type { BayesNetModel } from "../../../../wasm/src/types.js";
import { entry } from "../../../elements/network/net.js";
import { type Kind, list } from "../../kind.js";
import { refusal } from "../../refusals.js";
import {
  assignments,
  completeQuestion,
  drawWorld,
  inventFrom,
  listed,
  networkGivens,
  words,
} from "../networks/family.js";
import { firstDraw, outcomeOf } from "./first-draw.js";

/** How far the random number stays from where the outcome would change. */
const CLEARANCE = 0.025;

const task = { en: "Take one step of Gibbs sampling: draw {0} afresh.", zh: "执行一步吉布斯采样：对“{0}”重新采样。" };
const present = { en: "Current state", zh: "当前状态" };
const random = { en: "Random number", zh: "随机数" };
const blanket = { en: "Find the Markov blanket", zh: "找出马尔可夫毯" };
const weigh = { en: "Weigh each state", zh: "求各取值的权重" };
const weighNote = { en: "Use only the tables that mention {0}.", zh: "只用含有“{0}”的概率表。" };
// The trace's own formula would name the blanket, which is asked for.
const weighRule = {
  en: "w({0}) = P({0} | its parents) × Π P(child | the child's parents)",
  zh: "w({0}) = P({0} | 它的父节点) × Π P(子节点 | 该子节点的父节点)",
};
const totalNote = { en: "Z is the total of the weights.", zh: "Z 是各权重之和。" };
const draw = { en: "Draw", zh: "抽取新的取值" };
const drawNote = {
  en: "Add up the probabilities in the order above, and take the first state at which the sum passes u.",
  zh: "按上面的顺序累加各取值的概率，取累加值首次超过 u 的那个取值。",
};

export const gibbsStep: Kind<BayesNetModel> = {
  title: { en: "A step of Gibbs sampling", zh: "吉布斯采样的一步" },
  idea: {
    en: "A variable's Markov blanket is its parents, its children, and their other parents. Hold those at their current states. The weight of a state is its own table's entry, times one entry from each child's table.",
    zh: "一个变量的马尔可夫毯由它的父节点、子节点以及子节点的其他父节点组成。把它们固定在当前取值上。某个取值的权重，等于该变量自己表中的那一项，乘以每个子节点表中的相应一项。",
  },
  modelType: "bayes-net",
  settings: ["query", "evidence", "current", "uniform"],
  invent: inventFrom({
    1: [
      ["chain", 4, "B", "D"],
      ["chain", 4, "C", "A"],
      ["chain", 5, "C", "E"],
    ],
    2: [
      ["diamond", 5, "B", "E"],
      ["diamond", 5, "C", "E"],
      ["funnel", 5, "A", "D"],
      ["kite", 6, "D", "E"],
    ],
    3: [
      ["kite", 6, "B", "F"],
      ["kite", 6, "B", "EF"],
      ["funnel", 5, "C", "E"],
    ],
  }),
  async complete(dice, _level, problem, pgm) {
    const { current, uniform = dice.between(5, 95) / 100 } = problem.input;
    if (!(uniform > 0 && uniform < 1)) throw refusal("badUniform", "uniform", uniform);
    const question = await completeQuestion(pgm, dice, current ? 0 : 1, problem);
    const world = await drawWorld(pgm, dice, problem.model, { ...question.evidence, ...current });
    const free = world.filter(([name]) => entry(question.evidence, name) === undefined);
    return { ...question, current: { ...Object.fromEntries(free), ...current }, uniform };
  },
  solve: firstDraw,
  async suits({ input: { uniform = 0 }, trace }, pgm) {
    return (await outcomeOf(pgm, trace, uniform - CLEARANCE)) === (await outcomeOf(pgm, trace, uniform + CLEARANCE));
  },
  write(working) {
    const { model, input, say, steps } = working;
    const { query = "", current, uniform } = input;
    return {
      task: say(task, query),
      givens: [
        ...networkGivens(working),
        ...listed(say(present), assignments(model, current)),
        ...listed(say(random), [`u = ${uniform}`]),
      ],
      parts: [
        list(say(blanket), steps("blanket")),
        { ...list(say(weigh), steps("weight")), note: say(weighNote, query), formulas: [say(weighRule, query)] },
        { ...list(say(words.normalise), [...steps("total"), ...steps("conditional")]), note: say(totalNote) },
        { ...list(say(draw), steps("draw")), note: say(drawNote) },
      ],
    };
  },
};
