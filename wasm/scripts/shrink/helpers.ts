/** Small functions that are added to the module, each written once, when it is first asked for. */
import { Cursor, extended, type Sections, section, unsigned } from "./binary.js";
import { bodyOf, I32, type Node } from "./instructions.js";

const FUNCTION_TYPE = 0x60;

export class Helpers {
  private readonly written = new Map<string, { index: number; type: Buffer; body: Buffer }>();

  /** `first` is the first free index of a function. */
  constructor(private readonly first: number) {}

  /** After its parameters, a helper has one local i32. */
  indexOf(name: string, takes: number[], gives: number[], code: () => Node[]): number {
    if (!this.written.has(name)) {
      const body = bodyOf([I32], code());
      const type = Buffer.from([FUNCTION_TYPE, takes.length, ...takes, gives.length, ...gives]);
      this.written.set(name, { index: this.first + this.written.size, type, body });
    }
    return this.written.get(name)?.index as number;
  }

  /** Declares them all, and returns their bodies. */
  declareIn(sections: Sections): Buffer[] {
    const helpers = [...this.written.values()];
    const types = [...new Set(helpers.map(({ type }) => type.toString("hex")))];
    const firstType = new Cursor(sections.get(section.type)).number();
    const indexes = helpers.map(({ type }) => Buffer.from(unsigned(firstType + types.indexOf(type.toString("hex")))));
    sections.set(
      section.type,
      extended(
        sections.get(section.type),
        types.map((type) => Buffer.from(type, "hex")),
      ),
    );
    sections.set(section.function, extended(sections.get(section.function), indexes));
    return helpers.map(({ body }) => body);
  }
}
