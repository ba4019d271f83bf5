import { html, noChange, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { methodNames, scoreNames, structure } from "../../messages/structure.js";
import type { Words } from "../../messages/words.js";
import { choice, numberOptions, onText } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { columnNamed, type Dataset } from "./dataset.js";
import { type ScoreName, type SearchMethod, type Settings, usesTests } from "./learn.js";

export const methods = Object.keys(methodNames) as SearchMethod[];
export const scores = Object.keys(scoreNames) as ScoreName[];

export interface SettingsPanel {
  settings: Settings;
  dataset: Dataset;
  onChange(change: Partial<Settings>): void;
}

export function settingsPanel(look: Look, { settings, dataset, onChange }: SettingsPanel) {
  const select = <Name extends keyof Settings>(
    name: Name & keyof typeof structure,
    options: readonly (readonly [Settings[Name], string])[],
  ) =>
    choice({
      label: look.say(structure[name]),
      options,
      value: settings[name],
      onChoose: (value) => onChange({ [name]: value }),
    });
  const worded = <Key extends string>(names: Record<Key, Words>) =>
    (Object.keys(names) as Key[]).map((key) => [key, look.say(names[key])] as const);
  const { columns } = dataset.table;
  // Half-typed arcs are not worth an error, so these fields wait until the reader has finished.
  const arcs = (name: "required" | "forbidden") => html`<label class="choice arcs">
    <span class="label">${look.say(structure[name])}</span>
    <input
      type="text"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${columns.slice(0, 2).join(" -> ")}
      .value=${settings[name]}
      @change=${onText((text) => onChange({ [name]: text }))}
    >
  </label>`;
  const omitted = settings.omitted.map((name) => columnNamed(dataset, name));
  const constrained = Boolean(settings.required || settings.forbidden || omitted.length);
  const column = (name: string) => {
    const toggle = () =>
      onChange({ omitted: omitted.includes(name) ? omitted.filter((other) => other !== name) : [...omitted, name] });
    return html`<label class="column"><input type="checkbox" .checked=${live(!omitted.includes(name))} @change=${toggle}>${name}</label>`;
  };
  return html`<fieldset class="stack" aria-label=${look.say(structure.settings)} ?disabled=${look.locked}>
    <div class="row controls">
      ${select("method", worded(methodNames))}
      ${select("score", worded(scoreNames))}
      ${usesTests(settings.method) ? select("alpha", numberOptions([0.001, 0.01, 0.05, 0.1], settings.alpha)) : nothing}
      ${select("maxParents", [[null, look.say(structure.noLimit)], ...numberOptions([1, 2, 3, 4], settings.maxParents)])}
    </div>
    <details .open=${guard([constrained], () => (constrained ? live(true) : noChange))}>
      <summary class="label">${look.say(structure.constraints)}</summary>
      <div class="stack">
        <div class="row controls">${arcs("required")}${arcs("forbidden")}</div>
        <div class="row controls" role="group" aria-label=${look.say(structure.columns)}>${columns.map(column)}</div>
      </div>
    </details>
  </fieldset>`;
}
