/** Where the points come from: an example, a file, or the author. */
import { readTable } from "../../../wasm/src/text/read-input.js";
import type { Controls, GaussianMixtureModel, Value } from "../../../wasm/src/types.js";
import { mixture } from "../../messages/mixture.js";
import type { Engine } from "../base/engine.js";
import { Mistake } from "../base/problems.js";

export type Row = (number | null)[];

/** The columns of a table that hold numbers. */
export interface Points {
  columns: string[];
  rows: Row[];
  /** It is an example, whose two axes share a unit and a fixed frame. */
  example?: ExampleName;
  fileName?: string;
}

/** A weight, a mean, and the entries xx, xy and yy of a covariance. */
type Blob = [weight: number, x: number, y: number, xx: number, xy: number, yy: number];

/** Each fits in a frame of 10 by 7. */
const examples = {
  blobs: [
    [0.4, 2.6, 2.4, 0.8, 0.45, 0.6],
    [0.35, 7.2, 2.3, 0.9, -0.35, 0.45],
    [0.25, 5, 5, 0.9, 0, 0.25],
  ],
  stripes: [
    [0.5, 4.4, 4.2, 2.6, 1.1, 0.56],
    [0.5, 5.6, 2.8, 2.6, 1.1, 0.56],
  ],
  nested: [
    [0.5, 5, 3.5, 3, 0, 1.7],
    [0.5, 5.6, 3.8, 0.12, 0, 0.12],
  ],
  blank: [],
} satisfies Record<string, Blob[]>;

export type ExampleName = keyof typeof examples;
export const exampleNames = Object.keys(examples) as ExampleName[];

export const componentsOf = ({ example }: Points) => (example && examples[example].length) || 2;

export async function drawExample(pgm: Engine, example: ExampleName, controls: Controls): Promise<Points> {
  const blobs: Blob[] = examples[example];
  const model: GaussianMixtureModel = {
    type: "gaussian-mixture",
    weights: blobs.map(([weight]) => weight),
    means: blobs.map(([, x, y]) => [x, y]),
    covariances: blobs.map(([, , , xx, xy, yy]) => [
      [xx, xy],
      [xy, yy],
    ]),
  };
  const drawn = blobs.length > 0 ? (await pgm.sample(model, { count: 150, ...controls })).rows : [];
  // Two decimals can be worked by hand.
  return { columns: ["x", "y"], rows: drawn.map((row) => row.map((x) => Number(x.toFixed(2)))), example };
}

export async function readPoints(
  pgm: Engine,
  source: string | ArrayBuffer,
  options: Controls & { encoding?: string },
): Promise<Points> {
  const table = await readTable(pgm, source, options);
  const rows: Value[][] = table.rows;
  const numeric = [...table.columns.keys()].filter((j) => rows.some((row) => typeof row[j] === "number"));
  if (numeric.length === 0) throw new Mistake("INVALID_INPUT", "", mixture.noNumbers);
  return { columns: numeric.map((j) => table.columns[j]), rows: rows.map((row) => numeric.map((j) => row[j]) as Row) };
}

/** The points in the chosen columns, but for those that have neither. */
export function project({ rows }: Points, axes: readonly number[]): Row[] {
  return rows.map((row) => axes.map((j) => row[j])).filter((row) => row.some((x) => x !== null));
}
