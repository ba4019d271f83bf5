import { visit } from "jsonc-parser";
import { Fault } from "../fault.js";
import { unwrap } from "./compile.js";
import type { HostPart } from "./index.js";
import { readText } from "./text.js";

export const parseModel: HostPart = ([source, ...rest]) => {
  const text = readText(source, rest[0]);
  const format = Object(rest[0]).format ?? (/^\s*\{/.test(text) ? "json" : undefined);
  if (format !== "json") return { args: [text, ...rest] };
  const model = unwrap(parseJson(text));
  // JSON holds an infinity as text, and only the engine knows which texts stand where numbers belong.
  const hasInfinity = text.includes('Infinity"');
  return {
    args: [hasInfinity ? { model, hasInfinity } : model, ...rest],
    finish: ({ model: decoded, warnings }) => ({
      model: { type: model.type, version: 1, ...model, ...(decoded as object | null) },
      warnings,
    }),
  };
};

/** Throws a fault with the line of a mistake. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxFault(text);
  }
}

/** Finds where JSON goes wrong, which JSON.parse does not say in every browser. */
function syntaxFault(text: string): Fault {
  const onError = (_code: number, offset: number, length: number, line: number) => {
    const found = text.slice(offset, offset + length);
    throw new Fault("PARSE_ERROR", found ? "bad-json" : "json-cut-short", { found }, "", line + 1);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof Fault) return error;
  }
  return new Fault("PARSE_ERROR", "bad-json", { found: text }, "", 1); // nested too deeply to follow
}
