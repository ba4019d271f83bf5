import { Fault } from "../fault.js";

/** The most bytes of lists, objects and numbers in one request. Typed arrays and text have limits of their own. */
const MAX_BYTES = 256 * 2 ** 20;

export function inputTooLarge(neededBytes: number, limitBytes: number): Fault {
  return new Fault("TOO_LARGE", "input-limit", { neededBytes, limitBytes });
}

/** A buffer that grows as little-endian values are appended. */
export class Bytes {
  view = new DataView(new ArrayBuffer(4096));
  size = 0;

  /** Makes room, and returns where it starts. Call it before reading `view`, which it may replace. */
  claim(count: number): number {
    const start = this.size;
    this.size += count;
    if (this.size > this.view.byteLength) {
      if (this.size > MAX_BYTES) throw inputTooLarge(this.size, MAX_BYTES);
      // Powers of four: pages that are never written cost nothing, and little is copied on the way to the limit.
      const grown = new Uint8Array(4 ** Math.ceil(Math.log2(this.size) / 2));
      grown.set(new Uint8Array(this.view.buffer, 0, start));
      this.view = new DataView(grown.buffer);
    }
    return start;
  }

  byte(value: number): void {
    const at = this.claim(1);
    this.view.setUint8(at, value);
  }

  word(value: number): void {
    const at = this.claim(4);
    this.view.setUint32(at, value, true);
  }

  float(value: number): void {
    const at = this.claim(8);
    this.view.setFloat64(at, value, true);
  }
}
