import type { BayesNetModel } from "../../../../wasm/src/types.js";
import { type Kind, list } from "../../kind.js";
import { conclusion, exactFamily, exactGivens, inventFrom, listed, posteriorOf } from "../networks/family.js";

const task = { en: "Find {0} by variable elimination.", zh: "用变量消元法求 {0}。" };
const orderLabel = { en: "Order of elimination", zh: "消元顺序" };
const sumOut = { en: "Sum out {0}", zh: "消去“{0}”" };
const multiply = { en: "Multiply the factors that are left", zh: "把剩下的因子相乘" };

export const elimination: Kind<BayesNetModel> = {
  ...exactFamily,
  title: { en: "Variable elimination", zh: "变量消元法" },
  idea: {
    en: "Fix the evidence in every table. To sum a variable out, multiply all the factors that mention it, and add over its states. The new factor, τ, takes their place.",
    zh: "先把证据代入各张概率表。消去一个变量时，把所有含有它的因子相乘，再对它的各个取值求和。得到的新因子 τ 取代这些因子。",
  },
  // At levels 1 and 2 only one order adds no edge, so the engine's way of breaking ties has no say.
  invent: inventFrom({
    1: [
      ["chain", 4, "A", "D"],
      ["chain", 4, "C", "D"],
      ["kite", 5, "A", "CDE"],
    ],
    2: [
      ["chain", 5, "A", "E"],
      ["chain", 5, "D", "E"],
      ["diamond", 5, "D", "BE"],
      ["kite", 6, "A", "CF"],
    ],
    3: [
      ["diamond", 5, "A", "E"],
      ["funnel", 5, "A", "DE"],
      ["kite", 6, "C", "EF"],
    ],
  }),
  solve: (pgm, { model, input: { query = "", evidence } }) =>
    pgm.bnQuery(model, { query: [query], evidence, method: "variable-elimination", explain: true }),
  write(working) {
    const { say, steps, formulasOf } = working;
    const order = steps("order").flatMap(({ value }) => value as string[]);
    const factors = order.map((name, i) => ({
      ...list(say(sumOut, name), steps("tau", i + 1)),
      formulas: formulasOf(steps("tau", i + 1)[0]),
    }));
    return {
      task: say(task, posteriorOf(working)),
      givens: [...exactGivens(working), ...listed(say(orderLabel), order)],
      parts: [...factors, ...conclusion(working, say(multiply))],
    };
  },
};
