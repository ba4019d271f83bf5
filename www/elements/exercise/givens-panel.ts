import { html, nothing } from "lit";
import type { Given } from "../../exercises/kind.js";
import { exercise } from "../../messages/exercise.js";
import type { Look } from "../../views/look.js";
import { matrixEditor } from "../../views/matrix-editor.js";
import { drawingOf } from "./graph-drawing.js";

/** The reader works from these numbers, so `digits` must not round them. */
const GIVEN_DIGITS = 12;

/** A line breaks between items, and inside one only if it must. */
function listItems(look: Look, items: readonly string[]) {
  return items.map((item, i) => html`<span>${item}${i + 1 < items.length ? look.say(exercise.comma) : ""}</span> `);
}

/** What the problem gives: its graph beside its tables, and the facts under them. `id` is unique in the element. */
export function givensPanel(look: Look, givens: readonly Given[], shows: (panel: string) => boolean, id = "given") {
  const graphs = givens.flatMap((given) =>
    given.type === "graph" && shows("graph")
      ? html`<div class="drawing">${drawingOf(look, given).picture()}</div>`
      : [],
  );
  const tables = givens.flatMap((given, i) => {
    if (given.type !== "table" || !shows("tables")) return [];
    const entries = given.entries.map((row) =>
      row.map((entry) => (typeof entry === "string" ? entry : look.number(entry, GIVEN_DIGITS))),
    );
    return matrixEditor(look, { ...given, id: `${id}-${i}`, entries });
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
