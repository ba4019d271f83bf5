#!/usr/bin/env node
/** The command line. See docs/command-line.md. */
import { version } from "../../../package.json";
import type { OperationDescription } from "../description.js";
import { worded } from "../errors.js";
import { operations } from "../generated/table.js";
import { load } from "../node.js";
import { literal } from "../text/literal.js";
import type { Language, Trace, Warning } from "../types.js";
import { type Command, operationNamed, readCommand, UsageError } from "./command.js";
import { helpFor, overview } from "./help.js";
import { Inputs, PlacedError } from "./inputs.js";
import { printable, progressOn, readable } from "./output.js";

const [FAILED, MISUSED] = [1, 2];

type Result = Record<string, unknown> & { warnings: Warning[]; trace?: Trace };

async function run(operation: OperationDescription, command: Command, language: Language): Promise<string> {
  const { name } = operation;
  const inputs = new Inputs(await load({ language }), command);
  const [json, quiet] = await Promise.all(["json", "quiet"].map((flag) => inputs.shared<boolean>(flag)));
  const [digits = 6, maxMemory, maxOperations] = await Promise.all(
    ["digits", "maxMemory", "maxOperations"].map((flag) => inputs.shared<number>(flag)),
  );
  if (!Number.isInteger(digits) || digits < 1 || digits > 15)
    throw new UsageError("--digits must be a whole number from 1 to 15.");
  const pgm = await load({ language, maxMemory, maxOperations });
  const [values, options] = await inputs.read(operation);

  const { onProgress, clear } = progressOn(process.stderr, name);
  if ((operations[name] as readonly string[]).includes("options"))
    values.push(quiet ? options : { ...options, onProgress });
  let result: Result;
  try {
    result = Reflect.apply(pgm[name], pgm, values);
  } finally {
    clear();
  }
  // A handle does not outlive the command, so compiling just checks the model.
  if (name === "compile") result = { type: result.type, warnings: [] };
  const warnings = [...inputs.warnings, ...result.warnings];
  for (const { message } of quiet ? [] : warnings) console.error(`warning: ${printable(message)}`);
  if (json) return literal({ ...result, warnings }, "json");
  const working = result.trace ? [printable(pgm.formatTrace(result.trace, { digits }).text.trimEnd())] : [];
  return [...working, ...readable(result, inputs.model, digits)].join("\n\n");
}

function complain(error: unknown, language: Language, helpOn: string): void {
  const [place, cause] = error instanceof PlacedError ? [`${error.place}: `, error.cause] : ["", error];
  console.error(printable(`pgmkit: ${place}${(worded(cause, language) as Error).message}`));
  if (error instanceof UsageError) console.error(`See "pgmkit ${helpOn}--help".`);
  process.exitCode = error instanceof UsageError ? MISUSED : FAILED;
}

async function main([first = "--help", ...rest]: string[]): Promise<void> {
  let [language, helpOn]: [Language, string] = ["en", ""];
  try {
    if (first === "--version") return console.log(version);
    const isHelp = ["--help", "-h", "help"].includes(first);
    if (isHelp) return console.log(rest.length > 0 ? helpFor(operationNamed(rest[0])) : overview());
    const operation = operationNamed(first);
    helpOn = `${operation.name} `;
    const command = readCommand(operation, rest);
    const asked = command.flags.get("language") ?? "en";
    if (asked !== "en" && asked !== "zh") throw new UsageError("--language must be en or zh.");
    language = asked;
    console.log(command.flags.has("help") ? helpFor(operation) : await run(operation, command, language));
  } catch (error) {
    complain(error, language, helpOn);
  }
}

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : FAILED));
await main(process.argv.slice(2));
