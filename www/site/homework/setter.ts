import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { describeWithPlace, pathOf } from "../../elements/base/problems.js";
import { download } from "../../elements/base/save-svg.js";
import type { FullHomework } from "../../exercises/homework/homework.js";
import { namesHomework, readLink, writeQuery } from "../../exercises/homework/link.js";
import { worksheetText } from "../../exercises/homework/text.js";
import { homework as homeworkWords, teachers as words, worksheet } from "../../messages/homework.js";
import type { Words } from "../../messages/words.js";
import { button } from "../../views/controls.js";
import { notice } from "../../views/notice.js";
import { copyField, isLocal } from "../copying.js";
import { type Draft, draftOf, firstDraft, homeworkOf } from "./draft.js";
import { DrawingElement } from "./drawing-element.js";
import { formStyles, homeworkForm } from "./form.js";

const styles = css`
  .frame { gap: 28px; }
  h2 { font: 600 1.45em / 1.25 var(--text); }
  input.link { flex: 1 1 20em; min-width: 0; height: 36px; font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 0.9em; }
  @media print { .frame { display: block; } }
`;

/** Sets a homework, and gives its link, its worksheet and its key. The page's address keeps the settings. */
export class CourseSetter extends DrawingElement {
  static override styles = [DrawingElement.styles, formStyles, styles];

  @state() private draft = firstDraft();
  @state() private isKey = false;
  @state() private copying: Words | undefined;
  protected homework: FullHomework | undefined;
  private mistake: unknown;

  constructor() {
    super();
    try {
      this.edit(namesHomework(location.search) ? draftOf(readLink(location.search)) : {});
    } catch (error) {
      this.mistake = error;
    }
  }

  private edit(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.copying = undefined;
    try {
      this.homework = homeworkOf(this.look, this.draft);
      this.mistake = undefined;
    } catch (error) {
      this.homework = undefined;
      this.mistake = error;
    }
    if (this.homework) history.replaceState(history.state, "", writeQuery(this.homework) + location.hash);
  }

  private sharing(homework: FullHomework) {
    const { look, copying } = this;
    const link = new URL(`homework.html${writeQuery(homework)}`, location.href);
    const copy = async () => {
      this.copying = await copyField(this.renderRoot.querySelector<HTMLInputElement>(".link"));
    };
    return html`<div class="stack no-print">
      <h2>${look.say(words.share)}</h2>
      <div class="row">
        <input class="link" type="text" readonly aria-label=${look.say(homeworkWords.opened)} .value=${link.href}>
        ${button({ label: look.say(words.copy), kind: "main", onClick: copy })}
        <a class="button" href=${link.href}>${look.say(words.tryIt)}</a>
        <span role="status">${copying ? look.say(copying) : nothing}</span>
      </div>
      ${isLocal(link) ? html`<p class="hint">${look.say(words.localLink)}</p>` : nothing}
    </div>`;
  }

  /** Problems of earlier settings are never shown under the present ones. */
  private printing(homework: FullHomework) {
    const { look, isKey, drawn } = this;
    const exercises = drawn.current ? drawn.value : undefined;
    const choose = (label: Words, key: boolean) =>
      button({ label: look.say(label), pressed: isKey === key, onClick: () => (this.isKey = key) });
    const save = () => {
      const text = worksheetText(homework, exercises ?? [], { format: "markdown", language: look.language, isKey });
      download(`${isKey ? "key" : "worksheet"}-${homework.seed}.md`, "text/markdown", text);
    };
    return html`<div class="stack no-print">
        <h2>${look.say(words.paper)}</h2>
        <div class="row">
          ${choose(worksheet.worksheet, false)}${choose(worksheet.key, true)}
          <span class="row push">
            ${button({ label: look.say(words.markdown), icon: "download", disabled: !exercises, onClick: save })}
            ${button({ label: look.say(words.print), kind: "main", disabled: !exercises, onClick: () => print() })}
          </span>
        </div>
      </div>
      ${exercises ? html`<course-worksheet .sheet=${{ homework, exercises, isKey }}></course-worksheet>` : this.withoutProblems()}`;
  }

  protected override render() {
    const { look, draft, homework, mistake } = this;
    return html`<div class="frame stack" aria-busy=${this.drawn.pending}>
      <div class="stack no-print">
        <h2>${look.say(words.choose)}</h2>
        ${homeworkForm(look, { draft, invalid: pathOf(mistake), onEdit: (changes) => this.edit(changes) })}
        ${mistake ? notice("error", describeWithPlace(mistake, look.language), "mistake") : nothing}
      </div>
      ${homework ? [this.sharing(homework), this.printing(homework)] : nothing}
    </div>`;
  }
}
