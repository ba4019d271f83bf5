/** Opening a model, and editing it as a picture or as text. */
import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Model, Warning } from "../../../wasm/src/types.js";
import type { PgmChangeDetail } from "../../elements/base/element.js";
import { describeWarningWithLine, describeWithPlace } from "../../elements/base/problems.js";
import { download } from "../../elements/base/save-svg.js";
import { workbench as words } from "../../messages/workbench.js";
import { button, choice, onText } from "../../views/controls.js";
import { type FilePicker, openButton, openFailure } from "../../views/file-picker.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { offers, textOf } from "./models.js";

export interface ModelPanel {
  text: string;
  /** What the picture starts from. It does not follow the picture's own changes, which would wipe its history. */
  pictured: Model | undefined;
  warnings: readonly Warning[];
  error: unknown;
  view: "picture" | "text";
  file: Omit<FilePicker, "hint">;
  /** Puts back the work that the last opening replaced. */
  onBack: (() => void) | undefined;
  onOpen(text: string): void;
  onType(text: string): void;
  onDraw(change: PgmChangeDetail): void;
  onView(view: ModelPanel["view"]): void;
}

function picture({ pictured, onDraw }: ModelPanel) {
  const hear = ({ detail }: CustomEvent<PgmChangeDetail>) => onDraw(detail);
  switch (pictured?.type) {
    case "hmm":
      return html`<pgm-hmm view="model diagram" .model=${pictured} @pgm-change=${hear}></pgm-hmm>`;
    case "markov-chain":
      return html`<pgm-chain view="model diagram" .model=${pictured} @pgm-change=${hear}></pgm-chain>`;
    case "bayes-net":
    case "markov-net":
      return html`<pgm-network view="edit graph table" .model=${pictured} @pgm-change=${hear}></pgm-network>`;
    default:
      return undefined;
  }
}

export function modelPanel(look: Look, panel: ModelPanel) {
  const { text, error, view, onBack } = panel;
  const picker = { ...panel.file, hint: look.say(words.formats) };
  const examples = choice({
    label: look.say(words.startFrom),
    options: [
      [undefined, look.say(words.pickExample)],
      ...offers.map((offer) => [offer, `${look.say(offer.title)} (${offer.model.type})`] as const),
    ],
    value: undefined,
    onChoose: (offer) => offer && panel.onOpen(textOf(offer, look.language)),
  });
  const editor = html`<textarea id="model" rows="14" spellcheck="false" wrap="off" aria-label=${look.say(words.model)} aria-invalid=${Boolean(error)} .value=${live(text)} @input=${onText(panel.onType)}></textarea>`;
  const drawing = picture(panel);
  const views = (["picture", "text"] as const).map((name) => [name, look.say(words[name])] as const);
  const selected = drawing ? view : "text";
  const save = () => download(/^\s*\{/.test(text) ? "model.json" : "model.txt", "text/plain", text);
  return html`<div class="row">${examples}${openButton(look, picker)}
      <span class="row push">
        ${onBack ? button({ label: look.say(words.back), icon: "undo", kind: "quiet", onClick: onBack }) : nothing}
        ${button({ label: look.say(words.saveModel), icon: "download", onClick: save })}
      </span>
    </div>
    ${openFailure(look, picker)}
    ${tabs({ id: "views", label: look.say(words.model), tabs: views.slice(drawing ? 0 : 1), selected, onSelect: panel.onView }, selected === "text" ? editor : drawing)}
    ${error ? notice("error", describeWithPlace(error, look.language)) : panel.warnings.map((warning) => notice("warning", describeWarningWithLine(warning, look.language)))}`;
}

export const modelStyles = css`
  pgm-hmm, pgm-chain, pgm-network { margin: 0; }
`;
