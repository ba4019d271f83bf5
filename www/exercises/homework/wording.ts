/** What a worksheet says, whether it is printed or written as text. */
import type { Language } from "../../../wasm/src/types.js";
import { worksheet as words } from "../../messages/homework.js";
import { say } from "../../messages/words.js";
import type { Cell, Exercise } from "../draw.js";
import { cellsOf } from "../mark.js";
import type { FullHomework } from "./homework.js";

export function sheetTitle({ title }: FullHomework, language: Language, isKey: boolean): string {
  if (!title.trim()) return say(isKey ? words.key : words.worksheet, language);
  return isKey ? say(words.keyTo, language, title) : title;
}

export const marksIn = (exercises: readonly Exercise[]) => exercises.flatMap(cellsOf).length;

export const sheetFacts = ({ seed, version }: FullHomework, exercises: readonly Exercise[], language: Language) =>
  say(words.facts, language, seed, version, marksIn(exercises));

export const problemFacts = (exercise: Exercise) =>
  say(words.problemFacts, exercise.language, exercise.level, marksIn([exercise]));

/** Whether its answer is a set of edges or arcs, whose possible members are too many to list. */
export const takesLines = ({ board }: Cell) => board !== undefined && board.picks !== "nodes";
