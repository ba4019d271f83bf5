import type { BayesNetModel, Trace } from "../../../../wasm/src/types.js";
import { conditionalTable } from "../../../elements/network/conditional-table.js";
import { netOf } from "../../../elements/network/net.js";
import type { Messages } from "../../../messages/words.js";
import { subscript } from "../../../views/subscript.js";
import { fromTenths } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Given, type Kind, list } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { graphGiven, ownerOf, type Records, rowsGiven, tableLines, tableOf } from "../structure/records.js";

const answers = ["yes 是", "no 否"].map(bothNames);
const CELLS: Record<string, string | null> = { y: "yes", n: "no", "?": null };

/** A row has a letter for each variable. One of `gaps` joins the `whole` rows. */
const plans = {
  1: { whole: ["yy", "yn", "ny", "nn"], gaps: [["?y"], ["?n"]], asked: 1 },
  2: {
    whole: ["yy", "yn", "ny", "nn"],
    gaps: [
      ["?y", "y?"],
      ["?y", "n?"],
      ["?n", "y?"],
      ["?n", "n?"],
    ],
    asked: 2,
  },
  3: {
    whole: [],
    gaps: [
      ["?yy", "?yn", "?nn"],
      ["?yy", "?ny", "?nn"],
      ["?yy", "?yn", "?ny"],
    ],
    asked: 2,
  },
};

/** A cause, and two signs of it. */
const stories = [
  {
    text: { en: "A clinic's notes on its patients are incomplete.", zh: "诊所的病历记得不完整。" },
    names: ["Flu 流感", "Fever 发烧", "Cough 咳嗽"],
  },
  {
    text: {
      en: "A mail program learns from messages that nobody has fully sorted.",
      zh: "邮件程序要从标注不全的邮件中学习。",
    },
    names: ["Spam 垃圾邮件", "Link 含链接", "Prize 提到中奖"],
  },
  {
    text: { en: "A garage's reports on the cars that it saw are incomplete.", zh: "修车厂的检修记录不完整。" },
    names: ["Worn 磨损", "Noise 异响", "Smoke 冒烟"],
  },
];

const words = {
  one: {
    en: "A question mark is a value that was not recorded. Starting from the given tables, make one update of EM to the table of {0}.",
    zh: "问号表示没有记录下来的值。从给定的概率表出发，对“{0}”的概率表做一次 EM 更新。",
  },
  two: {
    en: "A question mark is a value that was not recorded. Starting from the given tables, make one update of EM to the tables of {0} and {1}.",
    zh: "问号表示没有记录下来的值。从给定的概率表出发，对“{0}”和“{1}”的概率表做一次 EM 更新。",
  },
  complete: { en: "E step: weigh the ways to fill each gap", zh: "E 步：求每种补全方式的概率" },
  completeNote: {
    en: "Work with a single record of each kind, however many times it occurs.",
    zh: "每种记录只按一条来算，不管它出现了多少次。",
  },
  weightRule: { en: "P(d, x) = the product of one entry from each table", zh: "P(d, x) = 从每张表中各取一项的乘积" },
  table: { en: "M step: the table of {0}", zh: "M 步：“{0}”的概率表" },
  tableNote: {
    en: "N(…) is an expected count over all the records. N[{0}] is the total for one row of the table, and P′ is the new probability.",
    zh: "N(…) 是全部记录中的期望计数，N[{0}] 是概率表中一行的计数之和，P′ 是更新后的概率。",
  },
  countRule: { en: "N = Σ times × P(these states | d)", zh: "N = Σ 次数 × P(这些取值 | d)" },
} satisfies Messages;

interface Update {
  records: Records;
  /** The variables whose tables are to be updated. */
  asked: string[];
}

const gapsIn = ({ rows }: Records) => rows.flatMap((row, i) => (row.includes(null) ? [i + 1] : []));

export const missingValueEm: Kind<BayesNetModel, Update> = {
  title: { en: "EM with missing values", zh: "有缺失值时的 EM 算法" },
  idea: {
    en: "Split each incomplete record among the ways to complete it, in proportion to their probabilities under the current tables. Then count as if the data were complete: a whole record counts 1, and a piece counts its share.",
    zh: "按当前概率表给出的概率，把每条不完整的记录拆分给它的各种补全方式。然后像完整数据那样计数：完整的记录计 1，拆出的每一份按它所占的比例计入。",
  },
  answers: "numbers",
  invent(dice, level) {
    const plan = plans[level];
    const story = dice.pick(stories);
    const patterns = [...plan.whole, ...dice.pick(plan.gaps)];
    const names = story.names.slice(0, patterns[0].length).map(bothNames);
    const columns = names.map(({ en }) => en);
    const variables = columns.map((name, j) => {
      const yes = j === 0 ? [dice.pick([2, 3, 4, 6, 7])] : [dice.between(6, 9), dice.between(1, 4)];
      const table = yes.map((tenths) => fromTenths([tenths, 10 - tenths]));
      return { name, states: answers.map(({ en }) => en), parents: j === 0 ? [] : [columns[0]], table };
    });
    const rows = patterns.map((pattern) => [...pattern].map((letter) => CELLS[letter]));
    const counts = patterns.map((pattern) =>
      ["yn", "ny"].includes(pattern) ? dice.between(1, 2) : dice.between(2, 5),
    );
    return {
      story: story.text,
      chinese: chineseOf([...names, ...answers]),
      model: { type: "bayes-net", variables },
      input: { records: { columns, rows, counts }, asked: columns.slice(0, plan.asked) },
    };
  },
  async solve(pgm, { model, input: { records, asked } }) {
    const options = { iterations: 1, tolerance: 0, explain: true };
    const { trace, warnings } = await pgm.fitParameters(model, tableOf(records), options);
    const gaps = gapsIn(records).map(String);
    const kept = keepSteps(
      trace as Trace,
      (step) => step.kind !== "logLikelihoodAfter" && [...asked, ...gaps].includes(ownerOf(step)),
    );
    return { trace: kept, warnings };
  },
  suits({ steps }) {
    const shares = numbersOf(steps("completionShare"));
    return allDifferent(shares) && shares.every((share) => share > 0.03);
  },
  write(working) {
    const { model, input, say, steps } = working;
    const { records, asked } = input;
    const { nodes } = netOf(model);
    const completions = gapsIn(records).map((row) =>
      ["completionWeight", "rowLikelihood", "completionShare"].flatMap((kind) => steps(kind, row)),
    );
    const tables = asked.map((name, i) => ({
      ...list(say(words.table, name), ...tableLines(working, name, nodes[0].states[0])),
      ...(i === 0 && { note: say(words.tableNote, name) }),
      formulas: [say(words.countRule), `P′ = N / N[${name}]`],
    }));
    return {
      task: say(asked.length > 1 ? words.two : words.one, ...asked),
      givens: [
        graphGiven(model),
        ...nodes.map((node): Given => ({ type: "table", ...conditionalTable(nodes, node) })),
        rowsGiven(working, records, (row) => `d${subscript(row)}`),
      ],
      parts: [
        {
          ...list(say(words.complete), ...completions),
          note: say(words.completeNote),
          formulas: [say(words.weightRule), "P(d) = Σ P(d, x)", "P(x | d) = P(d, x) / P(d)"],
        },
        ...tables,
      ],
    };
  },
};
