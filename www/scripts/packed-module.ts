/** The engine as text, which is the only form that a page opened from file:// can load. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "esbuild";
import { root } from "../../wasm/scripts/bundle.js";

/** dist/pgmkit.wasm as gzip, in base64. */
export function packModule(): string {
  return gzipSync(readFileSync(join(root, "dist/pgmkit.wasm")), { level: 9 }).toString("base64");
}

/** Serves "pgmkit:packed-module" with this source. */
export function packedModuleFrom(contents: string): Plugin {
  return {
    name: "packed-module",
    setup(build) {
      build.onResolve({ filter: /^pgmkit:packed-module$/ }, ({ path }) => ({ path, namespace: "packed" }));
      build.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents, resolveDir: root }));
    },
  };
}
