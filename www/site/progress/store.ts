import { unreadable } from "../../messages/progress.js";
import { type Entry, merge, nameOf, same } from "./entries.js";
import { readProgress, writeProgress } from "./format.js";

const PREFIX = "pgmkit-progress/";

/** The name of the entry that a key is for. */
const nameIn = (key: string) => key.slice(PREFIX.length).replace(/\+*$/, "");

/**
 * Keeps progress in Web Storage, which writes at once, so that closing a tab loses no keystroke. Each entry has a key
 * of its own: tabs at different problems never write the same one, and damage to one key spoils no other.
 */
export class Store {
  /** Why some work is only in this tab, or would be. */
  trouble: "blocked" | "full" | undefined;
  /** The stored keys that this release cannot read. Nothing but `reset` touches them. */
  readonly unread = new Map<string, { text: string; cause: "damaged" | "newer" }>();
  readonly listeners = new Set<() => void>();

  private readonly known = new Map<string, Entry>();
  private readonly unsaved = new Set<string>();

  /** Even asking for the storage throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {
    this.reload();
  }

  get entries(): Entry[] {
    return [...this.known.values()];
  }

  get(name: string): Entry | undefined {
    return this.known.get(name);
  }

  /** The unread keys of some entries, or of all. */
  unreadOf(names?: readonly string[]) {
    return [...this.unread].filter(([key]) => names?.includes(nameIn(key)) ?? true);
  }

  /** Merges entries in, and returns how many of them brought something new. */
  add(entries: readonly Entry[]): number {
    const changed = new Set(entries.filter((entry) => this.learn(entry)).map(nameOf));
    for (const name of changed) this.unsaved.add(name);
    this.save();
    return changed.size;
  }

  /** Reads everything again. Work that could not be saved stays. */
  reload(): void {
    this.attempt(() => {
      const keys = this.keys();
      for (const name of this.known.keys()) if (!this.unsaved.has(name)) this.known.delete(name);
      this.unread.clear();
      for (const key of keys) for (const entry of this.read(key) ?? []) this.learn(entry);
    });
    this.save();
  }

  /** Hears that another tab has changed a key, or with the key `null` cleared them all. */
  hear({ key, newValue }: Pick<StorageEvent, "key" | "newValue">): void {
    if (key === null) this.reload();
    if (!key?.startsWith(PREFIX)) return;
    this.attempt(() => {
      const entries = this.read(key);
      const name = nameIn(key);
      if (newValue === null && !this.unsaved.has(name)) this.known.delete(name);
      for (const entry of entries ?? []) {
        this.learn(entry);
        // Two tabs wrote at the same moment, and ours was overwritten.
        if (!same(this.get(nameOf(entry)), merge(entry))) this.unsaved.add(nameOf(entry));
      }
    });
    this.save();
  }

  reset(): void {
    this.attempt(() => {
      for (const key of this.keys()) this.storage().removeItem(key);
      this.trouble = undefined;
    });
    for (const held of [this.known, this.unsaved, this.unread]) held.clear();
    this.save();
  }

  private keys(): string[] {
    const storage = this.storage();
    return Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "").filter((key) =>
      key.startsWith(PREFIX),
    );
  }

  private learn(entry: Entry): boolean {
    const before = this.get(nameOf(entry));
    const after = merge(entry, before);
    if (same(before, after)) return false;
    this.known.set(nameOf(entry), after);
    return true;
  }

  /** Gives no entries for a key that is free, and `undefined` for one that cannot be read. */
  private read(key: string): Entry[] | undefined {
    const text = this.storage().getItem(key);
    this.unread.delete(key);
    try {
      return text === null ? [] : readProgress(text);
    } catch (error) {
      const isNewer = (error as { words?: unknown }).words === unreadable.newer;
      this.unread.set(key, { text: text ?? "", cause: isNewer ? "newer" : "damaged" });
      return undefined;
    }
  }

  /** An entry whose key holds something unreadable goes beside it. */
  private write(name: string, key = PREFIX + name): void {
    const stored = this.read(key);
    for (const entry of stored ?? []) this.learn(entry);
    if (stored?.every((entry) => nameOf(entry) === name))
      this.storage().setItem(key, writeProgress([this.get(name) as Entry]));
    else this.write(name, `${key}+`);
  }

  /** Work that failed to be saved is tried again at each change. */
  private save(): void {
    const waiting = [...this.unsaved];
    for (const name of waiting) if (this.attempt(() => this.write(name))) this.unsaved.delete(name);
    if (waiting.length > 0 && this.unsaved.size === 0) this.trouble = undefined;
    for (const listener of this.listeners) listener();
  }

  private attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      return false;
    }
  }
}
