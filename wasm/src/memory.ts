const PAGE_BYTES = 2 ** 16;
const MAX_PAGES = 2 ** 16;

/**
 * Hands Go its memory. Go asks for 512 KiB at a time, and V8 answers every few growths with a full collection of its own
 * heap, so that a large call takes quadratic time. This grows by a quarter at least, and hands that out.
 */
export class Pages {
  private spare = 0;

  constructor(private readonly memory: () => WebAssembly.Memory) {}

  /** What Go calls in place of `memory.grow`. */
  take(pages: number): number {
    const before = this.size - this.spare;
    if (pages > this.spare && !this.grow(pages - this.spare)) return -1;
    this.spare -= pages;
    return before;
  }

  /** Grows at once to a size that a call is likely to need, if it can. Pages that are never written cost nothing. */
  expect(bytes: number): void {
    const lacking = Math.ceil(bytes / PAGE_BYTES) - this.size;
    if (lacking > 0) this.grow(lacking);
  }

  private get size(): number {
    return this.memory().buffer.byteLength / PAGE_BYTES;
  }

  private grow(least: number): boolean {
    const more = Math.max(least, Math.min(this.size >> 2, MAX_PAGES - this.size));
    try {
      this.memory().grow(more);
    } catch {
      return false;
    }
    this.spare += more;
    return true;
  }
}
