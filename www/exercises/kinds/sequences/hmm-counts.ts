import type { Trace, TraceStep } from "../../../../wasm/src/types.js";
import type { Dice } from "../../dice.js";
import { excerpt } from "../../keep-steps.js";
import { type Given, type Kind, list } from "../../kind.js";
import { allAlike } from "../../pencil.js";
import { drawNames, words } from "./family.js";

const sizes = {
  1: { states: 2, symbols: 2, length: 9, count: 1, pseudocount: 0 },
  2: { states: 2, symbols: 2, length: 6, count: 2, pseudocount: 0 },
  3: { states: 2, symbols: 3, length: 4, count: 3, pseudocount: 1 },
};

const labelled = {
  en: "For these records, the true states were found out afterwards. Each item is state/observation.",
  zh: "下面这些记录事后查明了真实状态，每一项写作“状态/观测”。",
};
const rowTask = {
  en: "Estimate the transition and emission probabilities of {0} by counting.",
  zh: "用计数的方法估计状态“{0}”的转移概率和观测概率。",
};
const plainTask = {
  en: "Estimate the transition and emission probabilities by counting. The sequences are separate runs.",
  zh: "用计数的方法估计转移概率和观测概率。各序列彼此独立。",
};
const smoothedTask = {
  en: "Estimate the whole model, adding a pseudocount of k = {0} to every count. The sequences are separate runs.",
  zh: "估计整个模型，每个计数都加上伪计数 k = {0}。各序列彼此独立。",
};
const sequence = { en: "Sequence {0}", zh: "序列 {0}" };
const starts = { en: "Estimate the initial probabilities", zh: "估计初始概率" };
const startsNote = { en: "π′ comes from the first state of each sequence.", zh: "π′ 由各序列的第一个状态估计。" };
const startsRule = {
  en: "π′(i) = (sequences that start in i + k) / (sequences + 2k)",
  zh: "π′(i) = (以 i 开头的序列数 + k) / (序列数 + 2k)",
};
const moves = { en: "Count the moves", zh: "统计状态转移" };
const movesNote = {
  en: "N(i→j) is how often state j comes straight after state i, and a′ is the estimated transition probability.",
  zh: "N(i→j) 是状态 j 紧跟在状态 i 之后的次数，a′ 是转移概率的估计值。",
};
const shows = { en: "Count the observations", zh: "统计观测" };
const showsNote = {
  en: "N(i, o) is how often state i shows o, and b′ is the estimated emission probability.",
  zh: "N(i, o) 是状态 i 产生观测 o 的次数，b′ 是观测概率的估计值。",
};
const visitsRule = { en: "N(i) = the number of steps in state i", zh: "N(i) = 状态 i 出现的次数" };
const rawNote = { en: "Give each N without the pseudocount.", zh: "N 只填实际次数，不含伪计数。" };

interface Records {
  states: string[];
  symbols: string[];
  labels: string[][];
  sequences: string[][];
  pseudocount: number;
  /** The states whose rows are asked for. */
  rows: string[];
}

/** The first state leans to the first symbol, and the other to the last. */
function drawRecords(dice: Dice, states: string[], symbols: string[], count: number, length: number) {
  const leanings = [symbols[0], symbols[symbols.length - 1]];
  const labels = Array.from({ length: count }, () => Array.from({ length }, () => dice.pick(states)));
  const show = (state: string) => dice.pick([...symbols, leanings[states.indexOf(state)]]);
  return { labels, sequences: labels.map((path) => path.map(show)) };
}

