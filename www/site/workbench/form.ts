/** The fields of one operation. */
import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { FormDescription, InputDescription } from "../../../wasm/src/description.js";
import { type Notation, notationOf } from "../../../wasm/src/text/read-input.js";
import type { Model } from "../../../wasm/src/types.js";
import { notations, workbench as words } from "../../messages/workbench.js";
import { inputNames } from "../../messages/workbench-inputs.js";
import { onText } from "../../views/controls.js";
import { type OpenedFile, openButton, openFailure } from "../../views/file-picker.js";
import type { Look } from "../../views/look.js";
import type { Fields } from "./samples.js";

export interface Form {
  form: FormDescription;
  model: Model | undefined;
  fields: Fields;
  /** The field that holds a mistake. */
  invalid: string | undefined;
  /** The last file that was opened into a field. */
  file: { field: string; opened: OpenedFile; error: unknown } | undefined;
  onEdit(name: string, text: string): void;
  onOpen(name: string, opened: OpenedFile): void;
}

const LONG: Notation[] = ["model", "sequences", "sentences", "documents", "table"];
/** The options that are asked for most. The rest start folded. */
const COMMON = ["evidence", "query", "given", "steps", "method", "count", "length", "format", "explain"];

function control(
  look: Look,
  input: InputDescription,
  notation: Notation,
  { fields, invalid, onEdit }: Form,
  isLong: boolean,
) {
  const { name, choices } = input;
  const text = fields[name] ?? "";
  const hear = onText((typed) => onEdit(name, typed));
  const options = notation === "truth" ? ["true", "false"] : choices;
  if (options) {
    const label = (option: string) =>
      option === "true" ? look.say(words.yes) : option === "false" ? look.say(words.no) : option;
    return html`<select id=${name} @change=${hear}>
      ${[...new Set(["", ...options, text])].map((option) => html`<option value=${option} .selected=${live(option === text)}>${option ? label(option) : look.say(words.byDefault)}</option>`)}
    </select>`;
  }
  return isLong
    ? html`<textarea id=${name} rows="6" spellcheck="false" wrap="off" aria-invalid=${invalid === name} .value=${live(text)} @input=${hear}></textarea>`
    : html`<input id=${name} type="text" spellcheck="false" autocapitalize="off" placeholder=${input.default ?? nothing} aria-invalid=${invalid === name} .value=${live(text)} @input=${hear}>`;
}

function field(look: Look, input: InputDescription, form: Form) {
  const { name, type, doc } = input;
  const notation = notationOf(input, form.model);
  const isLong =
    LONG.includes(notation) || type === "Source" || (notation === "json" && form.form.parameters.includes(input));
  const hint = notations[notation];
  const { opened, error } = form.file?.field === name ? form.file : { opened: undefined, error: undefined };
  const picker = {
    hint: hint ? look.say(hint) : "",
    opened,
    error,
    onOpen: (file: OpenedFile) => form.onOpen(name, file),
  };
  return html`<div class="input ${isLong || notation === "sequence" ? "long" : ""}">
    <label for=${name} title=${(look.language === "en" && doc?.replaceAll("`", "")) || nothing}>${look.say(inputNames[name])} <code>${name}</code></label>
    ${control(look, input, notation, form, isLong)}
    ${isLong ? html`<div class="row">${openButton(look, picker)}</div>${openFailure(look, picker)}` : hint ? html`<span class="hint">${picker.hint}</span>` : nothing}
  </div>`;
}

export function operationForm(look: Look, form: Form, shown: readonly string[]) {
  const { parameters, options } = form.form;
  const isShown = ({ name, required }: InputDescription) => required || COMMON.includes(name) || shown.includes(name);
  const first = [...parameters.filter(({ name }) => name !== "model"), ...options.filter(isShown)];
  // Typed arrays would only make the tables harder to read.
  const rest = options.filter((option) => !isShown(option) && option.name !== "flat");
  const filled = rest.filter(({ name }) => form.fields[name]).length;
  const grid = (inputs: InputDescription[]) =>
    html`<div class="inputs">${inputs.map((input) => field(look, input, form))}</div>`;
  return html`${first.length > 0 ? grid(first) : nothing}
    ${rest.length > 0 ? html`<details><summary>${look.say(filled > 0 ? words.moreSet : words.more, rest.length, filled)}</summary>${grid(rest)}</details>` : nothing}`;
}

export const formStyles = css`
  .inputs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr)); gap: 12px 16px; }
  .input { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px; align-content: start; }
  .input.long { grid-column: 1 / -1; }
  .input :is(input, select) { min-height: 36px; }
  label code { color: var(--muted); font-size: 0.85em; }
  summary { padding-block: 4px; color: var(--accent); cursor: pointer; }
  details .inputs { margin-top: 8px; }
`;
