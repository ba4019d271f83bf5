/** The text of progress, which is the same in an exported file and under a key of the browser's storage. */
import * as v from "valibot";
import { Mistake } from "../../elements/base/problems.js";
import { unreadable as words } from "../../messages/progress.js";
import { type Entry, entrySchema } from "./entries.js";

const FORMAT = "pgmkit-progress";
const VERSION = 1;
const MOST_MEGABYTES = 20;

const header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const body = v.object({ entries: v.array(entrySchema) });

const refusal = (key: keyof typeof words, ...values: unknown[]) =>
  new Mistake("INVALID_INPUT", "", words[key], values.map(String));

export function writeProgress(entries: readonly Entry[], indent = 0): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, indent);
}

/** Returns every entry, or throws. */
export function readProgress(text: string): Entry[] {
  if (text.trim() === "") throw refusal("empty");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw refusal(text.includes(FORMAT) ? "broken" : "foreign");
  const head = v.safeParse(header, json.output);
  if (!head.success)
    throw v.is(v.pick(header, ["format"]), json.output) ? refusal("badField", "version") : refusal("foreign");
  if (head.output.version > VERSION) throw refusal("newer", head.output.version, VERSION);
  const read = v.safeParse(body, json.output, { abortEarly: true });
  if (!read.success) throw refusal("badField", v.getDotPath(read.issues[0]));
  return read.output.entries;
}

export async function readProgressFile(file: Blob): Promise<Entry[]> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw refusal("large", MOST_MEGABYTES);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("unopened")));
  let text: string;
  try {
    // As a stream, so that a file which ends inside a character is reported as cut short.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw refusal("undecodable");
  }
  return readProgress(text);
}
