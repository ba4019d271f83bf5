import { html, nothing, type ReactiveControllerHost } from "lit";
import { common } from "../../messages/common.js";
import { button } from "../../views/controls.js";
import { type OpenedFile, openButton, openFailure } from "../../views/file-picker.js";
import type { Look } from "../../views/look.js";
import { decode } from "./source.js";

export interface TextOwner extends ReactiveControllerHost {
  report(error: unknown): void;
}

/** The reader's changes to one text: typed, or opened from a file. */
export class TextEditor {
  edit: string | undefined;
  /** The edit that a file or a reset replaced. */
  private replaced: string | undefined;
  private file: { opened?: OpenedFile; error?: unknown } = {};

  /** A file replaces the text only if `check` does not throw. */
  constructor(
    private readonly host: TextOwner,
    private readonly onChange: () => void,
    private readonly check: (text: string) => unknown = () => {},
  ) {}

  readonly open = async (opened: OpenedFile) => {
    try {
      const text = decode(await opened.file.arrayBuffer(), opened.encoding);
      this.check(text);
      this.replace(text);
      this.file = { opened };
    } catch (error) {
      this.file = { opened, error };
      this.host.report(error);
    }
    this.host.requestUpdate();
  };

  readonly set = (text: string | undefined) => {
    [this.edit, this.file] = [text, {}];
    this.onChange();
    this.host.requestUpdate();
  };

  /** The text as a field holds it. */
  shown(original: string): string {
    return (this.edit ?? original).replace(/\r\n?/g, "\n");
  }

  /** The buttons under the field, and why a file could not be opened. */
  tools(look: Look) {
    const picker = { hint: "", opened: this.file.opened, error: this.file.error, onOpen: this.open };
    const buttons = html`<div class="row">
      ${openButton(look, picker)}
      ${button({ label: look.say(common.restoreText), disabled: this.edit === undefined, onClick: () => this.replace(undefined) })}
      ${button({ label: look.say(common.bringBackText), icon: "undo", disabled: this.replaced === undefined, onClick: () => this.replace(this.replaced) })}
    </div>`;
    return html`${look.locked ? nothing : buttons}${openFailure(look, picker)}`;
  }

  private replace(text: string | undefined): void {
    this.replaced = this.edit;
    this.set(text);
  }
}
