import { css, html, nothing } from "lit";
import { describeWithPlace, keyOf } from "../elements/base/problems.js";
import { common } from "../messages/common.js";
import { button, choice } from "./controls.js";
import type { Look } from "./look.js";
import { notice } from "./notice.js";

const ENCODINGS = ["UTF-8", "GB18030", "Big5", "Shift_JIS", "UTF-16LE", "Windows-1252"];

export interface OpenedFile {
  file: File;
  encoding: string;
}

export interface FilePicker {
  hint: string;
  opened: OpenedFile | undefined;
  /** Why the file could not be read. */
  error: unknown;
  onOpen(opened: OpenedFile): void;
}

/** A button that opens a file. A choice of encodings appears once the file has failed to decode. */
export function openButton(look: Look, { hint, opened, error, onOpen }: FilePicker) {
  const browse = (event: Event) => (event.currentTarget as Element).parentElement?.querySelector("input")?.click();
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise the same file, once corrected, could not be opened again.
    input.value = "";
    if (file) onOpen({ file, encoding: ENCODINGS[0] });
  };
  const undecodable = keyOf(error) === "undecodable";
  const encodings = ({ file, encoding }: OpenedFile) =>
    choice({
      label: look.say(common.encoding),
      options: ENCODINGS.map((name) => [name, name]),
      value: encoding,
      onChoose: (encoding) => onOpen({ file, encoding }),
    });
  return html`${button({ label: look.say(common.openFile), onClick: browse })}
    <input type="file" hidden @change=${pick}>
    ${opened && (undecodable || opened.encoding !== ENCODINGS[0]) ? encodings(opened) : html`<span class="hint">${hint}</span>`}`;
}

export function openFailure(look: Look, { opened, error }: FilePicker) {
  if (!opened || !error) return nothing;
  const undecodable = keyOf(error) === "undecodable";
  const reason = undecodable ? look.say(common.undecodable, opened.encoding) : describeWithPlace(error, look.language);
  return notice("error", look.say(common.placed, opened.file.name, reason));
}

/** Wraps content that a file can be dropped on. Without `onOpen`, drops are left to the browser. */
export function dropZone(onOpen: FilePicker["onOpen"] | undefined, content: unknown) {
  const onDrag = (event: DragEvent) => {
    if (!onOpen || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle("dropping", event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) onOpen({ file, encoding: ENCODINGS[0] });
  };
  return html`<div class="drop-zone" @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrag}>${content}</div>`;
}

export const filePickerStyles = css`
  .drop-zone > .notice { margin: 12px; }
  .drop-zone.dropping { border-radius: 8px; outline: 2px dashed var(--accent); outline-offset: -6px; }
`;
