/** The attributes that name variables, read into a scene. */

import { splitList, splitPairs } from "../../../wasm/src/text/lists.js";
import type { Language } from "../../../wasm/src/types.js";
import { allNames, localName } from "../../examples/example.js";
import { fault } from "../base/problems.js";
import type { Evidence } from "./net.js";
import { namesOf, statesOf } from "./scene/draft.js";
import type { Scene } from "./scene/scene.js";

export const inputAttributes = ["evidence", "intervene", "query", "order"] as const;
export type InputAttribute = (typeof inputAttributes)[number];

/**
 * Returns what an attribute changes in a scene. A wrong name in `query` or `order` is left out, and gives an `error`.
 * One in the evidence stays, for the engine to report and the reader to remove.
 */
export function readInput(
  { draft, origin }: Scene,
  attribute: InputAttribute,
  text: string,
  language: Language,
): { changes: Partial<Scene>; error?: unknown } {
  const [known, aliases] = [namesOf(draft), allNames(origin.example)];
  const local = (name: string) => localName(origin.example, name, language);
  if (attribute === "evidence" || attribute === "intervene") {
    const pairs = splitPairs(text, [...known, ...aliases], (name) => [...statesOf(draft, name), ...aliases]);
    return { changes: { [attribute]: new Map(pairs.map(([name, state]) => [local(name), local(state)])) } };
  }
  const listed = [...new Set(splitList(text, [...known, ...aliases]).map(local))];
  const names = listed.filter((name) => known.includes(name));
  const name = listed.find((candidate) => !known.includes(candidate));
  return {
    changes: attribute === "order" ? { order: names } : { selected: names[0], ends: names.slice(0, 2) },
    error: name === undefined ? undefined : fault("INVALID_INPUT", "unknown-variable", { name, known }, attribute),
  };
}

export function isSame(a: Evidence, b: Evidence): boolean {
  return a.size === b.size && [...a].every(([name, state]) => b.get(name) === state);
}
