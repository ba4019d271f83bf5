import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { formats, tagger } from "../../messages/tagger.js";
import { button, onText } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { describeWithPlace } from "../base/problems.js";
import type { TextEditor } from "../base/text-editor.js";
import { LineMistake } from "./corpus.js";
import type { Task } from "./tasks.js";

/** The training text, with a way to the line of a mistake. `original` is the author's text or the sample. */
export function textPanel(look: Look, editor: TextEditor, task: Task, original: string, error: unknown) {
  const goTo = (line: number) =>
    button({ label: look.say(tagger.goToLine, line), onClick: (event) => selectLine(event, line) });
  return html`<p class="hint" id="text-hint">${look.say(formats[task])} ${look.say(tagger.divider)}</p>
    <textarea
      id="text"
      rows="10"
      wrap="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label=${look.say(tagger.text)}
      aria-describedby=${error ? "text-error" : "text-hint"}
      aria-invalid=${Boolean(error)}
      ?readonly=${look.locked}
      .value=${live(editor.shown(original))}
      @input=${onText(editor.set)}
    ></textarea>
    ${error ? html`<div class="row">${notice("error", describeWithPlace(error, look.language), "text-error")}${error instanceof LineMistake ? goTo(error.line) : nothing}</div>` : nothing}
    ${editor.tools(look)}`;
}

function selectLine(event: Event, line: number): void {
  const field = ((event.target as Element).getRootNode() as ShadowRoot).getElementById("text") as HTMLTextAreaElement;
  const lines = field.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTo(0, (field.scrollHeight * (line - 0.5)) / lines.length - field.clientHeight / 2);
}
