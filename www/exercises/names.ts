import type { Words } from "../messages/words.js";

type Rename = (name: string) => string;

/** Reads "Rainy 雨天" as a name in both languages. The Chinese is the last word. */
export function bothNames(text: string): Words {
  const space = text.lastIndexOf(" ");
  return { en: text.slice(0, space), zh: text.slice(space + 1) };
}

export function chineseOf(names: readonly Words[]): Record<string, string> {
  return Object.fromEntries(names.map(({ en, zh }) => [en, zh]));
}

export function renamer(pairs: Iterable<readonly [from: string, to: string]>): Rename {
  const names = new Map(pairs);
  return (name) => names.get(name) ?? name;
}

/** The fields whose keys are names. Any other key is part of a format, and stays. */
const KEYED_BY_NAME = ["evidence", "current", "intervene", "byName"];

/** A copy of plain data with each name replaced. */
export function renamed<Data>(data: Data, rename: Rename): Data {
  const copy = (value: unknown, renamesKeys: boolean): unknown => {
    if (typeof value === "string") return rename(value);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => copy(item, renamesKeys));
    const entries = Object.entries(value).map(([key, item]) => {
      if (renamesKeys) return [rename(key), copy(item, true)];
      return [key, key === "type" ? item : copy(item, KEYED_BY_NAME.includes(key))];
    });
    return Object.fromEntries(entries);
  };
  return copy(data, false) as Data;
}
