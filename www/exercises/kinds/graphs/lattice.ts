/** Random connected graphs. Their nodes lie on a triangular lattice, so that they can be read, and tapped on a phone. */
import type { Dice } from "../../dice.js";

export type Pair = [number, number];

export interface Sketch {
  /** In reading order, in pixels. */
  positions: Pair[];
  /** Each has its lower index first. */
  edges: Pair[];
}

const HALF_COLUMN = 40;
const ROW = 68;

/** The sites of each row, in half columns. They are for up to 5 nodes, up to 8, and more. */
const lattices = [
  ["13", "024", "13"],
  ["024", "135", "024"],
  ["024", "135", "024", "135"],
].map((rows) => rows.flatMap((row, y) => [...row].map((x): Pair => [Number(x), y])));

/** 4 for neighbours, and 12 across the long diagonal of a rhombus. */
const squaredDistance = (a: Pair, b: Pair) => (a[0] - b[0]) ** 2 + 3 * (a[1] - b[1]) ** 2;

export const pairsOf = (items: readonly number[]) =>
  items.flatMap((a, i) => items.slice(i + 1).map((b): Pair => [a, b]));

/** The six edges of a rhombus with both its diagonals, or none if the sites hold no rhombus. */
function drawRhombus(dice: Dice, sites: readonly Pair[]): Pair[] {
  const all = [...sites.keys()];
  const rhombi = pairsOf(all)
    .filter(([a, b]) => squaredDistance(sites[a], sites[b]) === 12)
    .map((ends) =>
      all.filter((i) => ends.includes(i) || ends.every((end) => squaredDistance(sites[i], sites[end]) === 4)),
    )
    .filter((corners) => corners.length === 4);
  return rhombi.length > 0 ? pairsOf(dice.pick(rhombi)) : [];
}

/** A graph with `loops` more edges than a tree. With `rhombus`, four of its nodes are all joined. */
export function drawSketch(dice: Dice, size: number, loops: number, rhombus = false): Sketch {
  const lattice = lattices[size <= 5 ? 0 : size <= 8 ? 1 : 2];
  for (;;) {
    const sites = dice.several(lattice, size).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const near = pairsOf([...sites.keys()]).filter(([a, b]) => squaredDistance(sites[a], sites[b]) === 4);
    const fixed = rhombus ? drawRhombus(dice, sites) : [];
    const free = near.filter((pair) => !fixed.some((other) => String(other) === String(pair)));

    let parts = [...sites.keys()];
    let spare = loops;
    const edges = [...fixed, ...dice.several(free, free.length)].filter(([a, b]) => {
      const [kept, merged] = [parts[a], parts[b]];
      parts = parts.map((part) => (part === merged ? kept : part));
      return kept !== merged || spare-- > 0;
    });
    if (new Set(parts).size > 1 || spare > 0 || (rhombus && fixed.length === 0)) continue;
    edges.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return { positions: sites.map(([x, y]) => [x * HALF_COLUMN, y * ROW]), edges };
  }
}

/** Directs the edges without a cycle: down the page and either way along a row or, with `anyWay`, in a random order. */
export function drawArcs(dice: Dice, { positions, edges }: Sketch, anyWay = false): Pair[] {
  const order = dice.several([...positions.keys()], positions.length);
  if (!anyWay) order.sort((a, b) => positions[a][1] - positions[b][1]);
  return edges.map(([a, b]) => (order.indexOf(a) < order.indexOf(b) ? [a, b] : [b, a]));
}
