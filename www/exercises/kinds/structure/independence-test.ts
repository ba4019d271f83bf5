import type { Trace, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { countsGiven, drawCounts, drawStory, type Records, tableOf } from "./records.js";

const plans = {
  1: { roles: ["cause", "effect"], test: "chi-square" },
  2: { roles: ["group", "effect"], test: "g" },
  3: { roles: ["otherCause", "cause", "effect"], test: "g" },
} as const;

const ALPHA = 0.05;
/** The upper 5% points of χ², for 1 to 4 degrees of freedom. */
const CRITICAL = [3.84, 5.99, 7.81, 9.49];
/** The usual condition for trusting the χ² distribution. */
const LEAST_EXPECTED = 5;

const words = {
  "chi-square": {
    en: "Use Pearson's χ² test, with no correction for continuity, to judge whether {0} and {1} are independent.",
    zh: "用皮尔逊 χ² 检验（不作连续性校正）判断“{0}”与“{1}”是否独立。",
  },
  g: {
    en: "Use the G test, with natural logarithms, to judge whether {0} and {1} are independent.",
    zh: "用 G 检验判断“{0}”与“{1}”是否独立。使用自然对数。",
  },
  conditional: {
    en: "Use the G test, with natural logarithms, to judge whether {0} and {1} are independent given {2}.",
    zh: "用 G 检验判断：给定“{2}”时，“{0}”与“{1}”是否条件独立。使用自然对数。",
  },
  critical: { en: "Critical values at the 5% level", zh: "显著性水平 5% 的临界值" },
  freedom: { en: "df", zh: "自由度" },
  cells: { en: "Compare each count with what independence expects", zh: "比较各观测频数与独立时的期望频数" },
  cellsNote: {
    en: "E is the expected count. With O for the observed count, a cell's term is {0}.",
    zh: "E 是期望频数。记观测频数为 O，一个单元格贡献的项是 {0}。",
  },
  expectedRule: { en: "E = row total × column total / total", zh: "E = 行合计 × 列合计 / 总数" },
  withinRule: { en: "Take all three totals within one state of {0}.", zh: "三个合计都只在“{0}”的同一取值内计算。" },
  decide: { en: "Decide", zh: "作出判断" },
  decideNote: {
    en: "df is the number of degrees of freedom. Answer yes if the test does not reject independence.",
    zh: "如果检验没有拒绝独立性假设，就回答“是”。",
  },
  sumRule: { en: "statistic = {0}Σ term", zh: "统计量 = {0}Σ 项" },
  freedomRule: { en: "df = (rows − 1) × (columns − 1)", zh: "自由度 = (行数 − 1) × (列数 − 1)" },
  strataRule: {
    en: "df = (rows − 1) × (columns − 1), added over the states of {0}",
    zh: "自由度 = (行数 − 1) × (列数 − 1)，再对“{0}”的各个取值求和",
  },
} satisfies Messages;

interface Test {
  /** The last two columns are tested, given any before them. */
  records: Records;
  test: "g" | "chi-square";
}

function rolesIn({ columns }: Records) {
  const [x, y] = columns.slice(-2);
  return { x, y, given: columns.slice(0, -2) };
}

/** The verdict of the engine's p-value, written as a reader with a table reaches it: from their own statistic. */
function verdictStep(trace: Trace, indexes: string[], df: number, pValue: number): TraceStep {
  const { id, value } = trace.steps.find(({ kind }) => kind === "testStatistic") as TraceStep;
  return {
    id: `pairIndependent[${indexes.join("][")}]`,
    kind: "pairIndependent",
    indexes,
    value: pValue > ALPHA ? "yes" : "no",
    expression: {
      op: "below",
      role: "truth",
      labels: ["yes", "no"],
      args: [
        { op: "step", id, value },
        { op: "given", value: CRITICAL[df - 1] },
      ],
    },
  };
}

export const independenceTest: Kind<null, Test> = {
  title: { en: "A test of independence", zh: "独立性检验" },
  idea: {
    en: "If two variables were independent, every row of their table would be split in the same proportions. The statistic measures how far the counts are from that. Independence is rejected if it is above the critical value.",
    zh: "如果两个变量独立，列联表的每一行都应按相同的比例分配。统计量衡量实际频数与此相差多远；它超过临界值，就拒绝独立性假设。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { roles, test } = plans[level];
    const { told, columns } = drawStory(dice, roles);
    return { ...told, model: null, input: { records: drawCounts(dice, columns, 2, level === 3 ? 40 : 25), test } };
  },
  async solve(pgm, { input: { records, test } }) {
    const { x, y, given } = rolesIn(records);
    const result = await pgm.independenceTest(tableOf(records), { x, y, given, test, explain: true });
    const trace = result.trace as Trace;
    const verdict = verdictStep(trace, [x, y, given[0] ?? "∅"], result.df, result.pValue);
    return { trace: { ...trace, steps: [...trace.steps, verdict] }, warnings: result.warnings };
  },
  suits: ({ steps }) =>
    numbersOf(steps("independentCount")).every((count) => count >= LEAST_EXPECTED) &&
    allDifferent(numbersOf(steps("cellTerm"))) &&
    numbersOf(steps("cellTerm")).every((term) => Math.abs(term) > 0.05) &&
    // Rounding the terms must not change the verdict.
    numbersOf(steps("testP")).every((p) => (p > 0.0001 && p < 0.03) || (p > 0.08 && p < 0.7)),
  write(working) {
    const { input, say, steps } = working;
    const { records, test } = input;
    const { x, y, given } = rolesIn(records);
    const lines = steps("independentCount").map((step) => [step, ...steps("cellTerm", ...step.indexes)]);
    const verdict = ["testStatistic", "testDf", "pairIndependent"].flatMap((kind) => steps(kind));
    return {
      task: say(given.length > 0 ? words.conditional : words[test], x, y, ...given),
      givens: [
        countsGiven(working, records),
        {
          type: "table",
          caption: say(words.critical),
          corner: [say(words.freedom)],
          rows: CRITICAL.map((_, i) => [String(i + 1)]),
          columns: ["χ²"],
          entries: CRITICAL.map((value) => [value]),
        },
      ],
      parts: [
        {
          ...list(say(words.cells), ...lines),
          note: say(words.cellsNote, test === "g" ? "O ln(O / E)" : "(O − E)² / E"),
          formulas: [say(words.expectedRule), ...given.map((name) => say(words.withinRule, name))],
        },
        {
          ...list(say(words.decide), verdict),
          note: say(words.decideNote),
          formulas: [
            say(words.sumRule, test === "g" ? "2 × " : ""),
            say(given.length > 0 ? words.strataRule : words.freedomRule, ...given),
          ],
        },
      ],
    };
  },
};
