/** The door of `pgmkit/exercises`: arguments are checked, and each refusal leaves as a PgmError in the caller's language. */
import { PgmError } from "../../wasm/src/errors.js";
import { Fault, wrongType } from "../../wasm/src/fault.js";
import type { FaultKey } from "../../wasm/src/messages/word.js";
import type { Language } from "../../wasm/src/types.js";
import { describe, fault, Mistake, unknownChoice } from "../elements/base/problems.js";
import { checkHomework, type FullHomework, homeworkFault } from "./homework/homework.js";
import type { AnyEngine } from "./kind.js";
import type { Homework } from "./package.js";

function inLanguage(error: unknown, language: Language): unknown {
  if (error instanceof PgmError) {
    return new PgmError(new Fault(error.code, error.key as FaultKey, error.details, error.path, error.line), language);
  }
  if (!(error instanceof Mistake)) return error;
  // The engine has no words for these, so they are put in afterwards.
  const worded = fault(error.code, "internal", { cause: "" }, error.path);
  const message = describe(error, language);
  return Object.assign(worded, {
    message,
    key: "exercise",
    details: {},
    stack: worded.stack?.replace(worded.message, () => message),
  });
}

export function speaking<Result>(language: Language, action: () => Result): Result {
  const fail = (error: unknown): never => {
    throw inLanguage(error, language);
  };
  try {
    const result = action();
    return result instanceof Promise ? (result.catch(fail) as Result) : result;
  } catch (error) {
    return fail(error);
  }
}

export function checkObject<Value>(value: Value, path: string): Value {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new PgmError(wrongType(value, "object", path), "en");
}

export function checkText(value: unknown, path: string): string {
  if (typeof value === "string") return value;
  throw new PgmError(wrongType(value, "text", path), "en");
}

export function checkEngine(pgm: unknown): AnyEngine {
  if (typeof (pgm as AnyEngine | null)?.checkWork === "function") return pgm as AnyEngine;
  throw homeworkFault("noEngine", "pgm");
}

function checkFields(value: object, known: string[], path: string): void {
  const name = Object.keys(checkObject(value, path)).find((field) => !known.includes(field));
  if (name !== undefined) throw fault("INVALID_INPUT", "unknown-field", { name, known }, path);
}

/** Checks that options have only the known fields, and returns their language. */
export function languageIn(options: { language?: Language | undefined }, known: string[]): Language {
  const { language = "en" } = checkObject(options, "options");
  if (language !== "en" && language !== "zh") throw unknownChoice("language", String(language), ["en", "zh"]);
  speaking(language, () => checkFields(options, known, "options"));
  return language;
}

/** A mistyped field would otherwise set other problems than were meant. */
export function homeworkIn(homework: Homework): FullHomework {
  checkFields(homework, ["problems", "seed", "version", "title", "solution"], "homework");
  for (const [i, row] of Array.isArray(homework.problems) ? homework.problems.entries() : [])
    checkFields(row, ["kind", "level", "count"], `problems[${i}]`);
  return checkHomework(homework);
}
