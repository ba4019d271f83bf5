/** What the exercises on hidden Markov models share. */
import type { HmmModel } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import type { Given, Input, Kind, Level, Problem, Scenario, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allAlike, allDifferent } from "../../pencil.js";
import { refusal } from "../../refusals.js";
import { stories } from "./stories.js";

const sizes = {
  1: { states: 2, symbols: 2, length: 3 },
  2: { states: 3, symbols: 2, length: 3 },
  3: { states: 3, symbols: 3, length: 4 },
};

export const words = {
  initial: { en: "Initial, π", zh: "初始概率 π" },
  transition: { en: "Transition, a (row to column)", zh: "转移概率 a（从行到列）" },
  emission: { en: "Emission, b", zh: "观测概率 b" },
  observations: { en: "Observations", zh: "观测序列" },
  trellis: { en: "Fill in the trellis", zh: "填写网格" },
  likelihood: { en: "Find the probability of the observations", zh: "求观测序列的概率" },
} satisfies Messages;

/** No entry equals its mirror image, so that reading the matrix by column always gives another number. */
function drawTransition(dice: Dice, size: number): number[][] {
  const row = (i: number) =>
    dice.until(
      () => dice.tenths(size),
      (tenths) => tenths[i] >= 3,
    );
  return dice.until(
    () => Array.from({ length: size }, (_, i) => row(i)),
    (rows) =>
      allDifferent(rows.map(String)) &&
      rows.every((tenths, i) => tenths.every((entry, j) => i === j || entry !== rows[j][i])),
  );
}

/** No row or column repeats a number, so that the wrong symbol or state always gives another one. */
function drawEmission(dice: Dice, states: number, symbols: number): number[][] {
  const lean = (row: number[]) => row[0] - row[symbols - 1];
  const row = () => dice.until(() => dice.tenths(symbols), allDifferent);
  return dice.until(
    () => Array.from({ length: states }, row).sort((a, b) => lean(b) - lean(a)),
    (rows) =>
      rows[0][1] !== rows[1][0] &&
      lean(rows[0]) > 0 &&
      lean(rows[states - 1]) < 0 &&
      rows[0].every((_, k) => allDifferent(rows.map((row) => row[k]))),
  );
}

function invent(dice: Dice, level: Level): Scenario<HmmModel> {
  const size = sizes[level];
  const story = dice.pick(stories);
  const take = (names: string[], count: number) => (count === 2 ? [names[0], names[2]] : names).map(bothNames);
  const [states, symbols] = [take(story.states, size.states), take(story.symbols, size.symbols)];
  const model: HmmModel = {
    type: "hmm",
    states: states.map(({ en }) => en),
    symbols: symbols.map(({ en }) => en),
    initial: fromTenths(dice.until(() => dice.tenths(size.states), allDifferent)),
    transition: drawTransition(dice, size.states).map(fromTenths),
    emission: drawEmission(dice, size.states, size.symbols).map(fromTenths),
  };
  return { story: story.text, chinese: chineseOf([...states, ...symbols]), model, input: {} };
}

/** Walks through the model's nonzero entries, so the observations are always possible. */
function complete(dice: Dice, level: Level, { model, input }: Problem<HmmModel>): Input {
  if (input.observations?.length === 0) throw refusal("noObservations", "observations");
  if (input.observations) return input;
  let next = model.initial ?? model.transition.map(() => 1);
  const observations = Array.from({ length: sizes[level].length }, () => {
    const state = dice.possible(next);
    const symbol = dice.possible(model.emission[state]);
    next = model.transition[state];
    return model.symbols?.[symbol] ?? String(symbol);
  });
  return { observations };
}

export const sequenceFamily = {
  modelType: "hmm",
  settings: ["observations"],
  invent,
  complete,
  suits: ({ input }) => !allAlike(input.observations ?? []),
} satisfies Partial<Kind<HmmModel>>;

const observedIn = ({ trace }: Working<HmmModel>) =>
  ((trace.input as Input).observations ?? []).map((item) => item ?? "?");

export function sequenceGivens(working: Working<HmmModel>): Given[] {
  const { trace, say } = working;
  const { states = [], symbols = [], initial, transition, emission } = trace.model as HmmModel;
  const rows = states.map((state) => [state]);
  const start: Given = initial
    ? { type: "table", caption: say(words.initial), rows: [[]], columns: states, entries: [initial] }
    : { type: "fact", label: say(words.initial), items: states.map(() => `1/${states.length}`) };
  return [
    start,
    { type: "table", caption: say(words.transition), rows, columns: states, entries: transition },
    { type: "table", caption: say(words.emission), rows, columns: symbols, entries: emission },
    { type: "fact", label: say(words.observations), items: observedIn(working) },
  ];
}

/** A column for each time, and in it a slot for each state with its steps of these kinds. */
export function trellis(working: Working<HmmModel>, ...kinds: string[]) {
  const { states = [] } = working.trace.model as HmmModel;
  return observedIn(working).map((symbol, i) => ({
    heading: `t = ${i + 1} · ${symbol}`,
    slots: states.map((state) => kinds.flatMap((kind) => working.steps(kind, i + 1, state))),
  }));
}
