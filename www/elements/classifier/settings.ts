import { html, nothing } from "lit";
import type { NaiveBayesFamily } from "../../../wasm/src/types.js";
import { classifier } from "../../messages/classifier.js";
import { button, choice, numberOptions } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { type Columns, resolve, type Settings, type Table } from "./train.js";

const MOST_COLUMNS = 60;

const offered = {
  smoothing: [0, 0.1, 0.5, 1, 2, 10],
  l2: [0, 0.01, 0.1, 1, 10, 100],
  holdOut: [0, 0.2, 0.3, 0.4, 0.5, 0.8, 0.95],
};

export interface SettingsPanel {
  settings: Settings;
  ofWords: boolean;
  onChange(change: Partial<Settings>): void;
}

export function settingsPanel(look: Look, { settings, ofWords, onChange }: SettingsPanel) {
  const number = (name: keyof typeof offered, write = (value: number) => look.number(value, 6)) =>
    choice({
      label: look.say(classifier[name]),
      options: numberOptions(offered[name], settings[name], write),
      value: settings[name],
      onChoose: (value) => onChange({ [name]: value }),
    });
  const family = choice<NaiveBayesFamily | undefined>({
    label: look.say(classifier.wordsAre),
    options: (["multinomial", "bernoulli"] as const).map((family) => [family, look.say(classifier[family])]),
    value: settings.family ?? "multinomial",
    onChoose: (family) => onChange({ family }),
  });
  const reshuffle = () => onChange({ seed: settings.seed + 1 });
  return html`<fieldset class="row fields" ?disabled=${look.locked}>
    ${ofWords ? family : nothing}
    ${number("smoothing")}
    ${number("l2")}
    ${number("holdOut", (share) => `${look.number(100 * share, 6)}%`)}
    ${settings.holdOut > 0 ? button({ label: look.say(classifier.reshuffle), onClick: reshuffle }) : nothing}
  </fieldset>`;
}

const roles = ["feature", "categories", "words", "label", "unused"] as const;
type Role = (typeof roles)[number];

/** Lets the reader say what each column is. */
export function columnRoles(look: Look, table: Table, given: Columns, onChange: (columns: Columns) => void) {
  const { label, features, categorical, words } = resolve(table, given);
  const roleOf = (name: string): Role => {
    if (name === label || name === words) return name === label ? "label" : "words";
    if (words !== null || !features.includes(name)) return "unused";
    return categorical.includes(name) ? "categories" : "feature";
  };
  const assign = (name: string, role: Role) => {
    const others = (list: string[]) => list.filter((other) => other !== name);
    const isUsed = (other: string) =>
      other === name ? role !== "unused" : other === label || features.includes(other);
    const keepsWords = name !== words && (role === "label" || role === "unused");
    onChange({
      label: role === "label" ? name : name === label ? others(table.columns).at(-1) : label,
      features: table.columns.filter(isUsed),
      categorical: role === "categories" ? [...categorical, name] : others(categorical),
      words: role === "words" ? name : keepsWords ? words : null,
    });
  };
  const options = roles.map((role) => [role, look.say(classifier[`${role}Role`])] as const);
  return html`<fieldset class="row fields" ?disabled=${look.locked}>
    ${table.columns.slice(0, MOST_COLUMNS).map((name) => choice({ label: name, options, value: roleOf(name), onChoose: (role) => assign(name, role) }))}
  </fieldset>`;
}
