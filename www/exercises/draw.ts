import { StepWriter } from "../../wasm/src/trace/step-writer.js";
import type { Language, Model, Trace, TraceStep, Warning } from "../../wasm/src/types.js";
import { fault, unknownChoice } from "../elements/base/problems.js";
import { type Board, type Choice, labelsOf, membersOf } from "./boards.js";
import { Dice } from "./dice.js";
import type { AnyEngine, AnyKind, Given, Input, Level, Part, Scenario, Sheet } from "./kind.js";
import { versions } from "./kinds/index.js";
import { renamed, renamer } from "./names.js";
import { refusal, wholeNumber } from "./refusals.js";
import { search, work } from "./search.js";

const MOST_NUMBERS = 300;

export interface ExerciseOptions extends Input {
  kind: string;
  /** A whole number. Default: 0. */
  seed?: number | undefined;
  /** From 1 to 3. Default: 1. */
  level?: number | undefined;
  /** That of the generators. Default: 1, in every release. */
  version?: number | undefined;
  /** Default: "en". */
  language?: Language | undefined;
  /** An author's own. The input that is left out is drawn from the seed. */
  model?: Model | undefined;
  /** The Chinese for the names in `model`. The input may then use either. */
  chinese?: Readonly<Record<string, string>> | undefined;
}

/** One answer to give. */
export interface Cell {
  /** That of its step in `trace`, and so the same in every language. */
  id: string;
  /** The quantity: "δ₂(Rainy)". */
  label: string;
  answer: "number" | "name" | "names";
  /** What a name may be: as in `trace`, and as the reader sees it. An edge is named "A–B", and an arc "A→B". */
  choices: Choice[];
  /** For a set of nodes, edges or arcs. */
  board?: Board;
  /** Its step in `solution`. */
  step: TraceStep;
}

/** Plain data. Its words are in `language`, and its model, input and trace keep their English or own names. */
export interface Exercise {
  kind: string;
  seed: number;
  level: Level;
  version: number;
  language: Language;
  /** Whether another seed could give another problem. */
  varies: boolean;
  title: string;
  story: string;
  task: string;
  givens: Given[];
  parts: Part<Cell>[];
  idea: string;
  /** `null` where the problem is on data alone. */
  model: unknown;
  input: object;
  /** What answers are marked against. */
  trace: Trace;
  /** The same steps with the reader's names, for `formatTrace`. In English it is `trace` itself. */
  solution: Trace;
  warnings: Warning[];
}

function findKind(name: string, version: number): AnyKind {
  if (Number.isInteger(version) && version > versions.length) {
    throw fault("INVALID_INPUT", "unknown-version", { found: version, newest: versions.length }, "version");
  }
  const kinds = versions[wholeNumber("version", version, 1, versions.length) - 1];
  if (!Object.hasOwn(kinds, name)) throw unknownChoice("kind", String(name), Object.keys(kinds));
  return kinds[name];
}

function countNumbers(value: unknown): number {
  if (typeof value !== "object" || value === null) return Number(typeof value === "number");
  const kept = Object.entries(value).filter(([key]) => !["meta", "position", "version"].includes(key));
  return kept.reduce((count, [, item]) => count + countNumbers(item), 0);
}

async function ownScenario(pgm: AnyEngine, name: string, kind: AnyKind, own: Scenario): Promise<Scenario> {
  if (!kind.modelType) throw refusal("takesNoModel", "model", name);
  const { model } = await pgm.parseModel(JSON.stringify(own.model));
  if (model.type !== kind.modelType) throw refusal("wrongModel", "model", name, kind.modelType, model.type);
  const numbers = countNumbers(model);
  if (numbers > MOST_NUMBERS) throw refusal("manyNumbers", "model", numbers, MOST_NUMBERS);
  const toEnglish = renamer(Object.entries(own.chinese).map(([en, zh]) => [zh, en]));
  return { model, chinese: own.chinese, input: renamed(own.input, toEnglish) };
}

/** Makes a cell of each step of the solution, paired with the step of the trace that is in its place. */
function withCells({ givens, parts }: Sheet, trace: Trace, solution: Trace, language: Language): Part<Cell>[] {
  const writer = new StepWriter(solution, language, 6);
  const givenGraphs = givens.filter((given) => given.type === "graph");
  const drawn: string[] = [];
  return parts.map((part) => {
    const graphs = part.graph ? [part.graph] : givenGraphs;
    const carries = part.cumulative ? [...drawn] : [];
    const cellOf = (step: TraceStep): Cell => {
      const { id, expression } = trace.steps[solution.steps.indexOf(step)];
      const choices = labelsOf(expression, step.expression, language);
      const cell = { id, label: writer.symbol(step), choices, step };
      if (!Array.isArray(step.value)) return { ...cell, answer: choices.length > 0 ? "name" : "number" };
      const members = membersOf(expression, choices, graphs, carries);
      if (members.board && members.board.picks !== "nodes") drawn.push(id);
      return { ...cell, answer: "names", ...members };
    };
    const groups = part.groups.map((group) => ({ ...group, slots: group.slots.map((steps) => steps.map(cellOf)) }));
    return { ...part, groups };
  });
}

/** Draws an exercise. The same options give the same numbers in every release, and in both languages. */
export async function drawExercise(pgm: AnyEngine, options: ExerciseOptions): Promise<Exercise> {
  const {
    kind: name,
    seed = 0,
    level: asked = 1,
    version = 1,
    language = "en",
    model,
    chinese = {},
    ...input
  } = options;
  const kind = findKind(name, version);
  const level = wholeNumber("level", asked, 1, 3) as Level;
  const dice = new Dice(`${name}/${level}/${wholeNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER)}`);
  if (language !== "en" && language !== "zh") throw unknownChoice("language", String(language), ["en", "zh"]);
  for (const [setting, value] of Object.entries(input)) {
    if (value === undefined) continue;
    if (!kind.settings?.includes(setting as keyof Input)) throw refusal("notUsed", setting, name, setting);
    if (!model) throw refusal("needsModel", setting, setting);
  }

  const own = model && (await ownScenario(pgm, name, kind, { model, input, chinese }));
  const found = await search(pgm, kind, dice, level, own);
  const { scenario, working } = found;
  const toChinese = renamer(Object.entries(scenario.chinese));
  const problem = { model: scenario.model, input: scenario.input };
  const local = language === "en" ? found : await work(pgm, kind, renamed(problem, toChinese), language);
  const { task, givens } = local.sheet;
  return {
    kind: name,
    seed,
    level,
    version,
    language,
    varies: dice.used,
    title: kind.title[language],
    story: scenario.story?.[language] ?? "",
    task,
    givens,
    parts: withCells(local.sheet, working.trace, local.working.trace, language),
    idea: kind.idea[language],
    model: scenario.model,
    input: scenario.input,
    trace: working.trace,
    solution: local.working.trace,
    warnings: local.warnings,
  };
}
