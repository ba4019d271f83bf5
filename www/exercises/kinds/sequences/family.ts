/** What the exercises on hidden Markov models share. */
import type { HmmModel, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import type { Given, Input, Kind, Level, Part, Problem, Scenario, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allAlike, allDifferent } from "../../pencil.js";
import { refusal } from "../../refusals.js";
import { stories } from "./stories.js";

export interface Size {
  states: number;
  symbols: number;
  length: number;
}

const sizes: Record<Level, Size> = {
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
  missing: {
    en: "At ?, nothing was observed, so that step has no factor b.",
    zh: "“?”表示该时刻没有观测，这一步不乘观测概率 b。",
  },
  sentences: { en: "{0} {1}", zh: "{0}{1}" },
  alphas: { en: "The forward probabilities are given", zh: "已知前向概率" },
  betas: { en: "The backward probabilities are given", zh: "已知后向概率" },
} satisfies Messages;

/** No entry equals its mirror image, so that reading the matrix by column always gives another number. */
export function drawTransition(dice: Dice, size: number): number[][] {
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

export function drawNames(dice: Dice, size: Size) {
  const story = dice.pick(stories);
  const take = (names: string[], count: number) => (count === 2 ? [names[0], names[2]] : names).map(bothNames);
  const [states, symbols] = [take(story.states, size.states), take(story.symbols, size.symbols)];
  return {
    story: story.text,
    chinese: chineseOf([...states, ...symbols]),
    states: states.map(({ en }) => en),
    symbols: symbols.map(({ en }) => en),
  };
}

function drawModel(dice: Dice, size: Size): Scenario<HmmModel> {
  const { story, chinese, states, symbols } = drawNames(dice, size);
  const model: HmmModel = {
    type: "hmm",
    states,
    symbols,
    initial: fromTenths(dice.until(() => dice.tenths(size.states), allDifferent)),
    transition: drawTransition(dice, size.states).map(fromTenths),
    emission: drawEmission(dice, size.states, size.symbols).map(fromTenths),
  };
  return { story, chinese, model, input: {} };
}

/** Walks through the model's nonzero entries, so the observations are always possible. */
function drawObservations(dice: Dice, model: HmmModel, length: number): string[] {
  let next = model.initial ?? model.transition.map(() => 1);
  return Array.from({ length }, () => {
    const state = dice.possible(next);
    const symbol = dice.possible(model.emission[state]);
    next = model.transition[state];
    return model.symbols?.[symbol] ?? String(symbol);
  });
}

function complete(dice: Dice, level: Level, { model, input }: Problem<HmmModel>): Input {
  if (input.observations?.length === 0) throw refusal("noObservations", "observations");
  return input.observations ? input : { observations: drawObservations(dice, model, sizes[level].length) };
}

/** A model with observations that are not all alike. That of the time `missing` is left out. */
export function drawSequence(dice: Dice, size: Size & { missing?: number }) {
  const scenario = drawModel(dice, size);
  const observations = dice.until(
    () => drawObservations(dice, scenario.model, size.length).map((item, i) => (i + 1 === size.missing ? null : item)),
    (items) => size.length === 1 || !allAlike(items.filter((item) => item !== null)),
  );
  return { ...scenario, input: { observations } };
}

export const sequenceFamily = {
  modelType: "hmm",
  settings: ["observations"],
  invent: (dice, level) => drawModel(dice, sizes[level]),
  complete,
  suits: ({ input }) => !allAlike(input.observations ?? []),
} satisfies Partial<Kind<HmmModel>>;

type Traced = Pick<Working, "trace" | "say" | "steps">;

function observedIn({ trace }: Traced): string[] {
  const { observations, sequences } = trace.input as Input & { sequences?: string[][] };
  return (observations ?? sequences?.[0] ?? []).map((item) => String(item ?? "?"));
}

/** The model and the observations. An emission that is not a matrix needs its own `emissionTable`. */
export function sequenceGivens(working: Traced, emissionTable?: Given): Given[] {
  const { trace, say } = working;
  const { states = [], symbols = [], initial, transition, emission } = trace.model as HmmModel;
  const rows = states.map((state) => [state]);
  const start: Given = initial
    ? { type: "table", caption: say(words.initial), rows: [[]], columns: states, entries: [initial] }
    : { type: "fact", label: say(words.initial), items: states.map(() => `1/${states.length}`) };
  return [
    start,
    { type: "table", caption: say(words.transition), rows, columns: states, entries: transition },
    emissionTable ?? { type: "table", caption: say(words.emission), rows, columns: symbols, entries: emission },
    { type: "fact", label: say(words.observations), items: observedIn(working) },
  ];
}

/** A column for each time, and in it a slot for each state with its steps of these kinds. */
export function trellis(working: Traced, ...kinds: string[]) {
  const { states = [] } = working.trace.model as HmmModel;
  return observedIn(working).map((symbol, i) => ({
    heading: `t = ${i + 1} · ${symbol}`,
    slots: states.map((state) => kinds.flatMap((kind) => working.steps(kind, i + 1, state))),
  }));
}

/** A note, and after it what a missing observation means if there is one. */
export function noteWithGap(working: Traced, note: string): string {
  const { say } = working;
  return observedIn(working).includes("?") ? say(words.sentences, note, say(words.missing)) : note;
}

/** The trellises of α and β, to read from. Over three steps of a model in tenths, six digits show them exactly. */
export function givenSweeps(working: Traced): Part<TraceStep>[] {
  const shown = (kind: string) => trellis(working, kind).map((group) => ({ ...group, given: true }));
  return [
    { title: working.say(words.alphas), layout: "grid", groups: shown("alpha") },
    { title: working.say(words.betas), layout: "grid", groups: shown("beta") },
  ];
}

/** The columns of a trellis, without the cells that the trace was cut of. */
export function keptColumns(working: Traced, ...kinds: string[]) {
  return trellis(working, ...kinds)
    .map((group) => ({ ...group, slots: group.slots.filter((slot) => slot.length > 0) }))
    .filter(({ slots }) => slots.length > 0);
}
