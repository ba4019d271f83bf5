import { html, nothing, svg } from "lit";
import type { Given } from "../../exercises/kind.js";
import { exercise } from "../../messages/exercise.js";
import { arrow, round } from "../../views/arrows.js";
import { layOut } from "../../views/graph-layout.js";
import type { Look } from "../../views/look.js";
import { matrixEditor } from "../../views/matrix-editor.js";

const NODE_HEIGHT = 28;
const WIDEST_NAME = 160;
/** The reader works from these numbers, so `digits` must not round them. */
const GIVEN_DIGITS = 12;

function drawGraph(look: Look, { nodes, arcs, edges: lines = [] }: Extract<Given, { type: "graph" }>) {
  const texts = nodes.map(({ name }) => look.clip(name, WIDEST_NAME));
  const { width, height, boxes, edges } = layOut(
    texts.map((text) => ({ width: Math.max(56, look.width(text) + 24), height: NODE_HEIGHT })),
    [...arcs.map(([from, to]) => ({ from, to })), ...lines.map(([from, to]) => ({ from, to, undirected: true }))],
  );
  const described = edges
    .map(({ from, to, undirected }) => `${nodes[from].name} ${undirected ? "—" : "→"} ${nodes[to].name}`)
    .join(", ");
  const node = ({ x, y, width }: (typeof boxes)[number], i: number) => svg`<g
    class="node ${nodes[i].role ?? ""}"
    transform="translate(${round(x)} ${round(y)})"
  >
    <rect x=${-width / 2} y=${-NODE_HEIGHT / 2} width=${width} height=${NODE_HEIGHT} rx=${NODE_HEIGHT / 2} />
    <text class="middle" y="4.5">${texts[i]}</text>
  </g>`;
  return html`<div class="drawing">
    <svg role="img" aria-label=${look.say(exercise.graph, described)} viewBox="0 0 ${width} ${height}" width=${width} height=${height}>
      ${edges.map(({ points, undirected }) => arrow(points, "", !undirected))}${boxes.map(node)}
    </svg>
  </div>`;
}

/** A line breaks between items, and inside one only if it must. */
function listItems(look: Look, items: readonly string[]) {
  return items.map((item, i) => html`<span>${item}${i + 1 < items.length ? look.say(exercise.comma) : ""}</span> `);
}

/** What the problem gives: its graph beside its tables, and the facts under them. */
export function givensPanel(look: Look, givens: readonly Given[], shows: (panel: string) => boolean) {
  const graphs = givens.flatMap((given) => (given.type === "graph" && shows("graph") ? drawGraph(look, given) : []));
  const tables = givens.flatMap((given, i) => {
    if (given.type !== "table" || !shows("tables")) return [];
    const entries = given.entries.map((row) =>
      row.map((entry) => (typeof entry === "string" ? entry : look.number(entry, GIVEN_DIGITS))),
    );
    return matrixEditor(look, { ...given, id: `given-${i}`, entries });
  });
  const facts = givens.flatMap((given) =>
    given.type === "fact" && shows("input")
      ? html`<div><dt class="label">${given.label}</dt><dd>${listItems(look, given.items)}</dd></div>`
      : [],
  );
  return html`
    ${graphs.length + tables.length > 0 ? html`<div class="givens">${graphs}<div class="tables">${tables}</div></div>` : nothing}
    ${facts.length > 0 ? html`<dl class="facts">${facts}</dl>` : nothing}`;
}
