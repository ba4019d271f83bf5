/** The shapes that the given graph, the boards and the solution's graphs share. */
import { css, html, svg } from "lit";
import type { GivenGraph } from "../../exercises/kind.js";
import { exercise as words } from "../../messages/exercise.js";
import { arrow, type Point, round, towards } from "../../views/arrows.js";
import { layOut, route } from "../../views/graph-layout.js";
import type { Look } from "../../views/look.js";

const NODE_HEIGHT = 30;
const DIAMETER = 36;
const WIDEST_NAME = 160;

export interface Line {
  from: number;
  to: number;
  directed: boolean;
  /** Class names. */
  kind: string;
}

export const joins = ({ from, to }: Line, [a, b]: readonly number[]) =>
  (from === a && to === b) || (from === b && to === a);

export class GraphDrawing {
  readonly layout;
  /** The graph's own arcs and edges. */
  readonly lines: Line[];
  private readonly texts: string[];
  private readonly circles: boolean;

  constructor(
    readonly look: Look,
    readonly graph: GivenGraph,
  ) {
    const { nodes, arcs, edges = [], path } = graph;
    this.texts = nodes.map(({ name }) => look.clip(name, WIDEST_NAME));
    this.circles = nodes.every(({ position }) => position) && look.widest(this.texts) < DIAMETER - 10;
    const sizeOf = (text: string) =>
      this.circles
        ? { width: DIAMETER, height: DIAMETER }
        : { width: Math.max(56, look.width(text) + 24), height: NODE_HEIGHT };
    this.lines = [...arcs, ...edges].map(([from, to], i) => {
      const line = { from, to, directed: i < arcs.length, kind: "" };
      const onPath = path?.some((node, k) => joins(line, [node, path[k + 1]]));
      return { ...line, kind: !path ? "" : onPath ? "path" : "faded" };
    });
    this.layout = layOut(
      nodes.map(({ position }, i) => ({ ...sizeOf(this.texts[i]), position })),
      this.lines,
    );
  }

  /** The graph's own lines, with each of `others` in place of any between the same nodes. */
  linesWith(others: readonly Line[]): Line[] {
    const all = [...this.lines, ...others];
    return all.filter((line, i) => !all.slice(i + 1).some((later) => joins(later, [line.from, line.to])));
  }

  isOwn(ends: readonly number[]): boolean {
    return this.lines.some((line) => joins(line, ends));
  }

  /** The order of two nodes in which a route that has to bend, bends away from the middle of the drawing. */
  private outwards(a: number, b: number): number[] {
    const { boxes, width, height } = this.layout;
    const [from, to] = [boxes[a], boxes[b]];
    return (from.x - width / 2) * (to.y - from.y) >= (from.y - height / 2) * (to.x - from.x) ? [a, b] : [b, a];
  }

  /** A line takes the same route in either direction. */
  points({ from, to }: Line): Point[] {
    const { boxes, edges } = this.layout;
    const own = edges[this.lines.findIndex((line) => joins(line, [from, to]))];
    const [start, end] = own ? [own.from, own.to] : this.outwards(Math.min(from, to), Math.max(from, to));
    const points = [...(own?.points ?? route(boxes[start], boxes[end], boxes))];
    if (this.circles) {
      points[0] = towards(boxes[start], points[0], DIAMETER / 2);
      points[points.length - 1] = towards(boxes[end], points[points.length - 1], DIAMETER / 2 + 1);
    }
    return start === from ? points : points.reverse();
  }

  line(line: Line) {
    const gone = [line.from, line.to].some((end) => this.graph.nodes[end].role === "removed");
    return arrow(
      this.points(line),
      `${line.kind} ${gone && !line.kind.includes("picked") ? "faded" : ""}`,
      line.directed,
    );
  }

  node(i: number, kind = "") {
    const { x, y, width, height } = this.layout.boxes[i];
    const outline = (name: string, margin: number) =>
      svg`<rect class=${name} x=${-width / 2 - margin} y=${-height / 2 - margin} width=${width + 2 * margin} height=${height + 2 * margin} rx=${height / 2 + margin} />`;
    return svg`<g class="node ${this.graph.nodes[i].role ?? ""} ${kind}" transform="translate(${round(x)} ${round(y)})">
      ${outline("halo", 4)}${outline("body", 0)}${kind.includes("picked") ? outline("core", -3) : ""}
      <text y="4.5">${this.texts[i]}</text>
    </g>`;
  }

  /** The lines in words, for a screen reader. */
  describe(lines: readonly Line[] = this.lines): string {
    const { nodes } = this.graph;
    const left = lines.filter(({ from, to }) => nodes[from].role !== "removed" && nodes[to].role !== "removed");
    const listed = left.map(
      ({ from, to, directed }) => `${nodes[from].name} ${directed ? "→" : "—"} ${nodes[to].name}`,
    );
    if (listed.length === 0) return this.look.say(words.bareGraph, nodes.map(({ name }) => name).join(", "));
    return this.look.say(left.every(({ directed }) => directed) ? words.graph : words.edgesOfGraph, listed.join(", "));
  }

  /** A drawing that is only looked at. */
  picture(label = this.describe(), lines = this.lines, picked: readonly number[] = []) {
    const { width, height, boxes } = this.layout;
    return html`<svg class="network" role="img" aria-label=${label} viewBox="0 0 ${width} ${height}" width=${width} height=${height}>
      ${lines.map((line) => this.line(line))}${boxes.map((_, i) => this.node(i, picked.includes(i) ? "picked" : ""))}
    </svg>`;
  }
}

const drawings = new WeakMap<GivenGraph, GraphDrawing>();

/** Laying a graph out takes too long to repeat at each key press. */
export function drawingOf(look: Look, graph: GivenGraph): GraphDrawing {
  const kept = drawings.get(graph);
  const drawing = kept?.look === look ? kept : new GraphDrawing(look, graph);
  drawings.set(graph, drawing);
  return drawing;
}

export const graphDrawingStyles = css`
  .network { display: block; max-width: 100%; height: auto; overflow: visible; fill: var(--ink); font-size: 13px; }
  .network text { text-anchor: middle; user-select: none; }
  .node .halo { fill: transparent; }
  .node .body { fill: var(--paper); stroke: var(--line); }
  .node.query .body { stroke: var(--accent); stroke-width: 2.5; }
  .node.observed .body { fill: color-mix(in srgb, var(--highlight) 28%, var(--paper)); stroke: var(--highlight); }
  .node.removed .body { stroke-dasharray: 2 3; }
  .node.removed text { fill: var(--line); }
  .node .core { fill: var(--tone, var(--accent)); }
  .node.picked text { fill: var(--paper); font-weight: 600; }
  .arrow.path { --stroke: var(--ink); stroke-width: 2; }
  .arrow.carried { --stroke: var(--ink); }
  .arrow.picked { --stroke: var(--tone, var(--accent)); stroke-width: 3; }
  .arrow.picked .head { stroke: var(--stroke); stroke-linejoin: round; }
  .arrow.new .shaft { stroke-dasharray: 7 4; }
`;
