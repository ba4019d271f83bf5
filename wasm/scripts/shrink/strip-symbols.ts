/**
 * Blanks what Go keeps only to print a traceback: names, files, lines and inlining. The linker has no flag for this. The
 * tables that the collector reads stay, and nothing moves but within the table of PC values.
 */
import type { Table } from "./columns.js";
import { func, NO_FUNCDATA, type Symbols, unexpected } from "./symbols.js";

/** Of internal/abi's PCDATA: UnsafePoint (nothing is preempted here), InlTreeIndex, ArgLiveIndex and PanicBounds. */
const UNUSED_PCDATA = [0, 2, 3, 4];
/** Of its FUNCDATA: InlTree, ArgInfo, ArgLiveInfo and WrapInfo. */
const UNUSED_FUNCDATA = [3, 5, 6, 7];
const [KEPT_PCDATA, KEPT_FUNCDATA] = [2, 5];
const RECORD_BYTES = func.tables + 4 * (KEPT_PCDATA + KEPT_FUNCDATA);
/** Of runtime.functab. */
const ENTRY_BYTES = 8;
const BUCKET_BYTES = 20;
/** The runtime knows some of these functions by name. */
const KEPT_NAMES = /^(runtime|reflect)\./;

/** New tables of PC values, by the place in a record that points at each. */
export type Replacements = Map<number, Buffer>;

/** A place in a function's record that holds an offset, and whether the runtime needs what it points at. */
interface Slot {
  at: number;
  needed: boolean;
}

function slotsOf(image: Buffer, record: number) {
  const list = (first: number, length: number, unused: number[]): Slot[] =>
    Array.from({ length }, (_, i) => ({ at: first + 4 * i, needed: !unused.includes(i) }));
  const pcdata = list(record + func.tables, image.readUInt32LE(record + func.npcdata), UNUSED_PCDATA);
  return {
    values: [{ at: record + func.pcsp, needed: true }, ...pcdata],
    funcdata: list(record + func.tables + 4 * pcdata.length, image[record + func.nfuncdata], UNUSED_FUNCDATA),
  };
}

function stripNames(image: Buffer, records: number[], start: number, end: number): void {
  const names = Buffer.from(image.subarray(start, end));
  image.fill(0, start, end);
  for (const record of records) {
    const offset = image.readUInt32LE(record + func.name);
    const name = names.subarray(offset, names.indexOf(0, offset));
    if (KEPT_NAMES.test(name.toString())) name.copy(image, start + offset);
    else image.writeUInt32LE(0, record + func.name);
  }
}

/** A table of PC values is pairs of varints, and ends at a first one of 0, unless that begins it. */
function tableEnd(values: Buffer, start: number): number {
  let at = start;
  do {
    for (let varints = 0; varints < 2; at++) if (values[at] < 128) varints++;
  } while (values[at] !== 0);
  return at + 1;
}

/** Packs the needed tables of PC values together, each once, and returns where they end. The offset 0 means none. */
function packValues(image: Buffer, slots: Slot[], replaced: Replacements, start: number, end: number): number {
  const values = Buffer.from(image.subarray(start, end));
  image.fill(0, start, end);
  const placed = new Map([["", 0]]);
  let free = 1;
  for (const { at, needed } of slots) {
    const offset = needed ? image.readUInt32LE(at) : 0;
    const table = replaced.get(at) ?? values.subarray(offset, offset && tableEnd(values, offset));
    const key = table.toString("latin1");
    if (!placed.has(key)) {
      placed.set(key, free);
      free += table.copy(image, start + free);
    }
    image.writeUInt32LE(placed.get(key) as number, at);
  }
  return start + free;
}

/** A piece of funcdata reaches to the next, and may be shared. */
function stripFuncdata(image: Buffer, slots: Slot[], start: number): void {
  const needed = new Map<number, boolean>();
  for (const slot of slots) {
    const offset = image.readUInt32LE(slot.at);
    if (offset !== NO_FUNCDATA) needed.set(offset, slot.needed || needed.get(offset) === true);
    if (!slot.needed) image.writeUInt32LE(NO_FUNCDATA, slot.at);
  }
  const offsets = [...needed.keys()].sort((a, b) => a - b);
  for (const [i, offset] of offsets.slice(0, -1).entries()) {
    if (!needed.get(offset)) image.fill(0, start + offset, start + offsets[i + 1]);
  }
}

/** The index from PCs to functions has 16 buckets for each function. Under WebAssembly, findfunc reads only the first. */
function stripBuckets(image: Buffer, start: number, count: number): void {
  for (let i = 0; i < count - 1; i++) {
    const first = start + 16 * BUCKET_BYTES * i;
    if (image.readUInt32LE(first) !== i) throw unexpected();
    image.fill(0, first + BUCKET_BYTES, first + 16 * BUCKET_BYTES);
  }
}

/** Gives every record the same length, with just the tables that are left. Returns where the first is. */
function evenRecords(image: Buffer, records: number[], start: number, end: number): number {
  const first = start + ENTRY_BYTES * (records.length + 1);
  const even = records.map((record) => {
    const { values, funcdata } = slotsOf(image, record);
    const kept = (slots: Slot[], length: number, none: number) =>
      Array.from({ length }, (_, i) => (slots[i] ? image.readUInt32LE(slots[i].at) : none));
    const tables = Uint32Array.from([
      ...kept(values.slice(1), KEPT_PCDATA, 0),
      ...kept(funcdata, KEPT_FUNCDATA, NO_FUNCDATA),
    ]);
    const copy = Buffer.concat([image.subarray(record, record + func.tables), Buffer.from(tables.buffer)]);
    copy.writeUInt32LE(KEPT_PCDATA, func.npcdata);
    copy[func.nfuncdata] = KEPT_FUNCDATA;
    return copy;
  });
  if (first + RECORD_BYTES * records.length > end) throw unexpected();
  image.fill(0, first, end).set(Buffer.concat(even), first);
  for (const i of records.keys()) image.writeUInt32LE(first - start + RECORD_BYTES * i, start + ENTRY_BYTES * i + 4);
  return first;
}

/** Returns what is left, as a table with a row for each function. */
export function stripSymbols({ image, at, records }: Symbols, replaced: Replacements): Table {
  const slots = records.map((record) => slotsOf(image, record));
  stripBuckets(image, at.buckets, records.length);
  stripNames(image, records, at.names, at.units);
  image.fill(0, at.units, at.values); // the units, and their files
  for (const record of records) {
    for (const field of [func.deferreturn, func.pcfile, func.pcln, func.unit, func.line])
      image.writeUInt32LE(0, record + field);
  }
  const valuesEnd = packValues(
    image,
    slots.flatMap(({ values }) => values),
    replaced,
    at.values,
    at.functions,
  );
  stripFuncdata(
    image,
    slots.flatMap(({ funcdata }) => funcdata),
    at.gofunc,
  );
  const words = (address: number, stride: number) =>
    Array.from({ length: stride / 4 }, (_, i) => ({ address: address + 4 * i, stride }));
  const columns = [
    ...words(evenRecords(image, records, at.functions, at.gofunc), RECORD_BYTES),
    ...words(at.functions, ENTRY_BYTES),
    { address: at.buckets, stride: 16 * BUCKET_BYTES },
  ];
  return { rows: records.length, columns, spare: [valuesEnd, at.functions] };
}