/** The engine sorts by name, and names sort differently in each language. This is the story's order. */
function inOwnOrder(trace: Trace, { states, symbols, rows, pseudocount }: Records): TraceStep[] {
  const find = (kind: string, ...indexes: string[]) =>
    trace.steps.filter((step) => step.kind === kind && indexes.every((index, i) => step.indexes[i] === index));
  const table = (count: string, total: string, estimate: string, columns: string[]) =>
    rows.flatMap((row) => [
      ...columns.flatMap((column) => find(count, row, column)),
      ...find(total, row),
      ...columns.flatMap((column) => find(estimate, row, column)),
    ]);
  const initial = ["startCount", "newInitial"].flatMap((kind) => states.flatMap((state) => find(kind, state)));
  return [
    ...(pseudocount > 0 ? initial : []),
    ...table("pairCount", "departures", "newTransition", states),
    ...table("symbolCount", "occupancy", "newEmission", symbols),
  ];
}

export const hmmCounts: Kind<null, Records> = {
  title: { en: "Learning from labelled sequences", zh: "由标注序列估计参数" },
  idea: {
    en: "With the states known, each row of a matrix is a table of frequencies: count, then divide by the row's total. No move follows the last state of a sequence, though that state does show an observation.",
    zh: "状态已知时，矩阵的每一行就是一张频率表：先计数，再除以该行的总数。序列的最后一个状态之后没有转移，但它照样产生一个观测。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { count, length, pseudocount } = sizes[level];
    const { story, chinese, states, symbols } = drawNames(dice, sizes[level]);
    const records = dice.until(
      () => drawRecords(dice, states, symbols, count, length),
      ({ labels, sequences }) =>
        states.every((state) => labels.flatMap((path) => path.slice(0, -1)).includes(state)) &&
        symbols.every((symbol) => sequences.flat().includes(symbol)),
    );
    // With one sequence, the row of its last state is the one whose two totals differ.
    const rows = count === 1 ? records.labels[0].slice(-1) : states;
    return { story, chinese, model: null, input: { states, symbols, ...records, pseudocount, rows } };
  },
  async solve(pgm, { input }) {
    const { sequences, labels, pseudocount } = input;
    const trace = (await pgm.fitHmm(sequences, { labels, pseudocount, explain: true })).trace as Trace;
    return { trace: excerpt(trace, inOwnOrder(trace, input)), warnings: [] };
  },
  // No row is even, and a count is 0 just where a pseudocount is there to mend it.
  suits({ input, steps }) {
    const rows = ["pairCount", "symbolCount"].flatMap((kind) =>
      input.rows.map((row) => steps(kind, row).map(({ value }) => value)),
    );
    return !rows.some(allAlike) && rows.flat().includes(0) === input.pseudocount > 0;
  },
  write({ input: { symbols, labels, sequences, pseudocount, rows }, say, steps }) {
    const smoothed = pseudocount > 0;
    const task = smoothed ? say(smoothedTask, pseudocount) : rows.length > 1 ? say(plainTask) : say(rowTask, rows[0]);
    const lines = (...kinds: string[]) => rows.flatMap((row) => kinds.map((kind) => steps(kind, row)));
    const record = (path: string[], n: number): Given => ({
      type: "fact",
      label: say(sequence, n + 1),
      items: path.map((state, t) => `${state}/${sequences[n][t]}`),
    });
    const initial = { ...list(say(starts), steps("newInitial")), note: say(startsNote), formulas: [say(startsRule)] };
    return {
      task: say(words.sentences, say(labelled), task),
      givens: labels.map(record),
      parts: [
        ...(smoothed ? [initial] : []),
        {
          ...list(say(moves), ...lines("pairCount", "newTransition")),
          note: smoothed ? say(words.sentences, say(movesNote), say(rawNote)) : say(movesNote),
          formulas: [smoothed ? "a′(i→j) = (N(i→j) + k) / (Σⱼ N(i→j) + 2k)" : "a′(i→j) = N(i→j) / Σⱼ N(i→j)"],
        },
        {
          ...list(say(shows), ...lines("symbolCount", "newEmission")),
          note: say(showsNote),
          formulas: [
            smoothed ? `b′(o | i) = (N(i, o) + k) / (N(i) + ${symbols.length}k)` : "b′(o | i) = N(i, o) / N(i)",
            say(visitsRule),
          ],
        },
      ],
    };
  },
};
