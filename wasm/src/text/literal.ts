const WIDTH = 100;

/** "<" is escaped, so that the text cannot end a script element. */
const quoted = (text: string) => JSON.stringify(text).replaceAll("<", "\\u003c");

const dialects = {
  /** As `formatModel` does, it writes an infinity as text. */
  json: { key: quoted, infinite: (value: number) => `"${value}"` },
  javascript: {
    // In a literal, a plain __proto__ would set the prototype.
    key: (name: string) =>
      name === "__proto__" ? `[${quoted(name)}]` : /^[a-z]\w*$/i.test(name) ? name : quoted(name),
    infinite: String,
  },
};

/** Writes plain data for people to read and edit: what fits on a line stays on one. */
export function literal(value: unknown, dialect: keyof typeof dialects, indent = ""): string {
  const { key, infinite } = dialects[dialect];
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number" && !Number.isFinite(value)) return infinite(value);
  if (typeof value !== "object" || value === null) return String(value ?? null);
  const inner = `${indent}  `;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const items = isList
    ? Array.from(value as unknown[], (item) => literal(item, dialect, inner))
    : Object.entries(value).flatMap(([name, item]) =>
        item === undefined ? [] : `${key(name)}: ${literal(item, dialect, inner)}`,
      );
  const [open, close] = isList ? "[]" : "{}";
  const line = isList || items.length === 0 ? open + items.join(", ") + close : `{ ${items.join(", ")} }`;
  const isFlatList = isList && typeof (value as unknown[])[0] !== "object";
  if (isFlatList || (inner.length + line.length <= WIDTH && !line.includes("\n"))) return line;
  return `${open}\n${items.map((item) => inner + item).join(",\n")}\n${indent}${close}`;
}
