/** WebAssembly's binary format, down to its sections. */

const HEADER_BYTES = 8;
export const section = { type: 1, function: 3, start: 8, code: 10, data: 11 };

export class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
  ) {}

  /** Reads a LEB128 number that is not negative. */
  number(): number {
    let value = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
      byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
    }
    return value;
  }

  signed(): bigint {
    let [value, bits] = [0n, 0];
    for (let byte = 128; byte >= 128; bits += 7) {
      byte = this.bytes[this.at++];
      value |= BigInt(byte & 127) << BigInt(bits);
    }
    return BigInt.asIntN(bits, value);
  }

  take(length: number): Buffer {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Reads a length, and so many bytes. */
  block(): Buffer {
    return this.take(this.number());
  }

  /** Reads a count, and so many items. */
  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number() }, read);
  }
}

export const unsigned = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];

export function signed(value: bigint | number): number[] {
  const [low, rest] = [Number(BigInt(value) & 127n), BigInt(value) >> 7n];
  return rest === (low < 64 ? 0n : -1n) ? [low] : [low | 128, ...signed(rest)];
}

export const block = (bytes: Uint8Array) => Buffer.concat([Buffer.from(unsigned(bytes.length)), bytes]);
export const list = (items: Uint8Array[]) => Buffer.concat([Buffer.from(unsigned(items.length)), ...items]);

/** A list with more items at its end. */
export function extended(old: Buffer, items: Uint8Array[]): Buffer {
  const cursor = new Cursor(old);
  return Buffer.concat([Buffer.from(unsigned(cursor.number() + items.length)), old.subarray(cursor.at), ...items]);
}

/** A module's sections by their ids, without the custom ones. */
export class Sections extends Map<number, Buffer> {
  private readonly header: Buffer;

  constructor(module: Buffer) {
    super();
    const cursor = new Cursor(module);
    this.header = cursor.take(HEADER_BYTES);
    while (cursor.at < module.length) this.set(cursor.number(), cursor.block());
    this.delete(0);
  }

  override get(id: number): Buffer {
    return super.get(id) as Buffer;
  }

  join(): Buffer<ArrayBuffer> {
    return Buffer.concat([
      this.header,
      ...[...this].sort(([a], [b]) => a - b).flatMap(([id, bytes]) => [Buffer.of(id), block(bytes)]),
    ]);
  }
}
