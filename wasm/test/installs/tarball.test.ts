import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { days, umbrella } from "../support.ts";
import { mainAnswer, mainJob, projectWithTarball, tool } from "./project.ts";

const { folder, tarball, write, run } = projectWithTarball();
const installed = (path) => readFileSync(join(folder, "node_modules/pgmkit", path), "utf8");

test("the tarball has no script to run and nothing to fetch", () => {
  const fields = Object.keys(JSON.parse(installed("package.json")));
  assert.deepEqual(
    fields.filter((field) => /scripts|dependencies|gypfile/i.test(field)),
    [],
  );
});

for (const [file, take] of [
  ["job.mjs", (name) => `await import("${name}")`],
  ["job.cjs", (name) => `require("${name}")`],
]) {
  test(`${file} runs the main job, a worker and an exercise, with no other program on the path`, () => {
    write(
      file,
      `(async () => {
        const { load, loadWorker } = ${take("pgmkit")};
        const { listKinds } = ${take("pgmkit/exercises")};
        ${take("pgmkit/elements")};
        const [pgm, worker] = [await load(), await loadWorker()];
        const { path } = await worker.viterbi(${JSON.stringify(umbrella)}, ${JSON.stringify(days)});
        worker.close();
        console.log(JSON.stringify([${mainJob}, path, listKinds().length >= 40]));
      })();`,
    );
    assert.deepEqual(JSON.parse(run("env", "-i", process.execPath, file)), [mainAnswer, mainAnswer.path, true]);
  });
}

test("the classic script and the module can be found by name, to be copied", () => {
  for (const name of ["pgmkit.elements.js", "pgmkit.wasm"])
    assert.ok(run(process.execPath, "-p", `require.resolve("pgmkit/${name}")`).endsWith(`dist/${name}\n`));
});

test("npx finds the command", () => {
  write("weather.json", JSON.stringify(umbrella));
  assert.match(run("npx", "--offline", "pgmkit", "viterbi", "weather.json", days.join()), /Rainy {2}Rainy {2}Sunny/);
});

test("publint and attw find nothing", () => {
  assert.match(run(tool("publint"), "run", tarball, "--strict"), /All good/);
  assert.match(run(tool("attw"), tarball, "--no-definitely-typed"), /No problems/);
});

test("strict TypeScript compiles a script, and refuses a wrong one", () => {
  const source = `import { load, type HiddenMarkovModel, PgmError } from "pgmkit";
    import { listKinds } from "pgmkit/exercises";
    const model: HiddenMarkovModel = ${JSON.stringify(umbrella)};
    export async function decode(): Promise<[string[], Int32Array, number, unknown]> {
      const pgm = await load();
      // @ts-expect-error: there is no such option
      pgm.viterbi(model, [0], { flatten: true });
      return [pgm.viterbi(model, [0]).path, pgm.viterbi(model, [0], { flat: true }).path, listKinds().length, PgmError];
    }`;
  for (const [module, files] of [
    ["nodenext", ["typed.mts", "typed.cts"]],
    ["preserve", ["typed.ts"]],
  ]) {
    for (const file of files) write(file, source);
    const compilerOptions = { strict: true, noEmit: true, skipLibCheck: false, module, target: "es2022", types: [] };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    assert.equal(run(tool("tsc")), "");
  }
});

test("the notices cover Go, and each package that a bundle names", () => {
  const notices = installed("dist/NOTICES.txt");
  const bundles = ["pgmkit.js", "pgmkit.cli.js", "pgmkit.exercises.js"].map((name) => installed(`dist/${name}`));
  const named = new Set(bundles.join("").match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm));
  assert.ok(named.size > 3);
  for (const name of ["Go", "gonum.org/v1/gonum", "lit", "@observablehq/plot", "@dagrejs/dagre", ...named])
    assert.ok(notices.includes(`=\n${name} `), name);
});
