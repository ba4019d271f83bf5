import { joinObservations, splitObservations } from "../../../wasm/src/text/lists.js";
import type { Sequences } from "./solve.js";

/** Reads one sequence a line. Where no line has more than one word, words that are not names are read by character. */
export function readSequences(text: string, known: readonly string[]): Sequences {
  const split = (line: string, names: readonly string[]) => splitObservations(line, names);
  const lines = text.split(/[\r\n]+/).filter((line) => split(line, known).length > 0);
  const words = lines.map((line) => split(line, known));
  const spelled = lines.every((line) => !/[\s,，、;；"“]/.test(line.trim()));
  const isKnown = (name: string | null) => name === null || known.includes(name);
  return spelled && !words.flat().every(isKnown) ? lines.map((line) => split(line, [...new Set(line)])) : words;
}

export const writeSequences = (sequences: Sequences) => sequences.map(joinObservations).join("\n");
