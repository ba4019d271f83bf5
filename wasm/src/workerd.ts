/** The package in a Cloudflare Worker, which runs only a module that it has compiled itself, and has no threads. */
import { Loader } from "./load.js";
import module from "./pgmkit.wasm";
import type { LoadOptions, Pgm, PgmWorker } from "./types.js";

export { PgmError } from "./errors.js";

const unavailable = () => {
  throw new Error("not available in workerd");
};
const loader = new Loader({ readModule: unavailable, spawn: unavailable });

export const load = (options?: LoadOptions): Promise<Pgm> =>
  loader.load({ ...options, module: options?.module ?? module });
export const loadWorker = (options?: LoadOptions): Promise<PgmWorker> =>
  loader.loadWorker({ ...options, module: options?.module ?? module });
