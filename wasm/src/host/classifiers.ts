import type { HostPart } from "./index.js";
import { isFullList } from "./lists.js";
import { findWords } from "./words.js";

/** Splits the texts among `{ documents }` into words. Anything else is left for the engine to check. */
function split(rows: unknown): unknown {
  const { documents } = Object(rows);
  if (!isFullList(documents)) return rows;
  const wordsOf = (text: string) => findWords(text).map(({ word }) => word);
  return { documents: documents.map((item) => (typeof item === "string" ? wordsOf(item) : item)) };
}

export const fitNaiveBayes: HostPart = ([rows, ...rest]) => ({ args: [split(rows), ...rest] });
export const classify: HostPart = ([model, rows, ...rest]) => ({ args: [model, split(rows), ...rest] });
export { classify as evaluate, fitNaiveBayes as fitLogLinear };
