/** `pgmkit/exercises`. All that this file exports is a promise, so its types are its own, and not the generators'. */
import type { Answers, Language, Mark, Pgm, PgmWorker, Trace } from "pgmkit";
import { unknownChoice } from "../elements/base/problems.js";
import { lessons } from "../lessons/syllabus.js";
import { kindsOf, titleOf } from "./catalogue.js";
import * as generators from "./draw.js";
import { drawProblems } from "./homework/homework.js";
import { readLink, writeQuery } from "./homework/link.js";
import { questionText, textFormats, worksheetText } from "./homework/text.js";
import * as marking from "./mark.js";
import { checkEngine, checkObject, checkText, homeworkIn, languageIn, speaking } from "./package-guards.js";

export interface InLanguage {
  /** That of the words and of any error. The numbers are the same in both. Default: "en". */
  language?: Language;
}

export interface KindInfo {
  kind: string;
  title: string;
  /** The name of the lesson's page in the course. */
  lesson: string;
}

export interface ExerciseOptions extends InLanguage {
  kind: string;
  /** From 1 to 3. Default: 1. */
  level?: number;
  /** A whole number. Default: 0. */
  seed?: number;
  /** That of the generators. Default: 1, in every release. */
  version?: number;
}

/** One answer to give. */
export interface Cell {
  /** Its key in the answers, which is the same in both languages. */
  id: string;
  /** The quantity: "δ₂(Rainy)". */
  label: string;
  /** A number, one of `choices`, or a list of any of them. */
  type: "number" | "name" | "names";
  choices: string[];
  expected: number | string | string[];
}

/** Plain JSON. */
export interface Exercise extends Required<ExerciseOptions> {
  title: string;
  /** The story, the task and the given numbers, as plain text. */
  question: string;
  /** In the order of working. Each is worth one mark. */
  cells: Cell[];
  /** The working, for `formatTrace`. */
  solution: Trace;
}

export interface Marks {
  score: number;
  outOf: number;
  /** By the ids of the cells that were answered. "right" and "follows" score. */
  verdicts: Record<string, Mark>;
  /** The id of the earliest cell that is wrong. */
  firstError: string | null;
}

export interface Homework {
  /** Levels are from 1 to 3. There may be 50 problems in all. */
  problems: { kind: string; level: number; count: number }[];
  /** A whole number of up to nine digits. */
  seed: number;
  /** That of the generators. Default: 1, in every release. */
  version?: number;
  title?: string;
  /** When the homework page offers the solutions. Default: "after-attempt". */
  solution?: "after-attempt" | "never";
}

export interface WorksheetOptions extends InLanguage {
  /** Default: "text". */
  format?: "text" | "markdown";
  /** Fills in the answers, and adds the working. */
  key?: boolean;
}

/** What each exercise was made from, which saves drawing it again for each student. */
const sources = new WeakMap<object, generators.Exercise>();

function published(source: generators.Exercise): Exercise {
  const { kind, level, seed, version, language, title, solution } = source;
  const cells = marking.cellsOf(source).map(({ id, label, answer, choices, step: { value, expression } }): Cell => {
    const name = choices[expression.labels?.indexOf(String(value)) ?? -1]?.[1];
    const expected = (answer === "name" && name ? name : value) as Cell["expected"];
    return { id, label, type: answer, choices: choices.map(([, text]) => text), expected };
  });
  const exercise = structuredClone({
    kind,
    level,
    seed,
    version,
    language,
    title,
    question: questionText(source),
    cells,
    solution,
  });
  sources.set(exercise, source);
  return exercise;
}

/** The kinds that the newest generators draw, in the order of the course. */
export function listKinds(options: InLanguage = {}): KindInfo[] {
  const language = languageIn(options, ["language"]);
  return lessons.flatMap(({ slug }) =>
    kindsOf(slug).map((kind) => ({ kind, title: titleOf(kind, language), lesson: slug })),
  );
}

/** The same options give the same numbers as `pgm-exercise` does, in every release. */
export async function drawExercise(pgm: Pgm | PgmWorker, options: ExerciseOptions): Promise<Exercise> {
  return speaking(languageIn(options, ["kind", "level", "seed", "version", "language"]), async () =>
    published(await generators.drawExercise(checkEngine(pgm), options)),
  );
}

/** Marks answers by the ids of their cells. `exercise` is one that was drawn, or the options that draw it. */
export async function markExercise(pgm: Pgm | PgmWorker, exercise: ExerciseOptions, answers: Answers): Promise<Marks> {
  const { kind, level, seed, version, language } = checkObject(exercise, "exercise");
  return speaking(languageIn({ language }, ["language"]), async () => {
    const options = { kind, level, seed, version, language };
    const kept = sources.get(exercise);
    const isIntact =
      kept && Object.entries(options).every(([name, value]) => kept[name as keyof typeof options] === value);
    const source = isIntact ? kept : await generators.drawExercise(checkEngine(pgm), options);
    const { firstError, ...marks } = await marking.markExercise(
      checkEngine(pgm),
      source,
      checkObject(answers, "answers"),
    );
    return { ...marks, firstError: firstError || null };
  });
}

/** Reads a homework link, or its query alone. */
export function readHomeworkLink(link: string | URL, options: InLanguage = {}): Required<Homework> {
  return speaking(languageIn(options, ["language"]), () =>
    readLink(checkText(link instanceof URL ? link.href : link, "link")),
  );
}

/** Writes the link to a homework. `page` is the address of a course site's homework.html. */
export function writeHomeworkLink(homework: Homework, page: string | URL = "homework.html"): string {
  return speaking(
    "en",
    () =>
      checkText(page instanceof URL ? page.href : page, "page").replace(/[?#].*/s, "") +
      writeQuery(homeworkIn(homework)),
  );
}

/** The problems that a homework's link opens, in their order. */
export async function drawHomework(
  pgm: Pgm | PgmWorker,
  homework: Homework,
  options: InLanguage = {},
): Promise<Exercise[]> {
  const language = languageIn(options, ["language"]);
  return speaking(language, async () =>
    (await drawProblems(checkEngine(pgm), homeworkIn(homework), language)).map(published),
  );
}

/** Writes a homework as a worksheet, or as its key. */
export async function writeWorksheet(
  pgm: Pgm | PgmWorker,
  homework: Homework,
  options: WorksheetOptions = {},
): Promise<string> {
  const language = languageIn(options, ["format", "key", "language"]);
  const { format = "text", key = false } = options;
  return speaking(language, async () => {
    if (!textFormats.includes(format)) throw unknownChoice("format", String(format), textFormats);
    if (typeof key !== "boolean") throw unknownChoice("key", String(key), ["true", "false"]);
    const [engine, full] = [checkEngine(pgm), homeworkIn(homework)];
    return worksheetText(full, await drawProblems(engine, full, language), { format, language, isKey: key });
  });
}
