/** Finds the graph on which a set is answered, and what can be picked there. */
import { logic } from "../../wasm/src/trace/words/graphs.js";
import type { Expression, Language } from "../../wasm/src/types.js";
import type { GivenGraph } from "./kind.js";

export type Choice = [value: string, text: string];

/** The drawing that a set is picked on. */
export interface Board {
  picks: "nodes" | "edges" | "arcs";
  graph: GivenGraph;
  /** For each choice of the cell, the index of its node, or those of its two ends. */
  places: number[][];
  /** The earlier cells whose edges and arcs are drawn too. */
  carries: string[];
}

const LINKS = { edges: "–", arcs: "→" };

/** Nodes with no lines, on a circle. */
function ring(names: readonly string[]): GivenGraph {
  const nodes = names.map((name, i): GivenGraph["nodes"][number] => {
    const angle = (2 * Math.PI * i) / names.length;
    return { name, position: [Math.round(90 * Math.sin(angle)), Math.round(-70 * Math.cos(angle))] };
  });
  return { type: "graph", nodes, arcs: [] };
}

/** The labels of an expression, as the trace has them and as the reader sees them. */
export function labelsOf(marked: Expression, shown: Expression, language: Language): Choice[] {
  return (shown.labels ?? []).map((text, i) => [
    marked.labels?.[i] ?? text,
    shown.role === "truth" ? logic[text === "yes" ? "yes" : "no"][language] : text,
  ]);
}

/** The possible members of a set. A set of names has a board only if one of `graphs` has a node for each. */
export function membersOf(
  { role }: Expression,
  labels: Choice[],
  graphs: readonly GivenGraph[],
  carries: string[],
): { choices: Choice[]; board?: Board } {
  const names = labels.map(([, text]) => text);
  const indexesIn = ({ nodes }: GivenGraph) => names.map((name) => nodes.findIndex((node) => node.name === name));
  const found = graphs.find((graph) => !indexesIn(graph).includes(-1));
  if (role !== "edges" && role !== "arcs") {
    if (!found) return { choices: labels };
    const places = indexesIn(found).map((index) => [index]);
    return { choices: labels, board: { picks: "nodes", graph: found, places, carries } };
  }
  const graph = found ?? ring(names);
  const indexes = indexesIn(graph);
  const pairs = names.flatMap((_, a) => names.flatMap((_, b) => (a < b || (a > b && role === "arcs") ? [[a, b]] : [])));
  const written = (pair: number[], side: number) => pair.map((end) => labels[end][side]).join(LINKS[role]);
  return {
    choices: pairs.map((pair) => [written(pair, 0), written(pair, 1)]),
    board: { picks: role, graph, places: pairs.map((pair) => pair.map((end) => indexes[end])), carries },
  };
}
