/**
 * Go's table of functions packs far better by columns, above all those that count up. So the image holds them one after
 * another, and a start function puts them back in their rows.
 */
import { gzipSync } from "node:zlib";
import type { Helpers } from "./helpers.js";
import { apply, get, I32, i32, type Node, node, op } from "./instructions.js";
import { unexpected } from "./symbols.js";

export interface Table {
  rows: number;
  /** Each holds 32-bit numbers. */
  columns: { address: number; stride: number }[];
  /** A stretch of the image that nothing reads. */
  spare: [start: number, end: number];
}

/** `carry` is −1 where the column holds differences, and otherwise 0. */
function spreader(helpers: Helpers): number {
  const [from, to, stride, left, carry, value] = [0, 1, 2, 3, 4, 5];
  const advance = (local: number, by: Node) => node(op.set, local, apply(op.i32Add, get(local), by));
  return helpers.indexOf("spread", [I32, I32, I32, I32, I32], [], () => [
    node(op.loop),
    node(op.set, value, apply(op.i32Add, apply(op.i32And, get(value), get(carry)), apply(op.i32Load, get(from)))),
    apply(op.i32Store, get(to), get(value)),
    advance(from, i32(4)),
    advance(to, get(stride)),
    advance(left, i32(-1)),
    apply(op.brIf, get(left)),
    node(op.end),
  ]);
}

/** Returns the index of the start function. */
export function storeByColumns(image: Buffer, { rows, columns, spare }: Table, helpers: Helpers): number {
  let [free, end] = spare;
  const calls = columns.flatMap(({ address, stride }) => {
    const values = Int32Array.from({ length: rows }, (_, row) => image.readInt32LE(address + row * stride));
    if (values.every((value) => value === 0)) return [];
    for (const row of values.keys()) image.writeInt32LE(0, address + row * stride);
    const differences = values.map((value, row) => value - (values[row - 1] ?? 0));
    const stored = gzipSync(differences).length < gzipSync(values).length ? differences : values;
    if (free + stored.byteLength > end) throw unexpected();
    free += Buffer.from(stored.buffer).copy(image, free);
    return node(
      op.call,
      spreader(helpers),
      ...[free - stored.byteLength, address, stride, rows, stored === values ? 0 : -1].map(i32),
    );
  });
  return helpers.indexOf("start", [], [], () => calls);
}
