/** Reads a command line against the table of operations. */
import { parseArgs } from "node:util";
import { closest } from "fastest-levenshtein";
import type { InputDescription, OperationDescription } from "../description.js";
import { descriptions } from "../generated/descriptions.js";

/** A mistake in the command itself. */
export class UsageError extends Error {}

/** The flags of every command. One that is also an option of the operation serves as both. */
export const sharedFlags: readonly InputDescription[] = [
  { name: "json", type: "boolean", doc: "Prints the whole result as JSON, which another command can read." },
  { name: "digits", type: "number", doc: "The significant digits in a table. Default: 6." },
  { name: "language", type: "string", choices: ["en", "zh"], doc: "That of errors, warnings and worked steps." },
  { name: "encoding", type: "string", doc: "That of the files, such as gb18030. Default: utf-8." },
  { name: "maxMemory", type: "number", doc: "The working memory, in bytes. Default: 1 GiB." },
  { name: "maxOperations", type: "number", doc: "The arithmetic that the call may set out to do. Default: 1e11." },
  { name: "quiet", type: "boolean", doc: "Prints no progress and no warnings." },
  { name: "help", type: "boolean", doc: "Prints this help." },
];

export const flagOf = (name: string) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Each option once, whichever types of model have it. Typed arrays have no place in a terminal. */
export function optionsOf({ forms }: OperationDescription): InputDescription[] {
  const all = forms.flatMap(({ options }) => options);
  return all.filter(({ name }, i) => name !== "flat" && all.findIndex((other) => other.name === name) === i);
}

export function operationNamed(typed: string): OperationDescription {
  const found = descriptions.find(({ name }) => name === typed || flagOf(name) === typed);
  if (found) return found;
  throw new UsageError(
    `There is no operation "${typed}". Did you mean ${closest(
      typed,
      descriptions.map(({ name }) => name),
    )}?`,
  );
}

export interface Command {
  /** The text of each flag, by its option's name. */
  flags: Map<string, string>;
  positionals: string[];
}

export function readCommand(operation: OperationDescription, args: string[]): Command {
  const spellings = new Map<string, { name: string; implies?: string }>();
  for (const { name, type } of [...optionsOf(operation), ...sharedFlags]) {
    for (const flag of [flagOf(name), name])
      spellings.set(flag, type === "boolean" ? { name, implies: "true" } : { name });
    if (type === "boolean") spellings.set(`no-${flagOf(name)}`, { name, implies: "false" });
  }
  spellings.set("h", { name: "help", implies: "true" });
  const options = Object.fromEntries(
    [...spellings].map(([flag, { implies }]) => [flag, { type: implies ? "boolean" : "string" } as const]),
  );
  // Strict parsing would refuse a negative number as a flag's value.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const [flags, positionals] = [new Map<string, string>(), new Map<number, string>()];
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional" || /^-[\d.]/.test(args[token.index])) {
      positionals.set(token.index, args[token.index]);
      continue;
    }
    const spelling = spellings.get(token.name);
    if (!spelling)
      throw new UsageError(
        `${operation.name} has no flag ${token.rawName}. Did you mean --${closest(token.name, [...spellings.keys()])}?`,
      );
    const text = token.value ?? spelling.implies;
    if (text === undefined || (!token.inlineValue && text.startsWith("--")))
      throw new UsageError(`${token.rawName} needs a value.`);
    if (flags.has(spelling.name))
      throw new UsageError(`${token.rawName} is given twice. Give a list in one, with commas.`);
    flags.set(spelling.name, text);
  }
  return { flags, positionals: [...positionals.values()] };
}
