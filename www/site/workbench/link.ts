/** The link that holds a workbench's state: "#1." and then its JSON, deflated, in base64url. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { Mistake } from "../../elements/base/problems.js";
import { workbench as words } from "../../messages/workbench.js";

const VERSION = 1;
const MOST_BYTES = 1_000_000;
/** Browsers take more, but mail and chat programs do not. */
const MOST_CHARACTERS = 32_000;

/** Everything is kept as it was typed, so that a link opens whole even if it holds a mistake. */
const state = v.object({ model: v.string(), operation: v.string(), fields: v.record(v.string(), v.string()) });
export type State = v.InferOutput<typeof state>;

/** Gives `undefined` for a state that is too large. */
export function writeHash(work: State): string | undefined {
  const bytes = strToU8(JSON.stringify(work));
  const packed = bytes.length < MOST_BYTES && deflateSync(bytes);
  if (!packed || (packed.length * 4) / 3 > MOST_CHARACTERS) return undefined;
  return `#${VERSION}.${btoa(strFromU8(packed, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Gives `undefined` for a hash that is not meant as a link. */
export function readHash(hash: string): State | undefined {
  const [, version, text] = /^#(\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (!version) return undefined;
  if (Number(version) > VERSION) throw new Mistake("INVALID_INPUT", "link", words.newerLink);
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    return v.parse(state, JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }))));
  } catch {
    throw new Mistake("PARSE_ERROR", "link", words.damagedLink);
  }
}
