/**
 * Lists in attributes and fields. A name that holds a separator is written in quotes, or bare if the model has it.
 * Inside plain quotes, a quote is doubled.
 */
const SEPARATOR = /[\s,，、;；]/;
const SEPARATOR_OR_EQUALS = /[\s,，、;；=＝]/;

class Scanner {
  private at = 0;

  constructor(private readonly text: string) {}

  /** Skips separators, and says whether an item follows. */
  more(): boolean {
    while (SEPARATOR.test(this.text[this.at] ?? "")) this.at++;
    return this.at < this.text.length;
  }

  take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.text);
    if (match) this.at = sticky.lastIndex;
    return match;
  }

  quoted(): string | undefined {
    const match = this.take(/"((?:[^"]|"")*)"|“([^”]*)”/y);
    return match ? (match[1]?.replaceAll('""', '"') ?? match[2]) : undefined;
  }

  /** The longest known name that starts here, or else the text up to the next stop. */
  bare(known: readonly string[], stop: RegExp): string {
    const { text, at } = this;
    const stopsAt = (end: number) => end === text.length || stop.test(text[end]);
    let end = at;
    while (!stopsAt(end)) end++;
    // "a, b" is two names where "a" is one, so that a written list is always read back as it was.
    const complete = known.includes(text.slice(at, end)) && text[end] !== " ";
    for (const name of complete ? [] : known) {
      if (at + name.length > end && text.startsWith(name, at) && stopsAt(at + name.length)) end = at + name.length;
    }
    this.at = end;
    return text.slice(at, end);
  }
}

export function splitList(text: string, known: readonly string[] = []): string[] {
  const scanner = new Scanner(text);
  const items: string[] = [];
  while (scanner.more()) items.push(scanner.quoted() ?? scanner.bare(known, SEPARATOR));
  return items;
}

/** Reads observations. A bare ? is a missing one, and one-character symbols need no separators: "GGC?A". */
export function splitObservations(text: string, symbols: readonly string[]): (string | null)[] {
  const scanner = new Scanner(text);
  const isMissing = (item: string) => item === "?" || item === "？";
  const items: (string | null)[] = [];
  while (scanner.more()) {
    const quoted = scanner.quoted();
    if (quoted !== undefined) {
      items.push(quoted);
      continue;
    }
    const word = scanner.bare(symbols, SEPARATOR);
    const isRun = !symbols.includes(word) && [...word].every((mark) => isMissing(mark) || symbols.includes(mark));
    for (const item of isRun ? word : [word]) items.push(isMissing(item) ? null : item);
  }
  return items;
}

const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Writes what `splitObservations` reads back. */
export function joinObservations(items: readonly (string | null)[]): string {
  const needsQuotes = (name: string) => SEPARATOR.test(name) || /^["“]|^[?？]?$/.test(name);
  const write = (name: string) => (needsQuotes(name) ? quote(name) : name);
  return items.map((item) => (item === null ? "?" : write(item))).join(", ");
}

/** Reads "xray=yes, smoke=no". A name without a value gets an empty one. */
export function splitPairs(
  text: string,
  names: readonly string[],
  valuesOf: (name: string) => readonly string[],
): [name: string, value: string][] {
  const scanner = new Scanner(text);
  const pairs: [string, string][] = [];
  while (scanner.more()) {
    const name = scanner.quoted() ?? scanner.bare(names, SEPARATOR_OR_EQUALS);
    const hasValue = scanner.take(/\s*[=＝]\s*/y);
    pairs.push([name, hasValue ? (scanner.quoted() ?? scanner.bare(valuesOf(name), SEPARATOR)) : ""]);
  }
  return pairs;
}

/** Writes what `splitPairs` reads back. */
export function joinPairs(pairs: object): string {
  const write = (name: string) => (/[=＝]/.test(name) ? quote(name) : joinObservations([name]));
  return Object.entries(pairs)
    .map((pair) => pair.map(String).map(write).join("="))
    .join(", ");
}
