/** What an author starts the two models with, and a reader changes. */

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { tagger } from "../../messages/tagger.js";
import { choice, numberOptions } from "../../views/controls.js";
import type { Look } from "../../views/look.js";

/** The rules of each group of features, for words and for characters. Together they are the engine's two presets. */
const groups = {
  token: { words: ["lower"], characters: ["token"] },
  affixes: { words: ["prefix2", "prefix3", "suffix1", "suffix2", "suffix3"], characters: [] },
  shape: {
    words: ["case", "shape[-1]", "shape", "shape[1]"],
    characters: ["repeats", "class", "class[-1]|class|class[1]"],
  },
  neighbours: {
    words: ["lower[-2]", "lower[-1]", "lower[1]", "lower[2]"],
    characters: ["token[-2]", "token[-1]", "token[1]", "token[2]"],
  },
  pairs: {
    words: ["lower[-1]|lower", "lower|lower[1]"],
    characters: ["token[-2]|token[-1]", "token[-1]|token", "token|token[1]", "token[1]|token[2]", "token[-1]|token[1]"],
  },
};

export type Group = keyof typeof groups;
export const groupNames = Object.keys(groups) as Group[];
export const unknownRules = ["spelling", "pooled"] as const;

const rulesOf = (group: Group, byCharacter: boolean): string[] => groups[group][byCharacter ? "characters" : "words"];

export function templateOf(features: readonly Group[], byCharacter: boolean): string[] {
  return ["bias", ...features.flatMap((group) => rulesOf(group, byCharacter))];
}

/** For each number: its default, the range of its attribute, and what a reader can choose. */
export const numbers = {
  amount: { start: 1, allowed: [0, 1], offered: [0.05, 0.1, 0.25, 0.5, 0.75, 1] },
  pseudocount: { start: 0.01, allowed: [0, 1e6], offered: [0, 0.001, 0.01, 0.1, 1, 10] },
  l1: { start: 0, allowed: [0, 1e6], offered: [0, 0.01, 0.1, 0.3, 1, 3] },
  l2: { start: 0.1, allowed: [0, 1e6], offered: [0, 0.01, 0.1, 1, 10, 100] },
};

export type NumberName = keyof typeof numbers;
export const numberNames = Object.keys(numbers) as NumberName[];

export function isAllowed(name: NumberName, value: number): boolean {
  const [least, most] = numbers[name].allowed;
  return value >= least && value <= most;
}

export interface Settings extends Record<NumberName, number> {
  unknown: (typeof unknownRules)[number];
  features: Group[];
}

export interface SettingsPanel {
  settings: Settings;
  byCharacter: boolean;
  onChange(change: Partial<Settings>): void;
}

export function settingsPanel(look: Look, { settings, byCharacter, onChange }: SettingsPanel) {
  const number = (name: NumberName, write = (value: number) => look.number(value, 6)) =>
    choice({
      label: look.say(tagger[name]),
      options: numberOptions(numbers[name].offered, settings[name], write),
      value: settings[name],
      onChoose: (value) => onChange({ [name]: value }),
    });
  const unknown = choice({
    label: look.say(tagger.unknown),
    options: unknownRules.map((rule) => [rule, look.say(tagger[rule])]),
    value: settings.unknown,
    onChoose: (unknown) => onChange({ unknown }),
  });
  const feature = (group: Group) => {
    const rules = rulesOf(group, byCharacter);
    const toggle = () =>
      onChange({ features: groupNames.filter((name) => settings.features.includes(name) !== (name === group)) });
    return rules.length === 0
      ? ""
      : html`<label class="feature" title=${rules.join("  ")}>
          <input type="checkbox" .checked=${live(settings.features.includes(group))} @change=${toggle}>
          ${look.say(tagger[group])}
        </label>`;
  };
  const part = (name: string, controls: unknown) =>
    html`<fieldset ?disabled=${look.locked}><legend>${name}</legend><div class="row">${controls}</div></fieldset>`;
  return html`<div class="settings stack">
    ${part(
      look.say(tagger.both),
      number("amount", (share) => `${look.number(100 * share)}%`),
    )}
    ${part("HMM", [number("pseudocount"), unknown])}
    ${part("CRF", [number("l1"), number("l2"), html`<div class="row features">${groupNames.map(feature)}</div>`])}
  </div>`;
}
