/** The memory that a module starts with, which the linker writes as the segments of its data section. */
import { block, Cursor, list, signed } from "./binary.js";
import { op } from "./instructions.js";

/** Shorter runs of zeros are written out: gzip packs them better than the header of a new segment. */
const LONG_GAP = 32;

export function readImage(section: Buffer): Buffer {
  const cursor = new Cursor(section);
  const segments = cursor.list(() => {
    cursor.at += 2; // the memory, and i32.const
    const address = cursor.number();
    cursor.at++; // end
    return { address, bytes: cursor.block() };
  });
  const image = Buffer.alloc(segments.reduce((end, { address, bytes }) => Math.max(end, address + bytes.length), 0));
  for (const { address, bytes } of segments) bytes.copy(image, address);
  return image;
}

export function writeImage(image: Buffer): Buffer {
  const gap = Buffer.alloc(LONG_GAP);
  const segments: Buffer[] = [];
  for (let start = 0; start < image.length; start++) {
    if (image[start] === 0) continue;
    const found = image.indexOf(gap, start);
    const end = found < 0 ? image.length : found;
    segments.push(
      Buffer.concat([Buffer.from([0, op.i32Const, ...signed(start), op.end]), block(image.subarray(start, end))]),
    );
    start = end;
  }
  return list(segments);
}
