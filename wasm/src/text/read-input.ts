/** Reads an operation's input from text as people type it. The workbench and the command line share it. */
import type { InputDescription } from "../description.js";
import { parseJson } from "../host/parse-model.js";
import type { AsyncOperations, Model, ParseTableOptions, Pgm, Source, Warning } from "../types.js";
import { splitList, splitObservations, splitPairs } from "./lists.js";

type Engine = Pick<Pgm | AsyncOperations, "parseModel" | "parseNumber" | "parseTable">;

export interface Context {
  /** The model of the call, whose names the text may use. */
  model: Model | undefined;
  /** Hears the warnings from reading a model or a table. */
  warnings: Warning[];
}

/** How an input is typed, where it is not JSON. */
export type Notation =
  | "verbatim"
  | "model"
  | "truth"
  | "number"
  | "numbers"
  | "names"
  | "pairs"
  | "arcs"
  | "sequence"
  | "sequences"
  | "sentences"
  | "documents"
  | "table"
  | "density"
  | "json";

const notations: Record<string, Notation> = {
  string: "verbatim",
  Source: "verbatim",
  TextDocument: "verbatim",
  "string | PointFunction": "verbatim",
  ModelInput: "model",
  boolean: "truth",
  number: "number",
  "number | number[]": "numbers",
  "(number | number[])[]": "numbers",
  DistributionInput: "numbers",
  "string[]": "names",
  "string | string[]": "names",
  "Value[]": "names",
  CrfInput: "names",
  "Record<string, Value>": "pairs",
  "[string, string][]": "arcs",
  Observations: "sequence",
  "Observations[]": "sequences",
  "Observations[] | { sequences: Observations[] }": "sequences",
  "CrfInput[]": "sentences",
  Documents: "documents",
  TableInput: "table",
  ClassifierInput: "table",
  TargetDensity: "density",
};

export function notationOf({ type, choices }: InputDescription, model?: Model): Notation {
  if (type === "ClassifierInput" && model && "documents" in model && model.documents) return "documents";
  return choices ? "verbatim" : (notations[type] ?? "json");
}

const linesOf = (text: string) => text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
const NUMERAL = /^[-+−]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Every name that the model gives, so that one with a space in it needs no quotes. */
function namesIn(model: Model | undefined): string[] {
  const { states = [], symbols = [], variables = [] } = Object(model) as Record<string, never[]>;
  return [...states, ...symbols, ...variables.flatMap(({ name, states = [] }) => [name, ...states])];
}

/** A list, in which a numeral that is not a name is a number. Without a model, one word is read by character. */
function readSequence(text: string, model: Model | undefined): unknown {
  const names = namesIn(model);
  const items = splitObservations(text, names);
  const isNumber = (item: string | null): item is string => !names.includes(item ?? "") && NUMERAL.test(item ?? "");
  if (!model && items.length === 1 && items[0] !== null)
    return [...items[0]].map((mark) => (mark === "?" ? null : mark));
  return items.map((item) => (isNumber(item) ? Number(item.replace("−", "-")) : item));
}

function readArcs(text: string): string[][] {
  const arcs = text.split(/[,，;；\n]/).filter((arc) => arc.trim() !== "");
  return arcs.map((arc) => arc.split(/->|→/).map((name) => name.trim()));
}

/** A first row of numbers is data, not a header. */
export async function readTable(pgm: Engine, source: Source, options: ParseTableOptions = {}) {
  const table = await pgm.parseTable(source, options);
  const isData = table.columns.every((name) => /^[-+]?[\d.,]+(e[-+]?\d+)?$/i.test(name));
  return isData ? pgm.parseTable(source, { ...options, header: false }) : table;
}

async function readAs(pgm: Engine, notation: Notation, text: string, { model, warnings }: Context): Promise<unknown> {
  const heard = <Result extends { warnings: Warning[] }>(result: Result) => {
    warnings.push(...result.warnings);
    return result;
  };
  const readNumber = async (item: string) => (await pgm.parseNumber(item)).value;
  const names = namesIn(model);
  switch (notation) {
    case "verbatim":
      return text;
    case "model":
      return heard(await pgm.parseModel(text)).model;
    case "truth":
      return { true: true, false: false }[text.trim().toLowerCase()] ?? text;
    case "number":
      return readNumber(text);
    case "numbers":
      return Promise.all(splitList(text).map(readNumber));
    case "names":
      return splitList(text, names);
    case "pairs":
      return Object.fromEntries(splitPairs(text, names, () => names));
    case "arcs":
      return readArcs(text);
    case "sequence":
      return readSequence(text, model);
    case "sequences":
      return linesOf(text).map((line) => readSequence(line, model));
    case "sentences":
      return linesOf(text).map((line) => line.trim().split(/\s+/));
    case "documents":
      return { documents: linesOf(text) };
    case "table": {
      const { columns, rows } = heard(await readTable(pgm, text));
      return { columns, rows };
    }
    case "density":
      return { density: text };
    case "json":
      return parseJson(text);
  }
}

/** Anything but a text or a model may also be given as JSON. A mistake is a `PgmError` or a `Fault`. */
export async function readInput(
  pgm: Engine,
  input: InputDescription,
  text: string,
  context: Context,
): Promise<unknown> {
  const notation = notationOf(input, context.model);
  const isJson = !["verbatim", "model"].includes(notation) && /^\s*[[{]/.test(text);
  const value = await readAs(pgm, isJson ? "json" : notation, text, context);
  return input.type === "number | number[]" && !isJson && (value as number[]).length === 1
    ? (value as number[])[0]
    : value;
}
