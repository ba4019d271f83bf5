import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import { kindsOf, titleOf } from "../../exercises/catalogue.js";
import { LONGEST_TITLE } from "../../exercises/homework/homework.js";
import { lessons } from "../../lessons/syllabus.js";
import { teachers as words } from "../../messages/homework.js";
import type { Words } from "../../messages/words.js";
import { button, onText } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { levels } from "../progress/journal.js";
import { type Draft, freshSeed, type Row } from "./draft.js";

export interface Form {
  draft: Draft;
  /** The path of the field that is wrong, which the element with the id "mistake" explains. */
  invalid: string;
  onEdit(changes: Partial<Draft>): void;
}

const option = (value: string | number, text: string | number, chosen: string | number) =>
  html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;

const field = (look: Look, label: Words, control: unknown) =>
  html`<label class="field"><span class="label">${look.say(label)}</span>${control}</label>`;

const numberField = (text: string, isInvalid: boolean, hear: (text: string) => void) =>
  html`<input type="text" inputmode="numeric" autocomplete="off" aria-invalid=${isInvalid} aria-describedby=${isInvalid ? "mistake" : ""} .value=${live(text)} @input=${onText(hear)}>`;

function problemRow(look: Look, { draft: { rows }, invalid, onEdit }: Form, row: Row, i: number) {
  const edit = (changes: Partial<Row>) => onEdit({ rows: rows.with(i, { ...row, ...changes }) });
  const kinds = lessons.map(
    ({ slug, title }, n) =>
      html`<optgroup label="${n + 1}. ${look.say(title)}">${kindsOf(slug).map((kind) => option(kind, titleOf(kind, look.language), row.kind))}</optgroup>`,
  );
  return html`<div class="problem-row" role="group" aria-label=${look.say(words.row, i + 1)}>
    ${field(look, words.kind, html`<select @change=${onText((kind) => edit({ kind }))}>${kinds}</select>`)}
    ${field(look, words.level, html`<select @change=${onText((level) => edit({ level: Number(level) }))}>${levels.map((level) => option(level, level, row.level))}</select>`)}
    ${field(
      look,
      words.count,
      numberField(row.count, invalid === `problems[${i}].count`, (count) => edit({ count })),
    )}
    ${button({ label: look.say(words.remove, i + 1), icon: "remove", iconOnly: true, kind: "quiet", onClick: () => onEdit({ rows: rows.toSpliced(i, 1) }) })}
  </div>`;
}

export function homeworkForm(look: Look, form: Form) {
  const { draft, invalid, onEdit } = form;
  const { rows } = draft;
  const add = (kinds: string[]) =>
    onEdit({ rows: [...rows, ...kinds.map((kind) => ({ kind, level: rows.at(-1)?.level ?? 1, count: "1" }))] });
  const addNext = () => {
    const all = lessons.flatMap(({ slug }) => kindsOf(slug));
    add([all[(all.indexOf(rows.at(-1)?.kind ?? "") + 1) % all.length]]);
  };
  const solutions = [
    option("after-attempt", look.say(words.afterAttempt), draft.solution),
    option("never", look.say(words.never), draft.solution),
  ];
  return html`<div class="form">
    <div class="stack rows">
      ${rows.map((row, i) => problemRow(look, form, row, i))}
      <div class="row">
        ${button({ label: look.say(words.add), icon: "add", onClick: addNext })}
        <select class="lesson" aria-label=${look.say(words.addLesson)} @change=${onText((slug) => add(kindsOf(slug)))}>
          ${option("", look.say(words.addLesson), "")}
          ${lessons.map(({ slug, title }, n) => option(slug, `${n + 1}. ${look.say(title)}`, ""))}
        </select>
      </div>
    </div>
    <div class="stack settings">
      ${field(look, words.title, html`<input type="text" maxlength=${LONGEST_TITLE} .value=${live(draft.title)} @input=${onText((title) => onEdit({ title }))}>`)}
      <div class="seed">
        ${field(
          look,
          words.seed,
          numberField(draft.seed, invalid === "seed", (seed) => onEdit({ seed })),
        )}
        ${button({ label: look.say(words.reseed), onClick: () => onEdit({ seed: freshSeed() }) })}
      </div>
      ${field(look, words.solutions, html`<select @change=${onText((solution) => onEdit({ solution: solution as Draft["solution"] }))}>${solutions}</select>`)}
    </div>
  </div>`;
}

export const formStyles = css`
  .form { display: flex; flex-wrap: wrap; align-items: start; gap: 16px 32px; }
  .rows { flex: 3 1 26em; gap: 8px; min-width: 0; }
  .settings { flex: 1 1 18em; min-width: 0; padding: 12px 16px 16px; border-radius: 8px; background: var(--wash); }
  .form :is(input[type="text"], select) { width: 100%; min-width: 0; height: 36px; }
  .form select.lesson { flex: 1 1 12em; width: 0; max-width: 20em; font-size: 0.93em; }
  .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; }
  .problem-row, .seed { display: grid; align-items: end; gap: 8px; }
  .problem-row { grid-template-columns: minmax(0, 1fr) 4.5em 5.5em auto; }
  .seed { grid-template-columns: minmax(0, 1fr) auto; }
  @container (width >= 480px) {
    .problem-row + .problem-row .label { position: absolute; clip-path: inset(50%); }
  }
  @container (width < 480px) {
    .problem-row { grid-template-columns: 1fr 1fr auto; padding-bottom: 12px; border-bottom: 1px solid var(--rule); }
    .problem-row > :first-child { grid-column: 1 / -1; }
  }
`;
