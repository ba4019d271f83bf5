/** How the members of a set appear on its board. */
import type { Board } from "../../exercises/boards.js";
import type { Cell } from "../../exercises/draw.js";
import type { GraphDrawing, Line } from "./graph-drawing.js";

export type BoardCell = Cell & { board: Board };

export const hasBoard = (cell: Cell): cell is BoardCell => cell.board !== undefined;

/** The indexes of the choices that a cell's answer holds: the reader's, or the solution's. */
export type Chosen = (cell: Cell) => number[];

/** `side` is 0 for names as the trace has them, and 1 for names as the reader sees them. */
export function indexesOf({ choices }: Cell, members: unknown, side: 0 | 1): number[] {
  return Array.isArray(members) ? [...choices.keys()].filter((i) => members.includes(choices[i][side])) : [];
}

/** The nodes that are picked, and every line to draw. `cells` are those of the whole exercise. */
export function picksOn(drawing: GraphDrawing, cell: BoardCell, cells: readonly Cell[], chosen: Chosen) {
  const linesOf = (source: BoardCell, kind: string) =>
    chosen(source).flatMap((choice): Line[] => {
      const { picks, places, graph } = source.board;
      if (picks === "nodes") return [];
      const [from, to] = places[choice].map((end) =>
        drawing.graph.nodes.findIndex(({ name }) => name === graph.nodes[end].name),
      );
      return [{ from, to, directed: picks === "arcs", kind: drawing.isOwn([from, to]) ? kind : `${kind} new` }];
    });
  const { picks, places, carries } = cell.board;
  const earlier = cells.filter(hasBoard).filter(({ id }) => carries.includes(id));
  const carried = earlier.flatMap((source) => linesOf(source, "carried"));
  return {
    nodes: picks === "nodes" ? chosen(cell).map((choice) => places[choice][0]) : [],
    unpicked: drawing.linesWith(carried),
    lines: drawing.linesWith([...carried, ...linesOf(cell, "picked")]),
  };
}
