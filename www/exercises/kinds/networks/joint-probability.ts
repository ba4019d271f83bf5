import type { BayesNetModel, Trace, Variable } from "../../../../wasm/src/types.js";
import { conditionalTable } from "../../../elements/network/conditional-table.js";
import { netOf } from "../../../elements/network/net.js";
import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Given, type Input, type Kind, type Level, list, type Scenario, type Working } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { assignments, words as common, graphOf, inventFrom, listed } from "./family.js";

interface Question extends Input {
  /** Virtual evidence on the query: the probability of a report, given each of its states. */
  report?: number[];
}

const words = {
  task: {
    en: "Find the joint probability of each whole case that agrees with the evidence, and then P(e).",
    zh: "求与证据相符的每一种完整情形的联合概率，再求 P(e)。",
  },
  sigmoid: { en: "{0} is a sigmoid node", zh: "“{0}”是 S 形函数节点" },
  noisyOr: { en: "{0} is a noisy-OR node", zh: "“{0}”是噪声或节点" },
  bias: { en: "Bias", zh: "偏置" },
  weight: { en: "Weight", zh: "权重" },
  leak: { en: "Leak", zh: "泄漏" },
  strength: { en: "Strength", zh: "强度" },
  report: {
    en: "Also in e: an unsure report. λ = P(report | {0})",
    zh: "e 还包括一份不确定的报告，λ = P(报告 | {0})",
  },
  entries: { en: "Work out the entries for {0}", zh: "求“{0}”的条件概率" },
  sigmoidNote: { en: "z is the log-odds of yes against no.", zh: "z 是“是”对“否”的对数几率。" },
  noisyOrNote: {
    en: "The leak, and each parent that is yes, has its own chance of making it yes.",
    zh: "泄漏和每个取“是”的父节点，各自独立地以相应的概率使它取“是”。",
  },
  logitRule: { en: "z = bias + Σ (weight of each parent that is yes)", zh: "z = 偏置 + Σ 取“是”的父节点的权重" },
  sigmoidRule: { en: "P(yes) = 1 / (1 + exp(−z))", zh: "P(是) = 1 / (1 + exp(−z))" },
  noisyOrRule: {
    en: "P(no) = (1 − leak) × Π (1 − strength of each parent that is yes)",
    zh: "P(否) = (1 − 泄漏) × Π (1 − 取“是”的父节点的强度)",
  },
  multiply: { en: "Multiply out each case", zh: "求每种情形的联合概率" },
  add: { en: "Add up the cases", zh: "把各种情形相加" },
} satisfies Messages;

const inventTables = inventFrom({
  1: [
    ["chain", 3, "B", "AC"],
    ["funnel", 4, "C", "ABD"],
    ["diamond", 4, "A", "BCD"],
    ["kite", 4, "B", "ACD"],
  ],
  2: [
    ["funnel", 4, "A", "BCD"],
    ["diamond", 4, "B", "ACD"],
    ["kite", 4, "C", "ABD"],
  ],
  3: [
    ["funnel", 4, "A", "BD"],
    ["funnel", 4, "B", "CD"],
    ["diamond", 4, "B", "AD"],
    ["kite", 4, "C", "AD"],
  ],
});

/** A sigmoid or noisy-OR takes the second state to be "on", so yes must come second. */
const noFirst = ({ states, table, ...rest }: Variable): Variable => ({
  ...rest,
  states: states?.toReversed(),
  table: (table as number[][]).map((row) => row.toReversed()).reverse(),
});

function drawGate(dice: Dice, level: Level): Partial<Variable> {
  if (level === 2) return { sigmoid: { bias: -dice.pick([1, 1.5, 2]), weights: dice.several([0.5, 1, 2, 2.5, 3], 2) } };
  return { noisyOr: { leak: dice.pick([0.1, 0.2]), strengths: dice.several([0.4, 0.5, 0.6, 0.7, 0.8], 2) } };
}

