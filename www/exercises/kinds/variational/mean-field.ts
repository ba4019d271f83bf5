import type { MarkovNetModel, Trace, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { fromTenths } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Input, type Kind, type Level, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { drawField, type FieldPlan, fieldGivens } from "../fields/family.js";

interface Sweep extends Input {
  /** The first q of each unobserved variable, in the model's order. */
  start: number[][];
}

const plans: Record<Level, readonly FieldPlan[]> = {
  1: [["AB", "", ""]],
  2: [
    ["AB BC", "", ""],
    ["AB AC", "", ""],
  ],
  3: [
    ["AB BC", "", "C"],
    ["AB AC", "", "C"],
    ["AB BC AC", "", "C"],
  ],
};

const BOUND = ["expectedFactor", "fieldEntropy", "elbo"];

const words = {
  task: {
    en: "Make one sweep of mean field, in the order {0}. Each update uses the newest q of the other variables. Use natural logarithms.",
    zh: "按 {0} 的顺序做一轮平均场更新。每次更新都使用其他变量最新的 q。使用自然对数。",
  },
  comma: { en: ", ", zh: "、" },
  start: { en: "The start, q₀", zh: "初始分布 q₀" },
  update: { en: "Update {0}", zh: "更新“{0}”" },
  updateNote: {
    en: "s adds up the expected logarithms of the potentials that hold the variable. Z normalises exp(s).",
    zh: "对含有该变量的各个势函数，求其对数的期望，相加得到 s。Z 是 exp(s) 的归一化常数。",
  },
  scoreRule: { en: "s(x) = Σ q(neighbour) × ln φ(x, neighbour)", zh: "s(x) = Σ q(邻居) × ln φ(x, 邻居)" },
  bound: { en: "Find the ELBO after the sweep", zh: "求这一轮之后的 ELBO" },
  boundNote: {
    en: "Uᵢ is the expected logarithm of φᵢ under the new q, and H is a variable's entropy.",
    zh: "Uᵢ 是 φᵢ 的对数在新的 q 下的期望，H 是变量的熵。",
  },
} satisfies Messages;

const unobserved = ({ variables }: MarkovNetModel, { evidence = {} }: Input) =>
  variables.map(({ name }) => name).filter((name) => !Object.hasOwn(evidence, name));

export const meanField: Kind<MarkovNetModel, Sweep> = {
  title: { en: "Mean-field updates", zh: "平均场更新" },
  idea: {
    en: "For each state of the variable, average the logarithm of each of its potentials over the neighbour's q, and add these up. An observed neighbour has all its weight on one state. Then take exp, and normalise. The logarithm comes first, and the average second.",
    zh: "对变量的每个取值，把它的每个势函数取对数，按邻居的 q 求平均，再相加。已观测的邻居，其概率全部集中在一个取值上。然后取指数并归一化。注意是先取对数，后求平均。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { input, ...field } = drawField(dice, plans[level]);
    const firsts = dice.several([1, 2, 3, 4, 6, 7, 8, 9], unobserved(field.model, input).length);
    const start = firsts.map((tenths) => fromTenths([tenths, 10 - tenths]));
    return { ...field, input: { evidence: input.evidence, start } };
  },
  async solve(pgm, { model, input }) {
    const { evidence = {} } = input;
    const start = Object.fromEntries(unobserved(model, input).map((name, i) => [name, input.start[i]]));
    const { trace } = await pgm.mrfQuery(model, {
      evidence,
      start,
      method: "mean-field",
      iterations: 1,
      explain: true,
    });
    const asksBound = Object.keys(evidence).length > 0;
    const isWanted = ({ kind, indexes }: TraceStep) =>
      BOUND.includes(kind) ? asksBound && indexes[0] === "1" : ["q", "expectedLog", "fieldTotal"].includes(kind);
    // The warnings would only say that one sweep has not converged.
    return { trace: keepSteps(trace as Trace, isWanted), warnings: [] };
  },
  suits: ({ steps }) =>
    allDifferent(numbersOf(steps("expectedLog"))) && numbersOf(steps("q")).every((q) => Math.abs(q - 0.5) > 0.02),
  write(working) {
    const { model, input, say, steps } = working;
    const names = unobserved(model, input);
    const updates = names.map((name, i) => {
      const cells = (kind: string) => steps(kind, 1).filter(({ indexes }) => indexes[1].startsWith(`${name}=`));
      return {
        ...list(say(words.update, name), cells("expectedLog"), [...steps("fieldTotal", 1, name), ...cells("q")]),
        ...(i === 0 && { note: say(words.updateNote), formulas: [say(words.scoreRule), "q₁(x) = exp(s(x)) / Z"] }),
      };
    });
    const bound = {
      ...list(say(words.bound), ...BOUND.map((kind) => steps(kind))),
      note: say(words.boundNote),
      formulas: ["H = −Σ q × ln q", "ELBO = Σ U + Σ H"],
    };
    const { states = [] } = model.variables[0];
    const rows = names.map((name) => [name]);
    return {
      task: say(words.task, names.join(say(words.comma))),
      givens: [
        ...fieldGivens(working),
        { type: "table", caption: say(words.start), rows, columns: [...states], entries: input.start },
      ],
      parts: steps("elbo").length > 0 ? [...updates, bound] : updates,
    };
  },
};
