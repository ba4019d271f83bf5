/// <reference lib="esnext.disposable" preserve="true" />
/** The types of the interface. Those that follow from the table of operations are generated. */
import type { AsyncOperations } from "./generated/operations.js";
import type { Emission, HiddenMarkovModel, Model, Prior } from "./generated/types.js";

export type * from "./generated/operations.js";
export type { ErrorCode } from "./generated/table.js";
export type * from "./generated/types.js";

export type Language = "en" | "zh";

/** A hidden Markov model whose kind of emission is known. Default: a matrix. */
export interface HmmModel<E extends Emission = number[][]> extends HiddenMarkovModel {
  emission: E;
}

/** A discrete value: a name, or a number or a boolean that reads as one, or an index. `null` is a missing value. */
export type Value = string | number | boolean | null;

export type NumberArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array;

/** One reading of several numbers. A null stands for a missing one. */
export type Point = readonly (number | null)[] | NumberArray;

/**
 * A list of values or of points, a string of one symbol a character, or a typed array. For a model with symbols, integer
 * typed arrays hold indexes. For one of several dimensions, a typed array holds the points end to end.
 */
export type Observations = readonly Value[] | readonly (Point | null)[] | string | NumberArray;

/**
 * A table of data: `{columns, rows}`, as `parseTable` and `sample` return it; a list of objects; a list of rows, whose
 * columns are "0", "1", ...; or the values of one column. A missing cell is null.
 */
export type TableInput =
  | { readonly columns: readonly string[]; readonly rows: readonly (readonly Value[] | NumberArray)[] }
  | { readonly columns: readonly string[]; readonly rows: Int32Array; readonly states: readonly (readonly string[])[] }
  | readonly Readonly<Record<string, Value | undefined>>[]
  | readonly (readonly Value[] | NumberArray)[]
  | readonly Value[]
  | NumberArray;

/** A table, or documents, each a list of words or an English or Chinese text. */
export type ClassifierInput = TableInput | { readonly documents: readonly (string | readonly string[] | null)[] };

/** A conjugate prior, or a result whose posterior is to be updated again. */
export type PriorInput = Given<Prior> | { readonly posterior: Given<Prior> };

/** Probabilities by position or by name, or a Gaussian. */
export type DistributionInput =
  | Given<number[]>
  | Readonly<Record<string, number>>
  | ({ readonly type?: "normal" | "gaussian"; readonly mean: number | Given<number[]> } & (
      | { readonly variance: number | Given<number[]> }
      | { readonly covariance: number | Given<number[][]> }
    ));

/** A list of tokens, or a string of one token a character. */
export type Tokens = readonly string[] | string;

/** The names of each token's features, or plain tokens where there is a template to make them. */
export type FeatureInput = readonly (readonly string[] | null)[] | Tokens;

/** What a conditional random field labels: tokens, or their T×N scores, as rows or end to end. */
export type CrfInput = FeatureInput | { readonly scores: Given<number[][]> | Given<number[]> };

/** A list of words, or English or Chinese text. A number is the word that it is written as, and `null` is passed over. */
export type TextDocument = string | readonly Value[] | NumberArray;

/** A list of documents, or a result of `sample` that holds one. `inferTopics` takes one text too. */
export type Documents = readonly TextDocument[] | { readonly documents: readonly TextDocument[] } | string;

/** One row for each step. With `flat`, the rows end to end. */
export type Steps<F extends boolean = false> = F extends true ? Float64Array : number[][];

/** One table for each step. With `flat`, their rows end to end. */
export type Tables<F extends boolean = false> = F extends true ? Float64Array : number[][][];

/** One reading for each step: a number, or a list where there are several dimensions. With `flat`, end to end. */
export type Readings<F extends boolean = false> = F extends true ? Float64Array : number[] | number[][];

/** Many sequences, in the place of one. The result of `sample` is such a thing. */
export interface Batch<Sequence = Observations, Options = object> {
  readonly sequences: readonly Sequence[];
  /** Options for each sequence, such as its `path` or `resume`, which replace the call's. */
  readonly each?: readonly (Partial<Omit<Options, keyof Controls | "flat">> | null)[] | undefined;
}

/** One result for each sequence of a batch, with all their warnings, and the total of any log-likelihoods. */
export type BatchResult<Result> = { results: Omit<Result, "warnings">[]; warnings: Warning[] } & Pick<
  Result,
  keyof Result & "logLikelihood"
