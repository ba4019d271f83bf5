/** What the exercises on points share. */
import type { Messages } from "../../../messages/words.js";
import { subscript } from "../../../views/subscript.js";
import type { Given, Working } from "../../kind.js";

type OnPoints = Working<unknown, { points: readonly unknown[] }>;

const words = { points: { en: "Points", zh: "数据点" } } satisfies Messages;

export function pointsTable({ say }: OnPoints, columns: string[], entries: number[][]): Given {
  const rows = entries.map((_, n) => [`x${subscript(n + 1)}`]);
  return { type: "table", caption: say(words.points), rows, columns, entries };
}

/** For each point, a line with its steps of these kinds. */
export function byPoint({ input, steps }: OnPoints, ...kinds: string[]) {
  return input.points.map((_, n) => kinds.flatMap((kind) => steps(kind, n + 1)));
}