function invent(dice: Dice, level: Level): Scenario<BayesNetModel, Question> {
  const { model, input, ...told } = inventTables(dice, level);
  const variables = model.variables.map(noFirst).map(({ table, ...rest }) => ({
    ...rest,
    ...(level > 1 && rest.parents?.length === 2 ? drawGate(dice, level) : { table }),
  }));
  const report = level === 3 ? { report: fromTenths([dice.between(1, 3), dice.between(6, 9)]) } : {};
  return { ...told, model: { ...model, variables }, input: { ...input, ...report } };
}

/** The steps of an enumeration as far as P(e), which is then the sum of the terms themselves. */
function upToEvidence(whole: Trace): Trace {
  const wanted = ["logit", "table", "term", "evidence"];
  const trace = keepSteps(whole, ({ kind }) => wanted.includes(kind), ["question", "posterior"]);
  const total = { kind: "evidence", about: [], first: trace.steps.length - 1 };
  return { ...trace, sections: [...trace.sections, total] };
}

function gateTable({ say }: Working<BayesNetModel, Question>, variable: Variable): Given | undefined {
  const { name, parents = [], sigmoid, noisyOr } = variable;
  const numbers = sigmoid ? [sigmoid.bias, ...sigmoid.weights] : noisyOr && [noisyOr.leak, ...noisyOr.strengths];
  if (!numbers) return undefined;
  const [caption, base, each] = sigmoid
    ? [words.sigmoid, words.bias, words.weight]
    : [words.noisyOr, words.leak, words.strength];
  return {
    type: "table",
    caption: say(caption, name),
    rows: [say(base), ...parents].map((row) => [row]),
    columns: [say(each)],
    entries: numbers.map((number) => [number ?? 0]),
  };
}

function givensOf(working: Working<BayesNetModel, Question>): Given[] {
  const { model, input, say } = working;
  const { query = "", evidence, report } = input;
  const { nodes } = netOf(model);
  const tables = nodes.map(
    (node, i): Given => gateTable(working, model.variables[i]) ?? { type: "table", ...conditionalTable(nodes, node) },
  );
  if (report) {
    const caption = say(words.report, query);
    tables.push({ type: "table", caption, rows: [[]], columns: nodes[0].states, entries: [report] });
  }
  return [graphOf(model, { evidence }), ...tables, ...listed(say(common.evidence), assignments(model, evidence))];
}

export const jointProbability: Kind<BayesNetModel, Question> = {
  title: { en: "The joint probability", zh: "联合概率" },
  idea: {
    en: "A whole case gives every variable a state. Its probability is a product with one entry for each variable: the row is its parents' states, and the column is its own. The probability of the evidence is the sum of the cases that agree with it.",
    zh: "一种完整的情形给每个变量都指定一个取值。它的概率是一个乘积，每个变量贡献一项：由父节点的取值定行，由自身的取值定列。证据的概率就是与证据相符的各种情形的概率之和。",
  },
  answers: "numbers",
  invent,
  async solve(pgm, { model, input: { query = "", evidence, report } }) {
    const likelihood = report && { [query]: report };
    const options = { query: [query], evidence, likelihood, method: "enumeration", explain: true } as const;
    const { trace, warnings } = await pgm.bnQuery(model, options);
    return { trace: upToEvidence(trace as Trace), warnings };
  },
  // At z = 0, a slip in its sign would not show.
  suits: ({ steps }) => allDifferent(numbersOf(steps("term"))) && !numbersOf(steps("logit")).includes(0),
  write(working) {
    const { model, trace, say, steps, formulasOf } = working;
    const gates = model.variables.filter(({ table }) => !table);
    const entries = gates.map(({ name, sigmoid }) => ({
      ...list(
        say(words.entries, name),
        trace.steps.filter(({ kind }) => kind === "logit" || kind === "table"),
      ),
      note: say(sigmoid ? words.sigmoidNote : words.noisyOrNote),
      formulas: (sigmoid ? [words.logitRule, words.sigmoidRule] : [words.noisyOrRule]).map((rule) => say(rule)),
    }));
    return {
      task: say(words.task),
      givens: givensOf(working),
      parts: [
        ...entries,
        { ...list(say(words.multiply), steps("term")), formulas: formulasOf(steps("term")[0]) },
        list(say(words.add), steps("evidence")),
      ],
    };
  },
};
