/** What a kind of exercise declares, and the pieces that it lays out. */
import type { Model, Pgm, Trace, TraceStep, Warning } from "../../wasm/src/types.js";
import type { Words } from "../messages/words.js";
import type { Dice } from "./dice.js";

/** What `load` or `loadWorker` gives. */
export type AnyEngine = {
  [Name in keyof Pgm]: (...args: Parameters<Pgm[Name]>) => ReturnType<Pgm[Name]> | Promise<ReturnType<Pgm[Name]>>;
};

export type Level = 1 | 2 | 3;

/** The input that an author may set on a model of their own. A kind that takes none has an input type of its own. */
export interface Input {
  /** `null` is a missing one. */
  observations?: readonly (string | null)[] | undefined;
  /** The variable to find the posterior of, or to resample. */
  query?: string | undefined;
  evidence?: Readonly<Record<string, string>> | undefined;
  /** The current state of a Gibbs chain. */
  current?: Readonly<Record<string, string>> | undefined;
  /** The random number of a draw. */
  uniform?: number | undefined;
}

/** Plain JSON. A problem on data alone has the model `null`. */
export interface Problem<M = unknown, I = Input> {
  model: M;
  input: I;
}

/** A problem with English names, and what is needed to tell it in either language. */
export interface Scenario<M = unknown, I = Input> extends Problem<M, I> {
  story?: Words;
  /** The Chinese for each English name that differs. It replaces that string wherever the problem has it. */
  chinese: Readonly<Record<string, string>>;
}

export interface Solved {
  trace?: Trace;
  warnings: Warning[];
}

/** Nodes are named by their indexes. */
export interface GivenGraph {
  type: "graph";
  /** They are laid out in layers, unless each has a position. */
  nodes: { name: string; role?: "query" | "observed" | "removed"; position?: [x: number, y: number] }[];
  arcs: [from: number, to: number][];
  edges?: [number, number][];
  /** A path to stress. */
  path?: number[];
}

export type Given =
  | { type: "fact"; label: string; items: string[] }
  | {
      type: "table";
      caption: string;
      corner?: string[];
      rows: string[][];
      columns: string[];
      entries: (number | string)[][];
    }
  | GivenGraph;

/** One column of a grid, or one line of a list. */
export interface Group<Item> {
  heading?: string;
  /** The items of a slot belong together, as a Viterbi score and its back-pointer do. */
  slots: Item[][];
  /** Its values are shown, not asked for. */
  given?: boolean;
}

/** A stage of the work. Its groups are in the order of working, which in a "grid-backwards" is from right to left. */
export interface Part<Item> {
  title: string;
  note?: string;
  layout: "grid" | "grid-backwards" | "list";
  groups: Group<Item>[];
  /** The hint for this part: formulas without numbers. */
  formulas?: string[];
  /** What its sets are picked on. Default: the given graph. */
  graph?: GivenGraph;
  /** Whether that drawing also shows the edges and arcs that the reader gave in earlier parts. */
  cumulative?: boolean;
}

export interface Sheet {
  task: string;
  givens: Given[];
  parts: Part<TraceStep>[];
}

/** A solved problem, in the language that `say` speaks. */
export interface Working<M = unknown, I = Input> extends Problem<M, I> {
  trace: Trace;
  say(words: Words, ...values: (string | number)[]): string;
  /** The steps of one kind whose indexes begin with these. */
  steps(kind: string, ...indexes: (string | number)[]): TraceStep[];
  /** The formula of the table that a step is a cell of, if the trace gives one. */
  formulasOf(step: TraceStep): string[];
}

export interface Kind<M = unknown, I = Input> {
  title: Words;
  /** The first hint. */
  idea: Words;
  /** Which rule of pencil.ts its numbers meet. Default: "probabilities". */
  answers?: "probabilities" | "numbers";
  /** That of the models that an author may give. Without it, the kind takes none. */
  modelType?: Model["type"];
  /** The parts of the input that an author may set. */
  settings?: readonly (keyof Input)[];
  /** Draws a model, and as much of the input as goes with it. */
  invent(dice: Dice, level: Level): Scenario<M, I>;
  /** Draws the input that is left out. It must work on any model. */
  complete?(dice: Dice, level: Level, problem: Problem<M, I>, pgm: AnyEngine): I | Promise<I>;
  solve(pgm: AnyEngine, problem: Problem<M, I>): Solved | Promise<Solved>;
  /** What makes a draw worth setting, beyond the rules in pencil.ts. */
  suits?(working: Working<M, I>, pgm: AnyEngine): boolean | Promise<boolean>;
  write(working: Working<M, I>): Sheet;
}

export type AnyKind = Kind<unknown, object>;

export const fact = (label: string, ...items: string[]): Given => ({ type: "fact", label, items });

/** A list with each step in a slot of its own. */
export function list(title: string, ...lines: TraceStep[][]): Part<TraceStep> {
  return { title, layout: "list", groups: lines.map((steps) => ({ slots: steps.map((step) => [step]) })) };
}

/** What a part asks for, in the order of working. */
export function askedIn<Item>({ groups }: Part<Item>): Item[] {
  return groups.flatMap(({ slots, given }) => (given ? [] : slots.flat()));
}
