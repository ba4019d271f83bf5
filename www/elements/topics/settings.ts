import { html } from "lit";
import { live } from "lit/directives/live.js";
import { methodNames, topics as words } from "../../messages/topics.js";
import { button, choice, numberOptions, onText } from "../../views/controls.js";
import type { Look } from "../../views/look.js";

export const methods = ["gibbs", "variational"] as const;

/** Each number's default, the values that the reader is offered, and the range that an attribute may take. */
export const numbers = {
  topics: { start: 3, offered: [1, 2, 3, 4, 5, 6, 8, 10], least: 1, most: 10, whole: true },
  alpha: { start: 0.3, offered: [0.01, 0.1, 0.3, 1, 10], least: 1e-6, most: 1e6, whole: false },
  beta: { start: 0.1, offered: [0.01, 0.1, 0.3, 1, 10], least: 1e-6, most: 1e6, whole: false },
  iterations: { start: 100, offered: [0, 1, 2, 5, 10, 20, 50, 100, 500], least: 0, most: 10_000, whole: true },
  restarts: { start: 9, offered: [0, 4, 9], least: 0, most: 100, whole: true },
  minCount: { start: 2, offered: [1, 2, 3, 5, 10], least: 1, most: 1e6, whole: true },
  seed: { start: 0, offered: [], least: 0, most: 1e15, whole: true },
};
export type NumberName = keyof typeof numbers;
export const numberNames = Object.keys(numbers) as NumberName[];

export function isAllowed(name: NumberName, value: number | null): value is number {
  const { least, most, whole } = numbers[name];
  return value !== null && value >= least && value <= most && (!whole || Number.isInteger(value));
}

export interface Settings extends Record<NumberName, number> {
  method: (typeof methods)[number];
  keepCommon: boolean;
  /** As typed. */
  stopWords: string;
}

export function settingsPanel(look: Look, settings: Settings, onChange: (change: Partial<Settings>) => void) {
  const number = (name: Exclude<NumberName, "seed">) =>
    choice({
      label: look.say(words[name]),
      options: numberOptions(numbers[name].offered, settings[name], (value) => look.number(value, 6)),
      value: settings[name],
      onChoose: (value) => onChange({ [name]: value }),
    });
  const method = choice({
    label: look.say(words.method),
    options: methods.map((name) => [name, look.say(methodNames[name])]),
    value: settings.method,
    onChoose: (method) => onChange({ method }),
  });
  const toggleCommon = () => onChange({ keepCommon: !settings.keepCommon });
  return html`<fieldset class="settings stack" ?disabled=${look.locked} aria-label=${look.say(words.settings)}>
    <div class="row">${number("topics")}${number("alpha")}${number("beta")}</div>
    <p class="hint">${look.say(words.priors)}</p>
    <div class="row">${method}${number("iterations")}${number("restarts")}
      ${button({ label: look.say(words.reseed), onClick: () => onChange({ seed: settings.seed + 1 }) })}
    </div>
    <div class="row">${number("minCount")}
      <label class="choice">
        <input type="checkbox" .checked=${live(settings.keepCommon)} @change=${toggleCommon}>${look.say(words.keepCommon)}
      </label>
    </div>
    <label class="choice wide">
      <span class="label">${look.say(words.stopWords)}</span>
      <input type="text" autocapitalize="off" .value=${live(settings.stopWords)} @input=${onText((stopWords) => onChange({ stopWords }))}>
    </label>
  </fieldset>`;
}
