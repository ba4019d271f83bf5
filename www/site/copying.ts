import { teachers as words } from "../messages/homework.js";
import type { Words } from "../messages/words.js";

/** Copies a field's text, and says how that went. The text is left selected, for where the browser refuses. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement | null | undefined): Promise<Words> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
    return words.copied;
  } catch {
    return words.notCopied;
  }
}

/** Whether a link would lead nowhere on another machine. */
export const isLocal = ({ hostname }: URL) => ["", "localhost", "127.0.0.1", "[::1]"].includes(hostname);
