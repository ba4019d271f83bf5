import type { BayesNetModel } from "../../../../wasm/src/types.js";
import { type Kind, list } from "../../kind.js";
import { conclusion, exactFamily, exactGivens, inventFrom, posteriorOf } from "./family.js";

const task = { en: "Find {0} by enumeration.", zh: "用枚举法求 {0}。" };
const multiply = { en: "Multiply out each case", zh: "求每种情形的联合概率" };
const add = { en: "Add up the cases for each state of {0}", zh: "按“{0}”的取值分别求和" };
const alone = { en: "Multiply out each state of {0}", zh: "求“{0}”各取值的联合概率" };

export const bnQuery: Kind<BayesNetModel> = {
  ...exactFamily,
  title: { en: "Inference by enumeration", zh: "枚举推断" },
  idea: {
    en: "The probability of a whole case is a product, with one entry from each variable's table. Keep the evidence fixed, add the cases that share a state of the query, and divide by the total.",
    zh: "一种情形的联合概率是一个乘积，从每个变量的概率表中各取一项。固定证据，把查询变量取值相同的情形相加，再除以总和。",
  },
  invent: inventFrom({
    1: [
      ["chain", 3, "A", "C"],
      ["funnel", 3, "A", "C"],
      ["funnel", 3, "B", "C"],
      ["diamond", 3, "B", "C"],
    ],
    2: [
      ["funnel", 4, "A", "BD"],
      ["diamond", 4, "B", "AD"],
      ["diamond", 4, "A", "CD"],
      ["kite", 4, "C", "AD"],
    ],
    3: [
      ["funnel", 5, "A", "DE"],
      ["diamond", 5, "B", "AE"],
      ["kite", 6, "A", "DE"],
      ["kite", 6, "C", "DE"],
    ],
  }),
  solve: (pgm, { model, input: { query = "", evidence } }) =>
    pgm.bnQuery(model, { query: [query], evidence, method: "enumeration", explain: true }),
  write(working) {
    const { input, say, steps, formulasOf } = working;
    const terms = steps("term");
    const cases = { ...list(say(multiply), terms), formulas: formulasOf(terms[0]) };
    const query = input.query ?? "";
    return {
      task: say(task, posteriorOf(working)),
      givens: exactGivens(working),
      parts:
        terms.length > steps("unnormalised").length
          ? [cases, ...conclusion(working, say(add, query))]
          : conclusion(working, say(alone, query)).map((part, i) =>
              i > 0 ? part : { ...part, formulas: cases.formulas },
            ),
    };
  },
};
