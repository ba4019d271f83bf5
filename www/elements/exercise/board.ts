/** A graph that takes a set as its answer: nodes, or the edges or arcs between pairs of them. */
import { css, html, nothing, svg } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Cell } from "../../exercises/draw.js";
import { howToPick, nodeRoles, exercise as words } from "../../messages/exercise.js";
import { curve } from "../../views/arrows.js";
import type { Box } from "../../views/graph-layout.js";
import type { Look } from "../../views/look.js";
import { rove } from "../../views/roving.js";
import { drawingOf, joins, type Line } from "./graph-drawing.js";
import { type BoardCell, type Chosen, picksOn } from "./picks.js";

/** A graph that is wider than a phone shrinks to this share of its size, and then scrolls. */
const SMALLEST = 0.8;
const PHONE_WIDTH = 300;

export interface BoardProps {
  cell: BoardCell;
  cells: readonly Cell[];
  chosen: Chosen;
  isEmptySet: boolean;
  /** The box that stands for the empty set. */
  none: unknown;
  /** Hears the indexes of the choices that are now picked. */
  onPick(choices: number[]): void;
}

/** The nearest node above (−1) or below (1). */
function nearest(boxes: readonly Box[], from: Box, direction: number): number | undefined {
  const distance = (i: number) => Math.hypot(boxes[i].x - from.x, 3 * (boxes[i].y - from.y));
  const beyond = [...boxes.keys()].filter((i) => Math.sign(boxes[i].y - from.y) === direction);
  return beyond.sort((a, b) => distance(a) - distance(b))[0];
}

class BoardDirective extends AsyncDirective {
  /** The node that is the tab stop. */
  private current: number | undefined;
  /** The first end of a pair, while the second is awaited. */
  private start: number | undefined;
  private shown!: [Look, BoardProps];

  private redraw(): void {
    this.setValue(this.render(...this.shown));
  }

  private choiceAt(...place: number[]): number {
    const { picks, places } = this.shown[1].cell.board;
    const key = (ends: number[]) => String(picks === "arcs" ? ends : ends.toSorted());
    return places.findIndex((other) => key(other) === key(place));
  }

  private isPicked(...place: number[]): boolean {
    const { cell, chosen } = this.shown[1];
    return chosen(cell).includes(this.choiceAt(...place));
  }

  /** An arc takes the place of its reverse. */
  private toggle(...place: number[]): void {
    const { cell, chosen, onPick } = this.shown[1];
    const [choice, reverse] = [this.choiceAt(...place), this.choiceAt(...place.toReversed())];
    if (choice < 0) return;
    const others = chosen(cell).filter((other) => other !== choice && other !== reverse);
    this.start = undefined;
    onPick(this.isPicked(...place) ? others : [...others, choice]);
  }

  private clickNode(node: number): void {
    const { start } = this;
    if (this.shown[1].cell.board.picks === "nodes") this.toggle(node);
    else if (start !== undefined && start !== node) this.toggle(start, node);
    else {
      this.start = start === node ? undefined : node;
      this.redraw();
    }
  }

  /** An edge goes on and off. An arc points forwards, then backwards, and then goes off. */
  private clickLine({ from, to }: Line, unpicked: readonly Line[]): void {
    const under = unpicked.find((line) => joins(line, [from, to]));
    const forwards = under?.directed ? [under.from, under.to] : [Math.min(from, to), Math.max(from, to)];
    this.toggle(...(this.isPicked(from, to) ? forwards.toReversed() : forwards));
  }

  private press(event: KeyboardEvent, boxes: readonly Box[]): void {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    rove(event);
    if (direction && event.defaultPrevented && this.current !== undefined) {
      const node = nearest(boxes, boxes[this.current], direction);
      (event.currentTarget as Element).querySelector<SVGElement>(`[data-node="${node}"]`)?.focus();
    }
    if (event.key === "Escape" && this.start !== undefined) {
      event.preventDefault();
      this.clickNode(this.start);
    }
    // Enter has picked a node, so it must not check the work as well.
    if (event.defaultPrevented) event.stopPropagation();
  }

