/** Writes a result for a terminal, and shows how far a long call has got. */
import stringWidth from "string-width";
import { literal } from "../text/literal.js";
import { type Block, type Cell, tabulate } from "../text/tabulate.js";
import type { Model } from "../types.js";

const PROGRESS_AFTER_MS = 1000;

/** A name from a file must not move the cursor. */
export const printable = (text: string) =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);

function written(cell: Cell, digits: number): string {
  if (typeof cell === "number") return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(digits)));
  return String(cell ?? "?").replace(/\s/g, " ");
}

function table({ title, header, rows }: Block, digits: number): string {
  const lines = [...(header ? [header] : []), ...rows].map((row) =>
    row.map((cell) => printable(written(cell, digits))),
  );
  const widths: number[] = [];
  for (const line of lines)
    for (const [i, text] of line.entries()) widths[i] = Math.max(widths[i] ?? 0, stringWidth(text));
  const aligned = lines.map((line) =>
    line
      .map((text, i) => text + " ".repeat(widths[i] - stringWidth(text)))
      .join("  ")
      .trimEnd(),
  );
  return title ? [title, ...aligned.map((line) => `  ${line}`)].join("\n") : aligned.join("\n");
}

/** A result that is a text, such as a model file, is printed bare, so that it can be redirected. */
export function readable(result: Record<string, unknown>, given: Model | undefined, digits: number): string[] {
  if (typeof result.text === "string") return [result.text.trimEnd()];
  const tables = tabulate(result, given).map((block) => table(block, digits));
  return result.model ? [...tables, literal(result.model, "json")] : tables;
}

/** A terminal gets one line that is rewritten, and a log gets a line for each tenth. */
export function progressOn(stream: NodeJS.WriteStream, name: string) {
  const start = performance.now();
  let shown = -1;
  return {
    onProgress(fraction: number) {
      const percent = stream.isTTY ? Math.floor(100 * fraction) : 10 * Math.floor(10 * fraction);
      if (percent === shown || performance.now() - start < PROGRESS_AFTER_MS) return;
      shown = percent;
      stream.write(stream.isTTY ? `\r${name}: ${percent}%` : `${name}: ${percent}%\n`);
    },
    clear: () => stream.isTTY && shown >= 0 && stream.write("\r\x1b[K"),
  };
}
