/** Turns a command's words, and the files that they name, into the arguments of a call. */
import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { formFor, type InputDescription, type OperationDescription, takesModel } from "../description.js";
import { MAX_FILE_BYTES, readText } from "../host/text.js";
import { type Context, type Notation, notationOf, readInput } from "../text/read-input.js";
import type { Model, Pgm } from "../types.js";
import { type Command, flagOf, optionsOf, sharedFlags, UsageError } from "./command.js";

/** An error, with the file or the flag that it is in. */
export class PlacedError extends Error {
  constructor(
    readonly place: string,
    override readonly cause: unknown,
  ) {
    super(place);
  }
}

const USUALLY_FILES: Notation[] = ["model", "sequences", "sentences", "documents", "table", "json"];

/** A short list or formula is typed in place, so there only what looks like a path can be a file. */
function namesFile(input: InputDescription, word: string, isArgument: boolean): boolean {
  const notation = notationOf(input);
  if (word === "-") return isArgument || notation !== "verbatim";
  if (/^\s*[[{]/.test(word)) return existsSync(word);
  if (USUALLY_FILES.includes(notation) || input.type === "Source") return true;
  return (isArgument || notation !== "verbatim") && /[/\\]|\.\p{L}/u.test(word) && existsSync(word);
}

export class Inputs implements Context {
  model: Model | undefined;
  readonly warnings: Context["warnings"] = [];
  private hasReadStdin = false;

  constructor(
    private readonly pgm: Pgm,
    private readonly command: Command,
  ) {}

  /** The arguments before the options, and then the options. */
  async read(operation: OperationDescription): Promise<[unknown[], Record<string, unknown>]> {
    const { flags, positionals } = this.command;
    const names = operation.forms[0].parameters.map(({ name }) => `<${name}>`);
    const words = positionals.length === names.length - 1 && !process.stdin.isTTY ? [...positionals, "-"] : positionals;
    if (words.length !== names.length) {
      throw new UsageError(
        `${operation.name} takes ${names.join(" ")}, and was given ${positionals.length}. Put quotes around a list that has spaces.`,
      );
    }
    if (takesModel(operation))
      this.model = (await this.value(operation.forms[0].parameters[0], words[0], true)) as Model;
    // For a model of the wrong type, the engine has the words.
    const form = formFor(operation, this.model) ?? operation.forms[0];
    const values: unknown[] = [];
    for (const [i, input] of form.parameters.entries())
      values.push(i === 0 && this.model ? this.model : await this.value(input, words[i], true));
    const options: Record<string, unknown> = {};
    for (const [name, word] of flags) {
      const input = [...form.options, ...optionsOf(operation)].find((option) => option.name === name);
      if (input) options[name] = await this.value(input, word, false);
    }
    return [values, options];
  }

  async shared<Value>(name: string): Promise<Value | undefined> {
    const word = this.command.flags.get(name);
    return word === undefined
      ? undefined
      : (this.value(sharedFlags.find((flag) => flag.name === name) as InputDescription, word, false) as Value);
  }

  private async value(input: InputDescription, word: string, isArgument: boolean): Promise<unknown> {
    const isFile = namesFile(input, word, isArgument);
    try {
      return await readInput(this.pgm, input, isFile ? await this.textOf(word) : word, this);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      const file = word === "-" ? "standard input" : word;
      throw new PlacedError(isFile ? file : isArgument ? `<${input.name}>` : `--${flagOf(input.name)}`, error);
    }
  }

  private async textOf(path: string): Promise<string> {
    if (path === "-" && this.hasReadStdin) throw new UsageError("Only one argument can come from standard input.");
    this.hasReadStdin ||= path === "-";
    // One byte past the limit is enough to refuse it.
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES, ...(path === "-" && { fd: 0 }) }));
    const text = readText(bytes, { encoding: this.command.flags.get("encoding") });
    if (path === "-" && text.trim() === "")
      throw new UsageError("An argument is missing, and standard input is empty.");
    if (text.trim() === "") throw new Error("The file is empty.");
    return text;
  }
}
