/** The shape of generated/descriptions.ts: the table of operations as data. The library itself does not import it. */
import type { OperationName } from "./call.js";
import type { Model } from "./types.js";

/** An argument or an option. */
export interface InputDescription {
  name: string;
  /** As the reference writes it: "number", "Observations", "Record<string, Value>". */
  type: string;
  required?: boolean;
  /** The texts that it may be, where there is a fixed set. */
  choices?: readonly string[];
  /** Its default, where that is one number, boolean or text. */
  default?: string;
  /** An option's meaning, in English, with code in backticks. */
  doc?: string;
}

/** One overload. */
export interface FormDescription {
  /** The types of model that select it. Empty where the first argument is not a model. */
  models: readonly Model["type"][];
  /** The arguments before the options, in order. */
  parameters: readonly InputDescription[];
  /** They go in one object, after the parameters. */
  options: readonly InputDescription[];
}

export interface OperationDescription {
  name: OperationName;
  /** Its heading in the reference. */
  section: string;
  doc: string;
  /** Whether `{ sequences }` may take the place of its observations. */
  batch: boolean;
  forms: readonly FormDescription[];
}

export const takesModel = ({ forms }: OperationDescription) => forms[0].models.length > 0;

/** The overload that a model selects, or the only one of an operation that takes none. */
export const formFor = ({ forms }: OperationDescription, model: Model | undefined) =>
  forms.find(({ models }) => models.length === 0 || (model && models.includes(model.type)));
