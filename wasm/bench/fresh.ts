import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "pgmkit";
import { root } from "../scripts/bundle.js";

/** A plain `load()` shares one instance, with the memory that earlier calls grew. Bytes give an instance of its own. */
export const freshEngine = () => load({ module: readFileSync(join(root, "dist/pgmkit.wasm")) });