  private status(): string {
    const [look, { cell, chosen, isEmptySet }] = this.shown;
    const { picks, graph } = cell.board;
    if (this.start !== undefined) return look.say(words.otherEnd, graph.nodes[this.start].name);
    const members = chosen(cell).map((choice) => cell.choices[choice][1]);
    return members.length > 0 ? `{${members.join(", ")}}` : isEmptySet ? "∅" : look.say(howToPick[picks]);
  }

  render(look: Look, props: BoardProps) {
    this.shown = [look, props];
    const { cell, cells, chosen, none } = props;
    const { picks, graph, places } = cell.board;
    const drawing = drawingOf(look, graph);
    const { width, height, boxes } = drawing.layout;
    const { nodes, lines, unpicked } = picksOn(drawing, cell, cells, chosen);
    const offered = [...new Set(places.flat())].sort((a, b) => boxes[a].y - boxes[b].y || boxes[a].x - boxes[b].x);
    const tabStop = offered.find((node) => node === this.current) ?? offered[0];

    const line = (drawn: Line) => svg`<g class="line">
      ${drawing.line(drawn)}
      ${picks === "nodes" ? nothing : svg`<path class="reach" d=${curve(drawing.points(drawn))} @click=${() => this.clickLine(drawn, unpicked)} />`}
    </g>`;
    const node = (i: number, place: number) => {
      const { name, role } = graph.nodes[i];
      const visit = () => {
        this.current = i;
        // A render that moves the focus must finish first.
        queueMicrotask(() => this.isConnected && this.redraw());
      };
      return svg`<g
        class="target"
        role=${picks === "nodes" ? "checkbox" : "button"}
        aria-label=${name}
        aria-description=${role ? look.say(nodeRoles[role]) : nothing}
        aria-checked=${picks === "nodes" ? nodes.includes(i) : nothing}
        aria-pressed=${picks === "nodes" ? nothing : this.start === i}
        tabindex=${i === tabStop ? 0 : -1}
        data-at="${place} 0"
        data-node=${i}
        @focusin=${visit}
        @click=${() => this.clickNode(i)}
      >${drawing.node(i, nodes.includes(i) ? "picked" : "")}</g>`;
    };
    return html`<div class="canvas ${width * SMALLEST > PHONE_WIDTH ? "scroll" : ""}" @keydown=${(event: KeyboardEvent) => this.press(event, boxes)}>
        <svg
          class="network"
          role="group"
          aria-label=${drawing.describe(unpicked)}
          viewBox="0 0 ${width} ${height}"
          width=${width}
          height=${height}
          style="min-width: ${width * SMALLEST > PHONE_WIDTH ? Math.round(width * SMALLEST) : 0}px"
        >
          ${lines.map(line)}
          ${boxes.map((_, i) => (offered.includes(i) ? nothing : drawing.node(i)))}
          ${offered.map(node)}
        </svg>
      </div>
      <div class="below"><p class="picks" aria-live="polite">${this.status()}</p>${none}</div>`;
  }
}

export const board = directive(BoardDirective);

export const boardStyles = css`
  .board { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 6px; border: 1px solid var(--tone, var(--rule)); border-radius: 6px; }
  .board .network { margin-inline: auto; touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
  .board .below { display: flex; align-items: start; gap: 8px; }
  .board .below .ticks { flex: none; }
  /* It takes no width of its own and keeps two lines, so that nothing moves under a finger. */
  .board .picks { flex: 1; width: 0; min-height: 3em; padding-inline-start: 4px; color: var(--muted); font-size: 0.9em; overflow-wrap: anywhere; }
  .reach { fill: none; stroke: transparent; stroke-width: 24; cursor: pointer; }
  .target { outline: none; cursor: pointer; }
  .target[aria-pressed="true"] .halo { fill: color-mix(in srgb, var(--accent) 45%, var(--paper)); }
  .target:focus-visible { outline: none; }
  .target:focus-visible .halo { stroke: var(--ink); stroke-width: 2; }
  @media (hover: hover) {
    .target:not([aria-pressed="true"]):hover .halo { fill: color-mix(in srgb, var(--accent) 22%, var(--paper)); }
    .reach:hover { stroke: color-mix(in srgb, var(--accent) 12%, transparent); }
  }
  @media print { .board .picks { visibility: hidden; } }
`;
