import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { describe } from "../../elements/base/problems.js";
import { progress as words } from "../../messages/progress.js";
import { button } from "../../views/controls.js";
import { notice } from "../../views/notice.js";
import { CourseElement } from "./course-element.js";
import { readProgressFile } from "./format.js";
import { exportButton, storageNotices } from "./saving.js";

const styles = css`
  .button.danger { border-color: var(--error); color: var(--error); }
  .said { overflow-wrap: anywhere; }
  .said:empty { position: absolute; }
  dialog { width: min(30em, 100% - 24px); padding: 20px; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); color: var(--ink); }
  dialog::backdrop { background: rgb(0 0 0 / 0.45); }
`;

/** Export, import and reset. */
export class CourseBackup extends CourseElement {
  static override styles = [CourseElement.styles, styles];

  @state() private outcome: { done?: string; failure?: string } = {};

  private async importFrom(input: HTMLInputElement): Promise<void> {
    const { look } = this;
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (!file) return;
    try {
      const { store } = this.journal;
      const changed = store.add(await readProgressFile(file));
      const result = store.trouble ? words.importedUnsaved : changed > 0 ? words.imported : words.nothingNew;
      this.outcome = { done: look.say(result, file.name) };
    } catch (error) {
      this.outcome = { failure: look.say(words.notImported, file.name, describe(error, look.language)) };
    }
  }

  protected override render() {
    const { look, outcome, renderRoot } = this;
    const { store } = this.journal;
    const dialog = () => renderRoot.querySelector("dialog") as HTMLDialogElement;
    const reset = () => {
      store.reset();
      this.outcome = { done: look.say(words.wasReset) };
      dialog().close();
    };
    return html`<div class="frame stack">
        <div class="row">
          ${exportButton(look, store)}
          ${button({ label: look.say(words.import), onClick: () => renderRoot.querySelector("input")?.click() })}
          <input type="file" accept=".json,application/json" hidden @change=${({ target }: Event) => this.importFrom(target as HTMLInputElement)}>
          ${button({ label: look.say(words.reset), kind: "quiet push", onClick: () => dialog().showModal() })}
        </div>
        <p class="said" role="status">${outcome.done ?? nothing}</p>
        ${outcome.failure ? notice("error", outcome.failure) : nothing}
        ${storageNotices(look, store)}
      </div>
      <dialog aria-labelledby="question" aria-describedby="warning"><div class="stack">
        <h2 id="question">${look.say(words.resetQuestion)}</h2>
        <p id="warning">${look.say(words.resetWarning)}</p>
        <div class="row">
          ${button({ label: look.say(words.cancel), onClick: () => dialog().close() })}
          ${exportButton(look, store)}
          ${button({ label: look.say(words.erase), kind: "danger push", onClick: reset })}
        </div>
      </div></dialog>`;
  }
}
