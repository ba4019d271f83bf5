/** The one engine that all the elements of a page share. */
import readPacked from "pgmkit:packed-module";
import { Loader } from "../../../wasm/src/load.js";
import type { AsyncOperations } from "../../../wasm/src/types.js";
import { spawnInBrowser } from "../../../wasm/src/worker/spawn-in-browser.js";

/** It runs in a worker, or on the page's thread where a content security policy forbids one. */
export type Engine = AsyncOperations;

/** Uses no `fetch`, which a page's content security policy may refuse even for a data URL. */
async function unpack(): Promise<ArrayBuffer> {
  const text = atob(await readPacked());
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

let shared: Promise<Engine> | undefined;

/** Starts the engine when it is first asked for. */
export function engine(): Promise<Engine> {
  shared ??= new Loader({ readModule: unpack, spawn: spawnInBrowser }).loadWorker();
  return shared;
}
