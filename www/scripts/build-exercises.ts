/** Writes `pgmkit/exercises` to dist/. It holds no engine: the caller passes one in. */
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { common, noteBundled, root } from "../../wasm/scripts/bundle.js";

/** A second copy of the class would fail `instanceof PgmError`. */
const sharedErrors: Plugin = {
  name: "shared-errors",
  setup: (build) => build.onResolve({ filter: /wasm\/src\/errors\.js$/ }, () => ({ path: "pgmkit", external: true })),
};

const exercises = { ...common, entryPoints: ["www/exercises/package.ts"], plugins: [sharedErrors, noteBundled] };

await Promise.all([
  build({ ...exercises, format: "esm", outfile: "dist/pgmkit.exercises.js" }),
  build({ ...exercises, format: "cjs", platform: "node", outfile: "dist/pgmkit.exercises.cjs" }),
]);

// The entry point's declarations name nothing but "pgmkit", so no other file is read.
const declared = join(root, ".cache/exercise-types");
execFileSync(
  join(root, "node_modules/.bin/tsc"),
  ["--noCheck", "-p", join(root, "www/exercises/tsconfig.types.json")],
  { stdio: [0, 2, 2] },
);
for (const kind of ["mts", "cts"])
  copyFileSync(join(declared, "www/exercises/package.d.ts"), join(root, `dist/types/exercises.d.${kind}`));
rmSync(declared, { recursive: true });
