/** Turns the typed fields into a call, and makes it. */
import type { FormDescription, OperationDescription } from "../../../wasm/src/description.js";
import { PgmError } from "../../../wasm/src/errors.js";
import { Fault } from "../../../wasm/src/fault.js";
import { operations } from "../../../wasm/src/generated/table.js";
import { readInput } from "../../../wasm/src/text/read-input.js";
import type { Controls, Model, Trace, Warning } from "../../../wasm/src/types.js";
import type { Engine } from "../../elements/base/engine.js";
import { Mistake } from "../../elements/base/problems.js";
import { workbench as words } from "../../messages/workbench.js";
import type { Fields } from "./samples.js";

export interface Call {
  name: OperationDescription["name"];
  /** By name, in order. */
  parameters: Record<string, unknown>;
  options: Record<string, unknown>;
  /** Those of reading the fields. */
  warnings: Warning[];
}

export type Result = Record<string, unknown> & { warnings: Warning[]; trace?: Trace; model?: Model; text?: string };

/** A mistake in the text of one field. */
export class FieldMistake extends Error {
  constructor(
    readonly field: string,
    override readonly cause: unknown,
  ) {
    super(field);
  }
}

export async function readCall(
  pgm: Engine,
  name: Call["name"],
  form: FormDescription,
  fields: Fields,
  model: Model | undefined,
): Promise<Call> {
  const call: Call = { name, parameters: model ? { model } : {}, options: {}, warnings: [] };
  for (const input of [...form.parameters.slice(model ? 1 : 0), ...form.options]) {
    const text = fields[input.name] ?? "";
    if (text.trim() === "" && !input.required) continue;
    try {
      if (text.trim() === "") throw new Mistake("INVALID_INPUT", input.name, words.empty);
      call[form.parameters.includes(input) ? "parameters" : "options"][input.name] = await readInput(pgm, input, text, {
        model,
        warnings: call.warnings,
      });
    } catch (error) {
      throw new FieldMistake(input.name, error instanceof Fault ? new PgmError(error, "en") : error);
    }
  }
  return call;
}

export async function run(
  pgm: Engine,
  { name, parameters, options, warnings }: Call,
  controls: Controls,
): Promise<Result> {
  const last = (operations[name] as readonly string[]).includes("options") ? [{ ...options, ...controls }] : [];
  const result = await (pgm[name] as (...args: unknown[]) => Promise<Result>)(...Object.values(parameters), ...last);
  if (name !== "compile") return { ...result, warnings: [...warnings, ...result.warnings] };
  // A handle has nothing to show, and is of use only to a script.
  (result as unknown as { dispose(): void }).dispose();
  return { type: result.type, warnings: result.warnings ?? [] };
}
