/** What an author gives an element: a file at `src`, or a child script. */
import { PgmError } from "../../../wasm/src/errors.js";
import { Fault } from "../../../wasm/src/fault.js";
import { readText } from "../../../wasm/src/host/text.js";
import { common } from "../../messages/common.js";
import { Mistake } from "./problems.js";

export async function fetchSource(src: string, signal: AbortSignal | undefined): Promise<ArrayBuffer> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (error) {
    const words = location.protocol === "file:" ? common.srcFromFile : common.srcFailed;
    throw new Mistake("INVALID_INPUT", "src", words, [src, (error as Error).message]);
  }
}

/** The text of a child script, in which line 1 is the one after the opening tag. */
export function scriptText(parent: Element, type: string): string | undefined {
  return parent.querySelector(`:scope > script[type="${type}"]`)?.textContent?.replace(/^\n/, "");
}

/** An element is connected before its children are parsed. */
export async function documentParsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

export function decode(bytes: ArrayBuffer, encoding?: string): string {
  try {
    return readText(bytes, { encoding });
  } catch (error) {
    throw error instanceof Fault ? new PgmError(error, "en") : error;
  }
}

/** Plain text from a property, `src` or a child script, the first that is given. */
export async function givenText(
  text: string | null,
  src: string | null,
  script: () => string | undefined,
  signal?: AbortSignal,
) {
  if (text !== null) return text;
  if (src) return decode(await fetchSource(src, signal));
  await documentParsed();
  return script() ?? null;
}
