import assert from "node:assert/strict";
import { freshEngine } from "../fresh.js";
import { pastLimits } from "../inputs/limits.js";
import { type Suite, timed } from "../suite.js";

/** The first call on a fresh engine, the time to read the input included. */
export const refusals: Suite = async ({ report }) => {
  for (const [limit, make] of Object.entries(pastLimits)) {
    const [pgm, [name, ...args]] = [await freshEngine(), make()];
    const refuse = () => assert.throws(() => Reflect.apply(pgm[name], pgm, args), { code: "TOO_LARGE" });
    report.budget(`refusing ${limit}`, await timed(refuse).time(), 1000, "ms");
  }
};
