import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { joinObservations } from "../../../wasm/src/text/lists.js";
import { hmm } from "../../messages/hmm.js";
import { onText } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { describe } from "../base/problems.js";

/** More buttons than this would be slower to search than the keyboard. */
const MOST_BUTTONS = 12;

export interface ObservationsPanel {
  text: string;
  symbols: readonly string[];
  /** The numbers in a reading, where there are no symbols. */
  dimension: number | undefined;
  error: unknown;
  onInput(text: string): void;
}

export function observationsPanel(look: Look, { text, symbols, dimension, error, onInput }: ObservationsPanel) {
  const append = (symbol: string | null) => html`<button
    type="button"
    class="button symbol"
    aria-label=${look.say(hmm.append, symbol ?? "?")}
    @click=${() => onInput([text.replace(/[\s,，、;；]+$/, ""), joinObservations([symbol])].filter(Boolean).join(", "))}
  ><span>+ ${symbol ?? "?"}</span></button>`;
  const helpers = html`<div class="row">
    ${!dimension && symbols.length <= MOST_BUTTONS ? [...symbols, null].map(append) : nothing}
    <span class="hint">${look.say(dimension && dimension > 1 ? hmm.pointsHint : hmm.observationsHint, dimension ?? 1)}</span>
  </div>`;
  return html`<div class="observations">
    <label class="label" for="observations">${look.say(hmm.observations)}</label>
    <textarea
      id="observations"
      rows="1"
      autocapitalize="off"
      spellcheck="false"
      ?readonly=${look.locked}
      aria-invalid=${Boolean(error)}
      aria-describedby=${error ? "observations-problem" : nothing}
      .value=${live(text)}
      @input=${onText(onInput)}
    ></textarea>
    ${error ? notice("error", describe(error, look.language), "observations-problem") : nothing}
    ${look.locked ? nothing : helpers}
  </div>`;
}
