/** What the tabs of pgm-chain are made of. */

import { html, nothing } from "lit";
import type { Trace } from "../../../wasm/src/types.js";
import { chain } from "../../messages/chain.js";
import type { Words } from "../../messages/words.js";
import { choice, numberOptions } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { workedSteps } from "../../views/worked-steps.js";
import type { Player } from "../base/player.js";
import type { Viewport } from "../base/viewport.js";
import type { Settings } from "./solve.js";

/** What a tab needs of its element. */
export interface Stage {
  look: Look;
  viewport: Viewport;
  player: Player;
  settings: Settings;
  show: { answers: boolean; steps: boolean };
  onSet(change: Partial<Settings>): void;
}

const MOST_ROWS = 200;

export interface Column {
  heading: string;
  cell(row: number): unknown;
  kind?: string;
}

/** A table with one row for each name. */
export function table(look: Look, label: Words, names: readonly unknown[], columns: readonly Column[]) {
  const heading = ({ heading }: Column) => (heading ? html`<th scope="col">${heading}</th>` : html`<td></td>`);
  const row = (name: unknown, i: number) =>
    html`<tr><th scope="row">${name}</th>${columns.map(({ cell, kind = "" }) => html`<td class=${kind}>${cell(i)}</td>`)}</tr>`;
  return html`<div class="results scroll" role="group" tabindex="0" aria-label=${look.say(label)}>
    <table>
      <thead><tr><td></td>${columns.map(heading)}</tr></thead>
      <tbody>${names.slice(0, MOST_ROWS).map(row)}</tbody>
    </table>
    ${names.length > MOST_ROWS ? html`<p class="hint">${look.say(chain.moreRows, names.length - MOST_ROWS)}</p>` : nothing}
  </div>`;
}

export function numbers(look: Look, heading: string, values: readonly number[]): Column {
  return { heading, cell: (i) => look.number(values[i]) };
}

/** A choice among some values of a setting, and the one that it has. */
export function setting(stage: Stage, name: Exclude<keyof Settings, "targets">, label: Words, values: number[]) {
  const value = stage.settings[name];
  const options = numberOptions(values, value);
  const onChoose = (chosen: number) => stage.onSet({ [name]: chosen });
  return choice({ label: stage.look.say(label), options, value, onChoose });
}

/** A whole working, with its own stepper. */
export function working({ look, player, show }: Stage, trace: Trace | undefined) {
  if (!show.steps) return nothing;
  if (!trace) return html`<p class="hint">${look.say(chain.noWorking)}</p>`;
  return workedSteps(look, { trace, position: player.position, onMove: player.moveTo });
}

/** The part of a working that belongs to one step in time, which is an index of its steps. */
export function workingAt(stage: Stage, trace: Trace | undefined, section: number, index: number, time: number) {
  const steps = trace?.steps.filter(({ indexes }) => indexes[index] === String(time)) ?? [];
  return working(stage, trace && { ...trace, steps, sections: [{ ...trace.sections[section], first: 0 }] });
}
