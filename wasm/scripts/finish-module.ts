/** Turns the linker's output into dist/pgmkit.wasm. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bundle.js";
import { shrink } from "./shrink/shrink.js";

const CALL = 0x10;
/** The body of Go's runtime.growMemory, around its one instruction `memory.grow 0`, which is the middle two bytes. */
const GROW_MEMORY = Buffer.from([0x28, 0x02, 0x08, 0x40, 0x00, 0x36, 0x02, 0x10]);

/** Lets the host grow the memory, by a call that has the same length and type as the instruction. */
function redirectGrowth(module: Buffer<ArrayBuffer>): void {
  const at = module.indexOf(GROW_MEMORY);
  const index = WebAssembly.Module.imports(new WebAssembly.Module(module)).findIndex(({ name }) => name === "grow");
  if (at < 0 || at !== module.lastIndexOf(GROW_MEMORY) || index < 0) {
    throw new Error("runtime.growMemory is not as expected. Compare it with this toolchain's runtime/sys_wasm.s.");
  }
  module.set([CALL, index], at + 3);
}

const linked = join(root, "dist/linked.wasm");
const module = readFileSync(linked);
redirectGrowth(module);
const finished = process.env.SYMBOLS ? module : shrink(module);
writeFileSync(join(root, "dist/pgmkit.wasm"), finished);
rmSync(linked);
