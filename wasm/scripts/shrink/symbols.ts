/**
 * Go's table of functions, within the memory image. The layouts are those of the toolchain's runtime/symtab.go
 * (pcHeader, moduledata) and runtime2.go (_func).
 */
import { Cursor, unsigned } from "./binary.js";

const MAGIC = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const header = { count: 8, names: 32, units: 40, values: 56, functions: 64 };
const moduleData = { buckets: 152, gofunc: 344, end: 352 };
export const func = {
  name: 4,
  args: 8,
  deferreturn: 12,
  pcsp: 16,
  pcfile: 20,
  pcln: 24,
  npcdata: 28,
  unit: 32,
  line: 36,
  flag: 41,
  nfuncdata: 43,
  tables: 44,
};
/** Where a record has the offset of its table of stack map indexes, if it has over one table. */
export const STACK_MAPS = func.tables + 4;
/** The number of the first function in a PC, whose low 16 bits are a place within the function. */
export const FIRST_ID = 0x1000;
export const NO_FUNCDATA = 0xffffffff;
const ASSEMBLY_FLAG = 4;

export const unexpected = () =>
  new Error("The symbol table is not as expected. Compare it with this toolchain's runtime/symtab.go.");

export class Symbols {
  /** Where each part begins. */
  readonly at: Record<"names" | "units" | "values" | "functions" | "buckets" | "gofunc", number>;
  /** Where each function's record is, in the order of the code section. */
  readonly records: number[];

  constructor(readonly image: Buffer) {
    const word = (at: number) => Number(image.readBigUInt64LE(at));
    const base = image.indexOf(MAGIC);
    const [names, units, values, functions] = [header.names, header.units, header.values, header.functions].map(
      (field) => base + word(base + field),
    );
    const data = image.indexOf(Buffer.from(BigUint64Array.from([base, names], BigInt).buffer));
    const gofunc = word(data + moduleData.gofunc);
    if (data < 0 || gofunc <= functions || gofunc >= word(data + moduleData.end)) throw unexpected();
    this.at = { names, units, values, functions, gofunc, buckets: word(data + moduleData.buckets) };
    this.records = Array.from(
      { length: word(base + header.count) },
      (_, i) => functions + image.readUInt32LE(functions + 8 * i + 4),
    );
  }

  nameOf(i: number): string {
    const start = this.at.names + this.image.readUInt32LE(this.records[i] + func.name);
    return this.image.toString("utf8", start, this.image.indexOf(0, start));
  }

  isAssembly(i: number): boolean {
    return (this.image[this.records[i] + func.flag] & ASSEMBLY_FLAG) !== 0;
  }

  hasStackMaps(i: number): boolean {
    return this.image.readUInt32LE(this.records[i] + func.npcdata) > 1;
  }

  /** The size of its arguments and results. Where that is not known, it is vast. */
  argumentBytes(i: number): number {
    return this.image.readUInt32LE(this.records[i] + func.args);
  }

  /** How much of the top of its frame the collector looks at. */
  pointerBytes(i: number): number {
    const { image, at } = this;
    const record = this.records[i];
    const localsMap = record + func.tables + 4 * (image.readUInt32LE(record + func.npcdata) + 1);
    const offset = image[record + func.nfuncdata] > 1 ? image.readUInt32LE(localsMap) : NO_FUNCDATA;
    return offset === NO_FUNCDATA ? Infinity : 8 * image.readUInt32LE(at.gofunc + offset + 4);
  }

  /** One of a function's tables, as its value at each PC. */
  valuesOf(i: number, field: number): number[] {
    const offset = this.image.readUInt32LE(this.records[i] + field);
    const cursor = new Cursor(this.image, this.at.values + offset);
    const values: number[] = [];
    for (let value = -1; offset > 0 && (values.length === 0 || this.image[cursor.at] !== 0); ) {
      const zigzag = cursor.number();
      value += (zigzag >>> 1) ^ -(zigzag & 1);
      for (let length = cursor.number(); length > 0; length--) values.push(value);
    }
    return values;
  }
}

/** Writes a table of PC values from its runs. Each value is larger than the one before, or the first is −1. */
export function valueTable(runs: [value: number, length: number][]): Buffer {
  const pairs = runs.flatMap(([value, length], i) => [
    ...unsigned(2 * (value - (runs[i - 1]?.[0] ?? -1))),
    ...unsigned(length),
  ]);
  return Buffer.from([...pairs, 0]);
}
