/** Fills in a lesson's `@{name}` placeholders from the numbers that the engine computed for it. */
import { markups, writeNumber } from "../../../wasm/src/trace/markup.js";
import type { Language } from "../../../wasm/src/types.js";
import { escapeHtml } from "./html.js";

export const PLACEHOLDER = /@\{([\w.]+)(?::(json|\d*%?))?\}/g;
/** A decimal or a percentage. */
const TYPED_NUMBER = /\d\.\d+|\d\s*\\?[%％]/;

export type Place = "text" | "maths" | "figure";

const writers = {
  text: { markup: markups.text, percent: "%", words: (text: string) => text },
  maths: {
    markup: markups.latex,
    percent: "\\%",
    words: (text: string) => `\\text{${markups.latex.prose(text)}}`,
  },
  figure: { markup: markups.text, percent: "%", words: escapeHtml },
};

export class Quotes {
  private readonly unquoted: Set<string>;

  constructor(
    private readonly values: object,
    private readonly language: Language,
  ) {
    this.unquoted = new Set(Object.keys(values));
  }

  fill(source: string, place: Place): string {
    const typed = place !== "figure" && TYPED_NUMBER.exec(source.replace(PLACEHOLDER, " "));
    if (typed) throw new Error(`"${typed[0]}" is typed in "${source}". Quote it from numbers.ts.`);
    const filled = source.replace(PLACEHOLDER, (_, path, format = "") => {
      const value = this.find(path);
      return format === "json"
        ? JSON.stringify(value).replaceAll("<", "\\u003c")
        : this.write(value, format, place, path);
    });
    if (filled.includes("@{")) throw new Error(`A placeholder is malformed in "${source}".`);
    return filled;
  }

  assertAllQuoted(): void {
    if (this.unquoted.size > 0) throw new Error(`Never quoted: ${[...this.unquoted].join(", ")}.`);
  }

  private find(path: string): unknown {
    const names = path.split(".");
    this.unquoted.delete(names[0]);
    const value = names.reduce<unknown>((holder, name) => Object(holder)[name], this.values);
    if (value == null) throw new Error(`numbers.ts gives no ${path}.`);
    return this.inLanguage(value);
  }

  private inLanguage(value: unknown): unknown {
    return Object(value)[this.language] ?? value;
  }

  private write(value: unknown, format: string, place: Place, path: string): string {
    const { markup, percent, words } = writers[place];
    if (typeof value === "string") return words(value);
    if (Array.isArray(value) || value instanceof Float64Array) {
      const items = Array.from(value, (item) => this.write(this.inLanguage(item), format, place, path));
      return items.join(place === "text" && this.language === "zh" ? "、" : ", ");
    }
    if (typeof value !== "number" || !Number.isFinite(value))
      throw new Error(`${path} is ${value}, and cannot be quoted.`);
    const digits = Number.parseInt(format, 10) || undefined;
    if (format.endsWith("%")) return writeNumber(markup, 100 * value, digits ?? 3) + percent;
    if (place === "figure") return String(digits ? Number(value.toPrecision(digits)) : value);
    // Rounding must not make a whole part look round.
    const wholeDigits = Math.abs(value) < 1e15 ? Math.trunc(Math.abs(value)).toString().length : 0;
    return writeNumber(markup, value, digits ?? Math.max(4, wholeDigits));
  }
}
