import type { Pgm } from "pgmkit";
import type { Python } from "./peers/python.js";
import type { Report } from "./report.js";

export interface Bench {
  pgm: Pgm;
  python: Python;
  report: Report;
  host: Host;
}

/** Where our side of a race runs. */
export interface Host {
  /** Follows the name of each piece of work. */
  note: string;
  /** `prepare` returns the work to time. It may be sent to a page, so it uses nothing but its arguments. */
  runner<Input, Result>(
    input: Input,
    prepare: (pgm: Pgm, input: Input) => () => Result,
    answer: (result: Result) => number[],
  ): Promise<Runner>;
}

export const inNode = (pgm: Pgm): Host => ({
  note: "",
  runner: async (input, prepare, answer) => local("pgmkit", prepare(pgm, input), answer),
});

export type Suite = (bench: Bench) => Promise<void>;

/** One side of a race. */
export interface Runner {
  name: string;
  /** Does the work once, and returns the milliseconds that it took. */
  time(): number | Promise<number>;
  /** Numbers from the last run, to compare with the other side's. */
  answer(): number[] | Promise<number[]>;
}

/** A runner in this process. Only `work` is timed. */
export function local<Result>(name: string, work: () => Result, answer: (result: Result) => number[]): Runner {
  let result: Result;
  return {
    name,
    time() {
      const start = performance.now();
      result = work();
      return performance.now() - start;
    },
    answer: () => answer(result),
  };
}

/** A runner with no answer to compare. */
export const timed = (work: () => unknown) => local("pgmkit", work, () => []);
