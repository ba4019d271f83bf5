/** Sequences of numbers as people type them: 1.5, ?, 2 or, in several dimensions, (1.5, 2) (?, 3). */

import { splitObservations } from "../../../wasm/src/text/lists.js";
import { hmm } from "../../messages/hmm.js";
import { Mistake } from "../base/problems.js";
import { readNumber } from "../base/read-number.js";

export type Reading = number | null | (number | null)[];

const POINT = /[(（[]([^()（）[\]]*)[)）\]]/;
/** Most readings are these, and need no call to the engine. */
const PLAIN = /^-?\d+(\.\d+)?$/;

export async function readReadings(text: string, dimension: number, path: string): Promise<Reading[]> {
  // Splitting leaves what was in brackets at the odd places.
  const items = text.split(POINT).flatMap((part, i) => {
    const numbers = splitObservations(part, []);
    return i % 2 === 1 ? [numbers] : numbers.map((number) => [number]);
  });
  const read = async (item: (string | null)[], t: number): Promise<Reading> => {
    const place = `${path}[${t}]`;
    if (item.length === 1 && item[0] === null) return null;
    if (item.length !== dimension)
      throw new Mistake("INVALID_INPUT", place, hmm.badPoint, [`${t + 1}`, `${dimension}`]);
    const numbers = item.map((typed) =>
      typed === null ? null : PLAIN.test(typed) ? Number(typed) : readNumber(typed, place),
    );
    const point = await Promise.all(numbers);
    return dimension === 1 ? point[0] : point;
  };
  return Promise.all(items.map(read));
}

/** Writes a symbol or a reading, as a trellis heads its column. */
export function writeObserved(observed: Reading | string, digits = 15): string {
  if (Array.isArray(observed)) return `(${observed.map((number) => writeObserved(number, digits)).join(", ")})`;
  return typeof observed === "number" ? String(Number(observed.toPrecision(digits))) : (observed ?? "?");
}
