import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Controls, Language, Warning } from "../../../wasm/src/types.js";
import { classifier } from "../../messages/classifier.js";
import { onText } from "../../views/controls.js";
import type { OpenedFile } from "../../views/file-picker.js";
import type { Look } from "../../views/look.js";
import type { Engine } from "../base/engine.js";
import { documentParsed, fetchSource, scriptText } from "../base/source.js";
import { type Example, examples } from "./examples.js";
import type { Table } from "./train.js";

/** A longer text makes its field slow. */
const LONGEST_EDITED = 200_000;

/** Where the table comes from. Without any of these, it is the author's. */
export interface Source {
  example?: string;
  opened?: OpenedFile;
  edited?: string;
}

export interface Loaded {
  table: Table;
  /** Its text, if that is short enough to edit. */
  text: string | undefined;
  example: Example | undefined;
  warnings: Warning[];
}

export async function loadTable(
  pgm: Engine,
  [host, source, name, src, language]: readonly [Element, Source, string | null, string | null, Language | undefined],
  { signal }: Controls,
): Promise<Loaded> {
  let content: string | ArrayBuffer | undefined = source.edited ?? (await source.opened?.file.arrayBuffer());
  if (content === undefined && !source.example) {
    await documentParsed();
    const inline = scriptText(host, "text/csv")?.trim();
    content = src ? await fetchSource(src, signal) : inline;
  }
  const wanted = source.example ?? name ?? "";
  const example = content === undefined ? examples[Object.hasOwn(examples, wanted) ? wanted : "points"] : undefined;
  content ??= await (example as Example).csv(pgm, language ?? "en");
  const encoding = source.opened?.encoding;
  const { columns, rows = [], warnings } = await pgm.parseTable(content, { encoding, signal });
  const size = typeof content === "string" ? content.length : content.byteLength;
  const decode = () => (typeof content === "string" ? content : new TextDecoder(encoding).decode(content));
  return { table: { columns, rows }, text: size > LONGEST_EDITED ? undefined : decode(), example, warnings };
}

export function tableEditor(look: Look, text: string | undefined, invalid: boolean, onEdit: (text: string) => void) {
  if (text === undefined) return nothing;
  return html`<textarea
    rows="9"
    wrap="off"
    spellcheck="false"
    aria-label=${look.say(classifier.tableText)}
    aria-invalid=${invalid}
    ?readonly=${look.locked}
    .value=${live(text)}
    @input=${onText(onEdit)}
  ></textarea>`;
}
