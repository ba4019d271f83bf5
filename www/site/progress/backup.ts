import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { describe } from "../../elements/base/problems.js";
import { download } from "../../elements/base/save-svg.js";
import { troubles, progress as words } from "../../messages/progress.js";
import { button } from "../../views/controls.js";
import { notice } from "../../views/notice.js";
import { CourseElement } from "./course-element.js";
import { readProgressFile } from "./format.js";
import { exportButton, troubleNotice } from "./saving.js";

const styles = css`
  .button.danger { border-color: var(--error); color: var(--error); }
  .said { overflow-wrap: anywhere; }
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
      const changed = this.journal.store.add(await readProgressFile(file));
      this.outcome = { done: look.say(changed > 0 ? words.imported : words.nothingNew, file.name) };
    } catch (error) {
      this.outcome = { failure: look.say(words.notImported, file.name, describe(error, look.language)) };
    }
  }

  private unreadNotices() {
    const { look } = this;
    const unread = [...this.journal.store.unread];
    return (["newer", "damaged"] as const).map((cause) => {
      const texts = unread.filter(([, held]) => held.cause === cause).map(([key, { text }]) => `${key}\n${text}\n\n`);
      if (texts.length === 0) return nothing;
      const onClick = () => download("pgmkit-unread.txt", "text/plain", texts.join(""));
      const save = button({ label: look.say(words.saveUnread), icon: "download", onClick });
      return notice("warning", html`${look.say(troubles[cause], texts.length)}${save}`);
    });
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
        ${outcome.done ? html`<p class="said" role="status">${outcome.done}</p>` : nothing}
        ${outcome.failure ? notice("error", outcome.failure) : nothing}
        ${troubleNotice(look, store)}${this.unreadNotices()}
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