>;

/** One state for each step: by name, or with `flat`, by index. */
export type Path<F extends boolean = false> = F extends true ? Int32Array : string[];

/** A table of states: rows of names, or with `flat`, the rows end to end as indexes. */
export type Rows<F extends boolean = false> = F extends true ? Int32Array : string[][];
/** An image's pixels, row by row: −1, 1, or `null` for a missing one. */
export type GivenPixels = readonly (number | null)[] | NumberArray;

/** −1 or 1 for each pixel, row by row. */
export type Pixels<F extends boolean = false> = F extends true ? Int32Array : number[];

/** A number for each pixel, row by row. */
export type PerPixel<F extends boolean = false> = F extends true ? Float64Array : number[];

/** A number for each draw. */
export type PerDraw<F extends boolean = false> = F extends true ? Float64Array : number[];

/**
 * A function of a point, which comes as a number in one dimension and as a list in several. One with several
 * parameters gets a coordinate in each. It cannot be sent to a worker.
 */
// biome-ignore lint/suspicious/noExplicitAny: the caller knows which of the shapes it gets
export type PointFunction = (point: any, ...coordinates: number[]) => number | boolean;

/** The value of a worked step: a number, a name or a set of names. −∞ is written "-Infinity". */
export type StepValue = number | string | string[];

/** A student's answers by the ids of their steps, as they were typed. A set of names may also be a list. */
export type Answers = Readonly<Record<string, string | number | boolean | readonly string[] | null | undefined>>;

/** The text or the bytes of a file. */
export type Source = string | ArrayBuffer | ArrayBufferView;

/** T as a caller may write it: read-only, with typed arrays for lists of numbers, and with `type` as any string. */
export type Given<T> = T extends [unknown, unknown]
  ? readonly T[number][]
  : T extends readonly (infer Item)[]
    ? readonly Given<Item>[] | (number extends Item ? NumberArray : never)
    : T extends NumberArray | PointFunction
      ? T
      : T extends object
        ? { readonly [Key in keyof T]: Key extends "type" ? T[Key] | (string & {}) : Given<T[Key]> }
        : T;

declare const source: unique symbol;

/** A checked and planned model. */
export interface CompiledModel<M = Given<Model>> {
  /** Never there: it lets a handle select the overload that its model would. */
  readonly [source]?: M;
  /** The model's `type`. */
  readonly type: M extends { type: infer Type } ? Type : string;
  /** Frees the plan. The handle cannot be used afterwards. */
  dispose(): void;
  [Symbol.dispose](): void;
}

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/**
 * M without the fields of other models. They tell the kinds apart where `type` is known only to be a string. The
 * compiler prefers an overload whose optional fields are all given, so `source` keeps the general one from winning.
 */
type Only<M> = Given<M> & { readonly [Key in Exclude<KeysOf<Model>, KeysOf<M>> | typeof source]?: never };

/** A model, its handle, or a result that holds one. */
export type ModelInput<M = Model> = Only<M> | { readonly model: Only<M> } | CompiledModel<Only<M>>;

/** The facts in an error or a warning. */
export type Details = Record<string, string | number | string[]>;

/** Something that did not stop a call, but that its caller should know. */
export interface Warning {
  /** The kind, such as "RESCALED". */
  code: string;
  message: string;
  /** Where in the arguments the cause is, if it is in one place. */
  path?: string;
  /** The line of a file. */
  line?: number;
  details: Details;
}

/** Options that any call with options takes. */
export interface Controls {
  /** Stops the call, which then throws `ABORTED`. */
  signal?: AbortSignal | undefined;
  /** Hears what fraction of a long call is done, from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}

/** The engine's functions as `loadWorker` gives them. */
export interface PgmWorker extends AsyncOperations {
  /** Ends the worker, and stops the calls that are waiting with `ABORTED`. A later call starts another. */
  close(): void;
}

export interface LoadOptions {
  /** The language of messages and worked steps. Default: "en". */
  language?: Language | undefined;
  /** The most working memory of one call, in bytes, up to 2 GiB. Default: 1 GiB. */
  maxMemory?: number | undefined;
  /** The most arithmetic that one call may set out to do, roughly in multiplications. Default: 1e11. */
  maxOperations?: number | undefined;
  /** `pgmkit.wasm`, where it is not beside the script: its address, its bytes, or the compiled module. */
  module?: string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module | undefined;
}
