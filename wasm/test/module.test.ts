import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { shrink } from "../scripts/shrink/shrink.js";

const folder = mkdtempSync(join(tmpdir(), "pgmkit-"));
after(() => rmSync(folder, { recursive: true }));
const file = join(folder, "program.wasm");

function linked(main) {
  execFileSync("make", ["link", `MAIN=${main}`, `LINKED=${file}`]);
  return readFileSync(file);
}

test("the module is at most 1.3 MiB gzipped, and under 8 MB", () => {
  const module = readFileSync("dist/pgmkit.wasm");
  const packed = gzipSync(module, { level: 9 }).length;
  assert.ok(packed <= 1.3 * 2 ** 20 && module.length < 8e6, `${module.length} bytes, and ${packed} gzipped`);
});

test("a shrunk program agrees with native Go while its stack moves and its garbage is collected, and traps at a bad index", () => {
  const program = "./wasm/test/testdata/workout";
  const before = linked(program);
  const shrunk = shrink(before);
  assert.ok(shrunk.length < 0.7 * before.length);
  assert.deepEqual([before.includes("main.descend"), shrunk.includes("main.descend")], [true, false]);

  writeFileSync(file, shrunk);
  const runner = join(execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim(), "lib/wasm/wasm_exec_node.js");
  const env = { GOGC: "1", GODEBUG: "clobberfree=1" };
  const run = (...args) =>
    spawnSync(process.execPath, ["--stack-size=8192", runner, file, ...args], { env, encoding: "utf8" });
  const native = spawnSync("go", ["run", program], { encoding: "utf8" }).stderr;
  assert.match(native, /^\d+ 4501500\n/);
  assert.equal(run().stderr, native);
  assert.match(run("fail").stderr, /RuntimeError: unreachable/);
});

test("a program that starts a goroutine is refused", () => {
  writeFileSync(join(folder, "main.go"), "package main\nfunc main() { go main() }\n");
  assert.throws(() => shrink(linked(join(folder, "main.go"))), /main\.main calls runtime\.newproc/);
});
