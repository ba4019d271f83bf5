import type { AddNoiseResult, Controls, DenoiseMethod, DenoiseResult } from "../../../wasm/src/types.js";
import type { Engine } from "../base/engine.js";
import type { Image } from "./image.js";
import type { Settings } from "./settings.js";

export const methods: readonly DenoiseMethod[] = ["icm", "gibbs", "mean-field", "graph-cut"];

/** One picture, its noisy copy, and what each method makes of that. */
export interface Solution {
  clean: Image;
  settings: Settings;
  noisy: AddNoiseResult<true>;
  results: Record<DenoiseMethod, DenoiseResult<true>>;
}

export function optionsFor(method: DenoiseMethod, { coupling, fidelity, bias, seed }: Settings) {
  return { method, coupling, fidelity, bias, seed, flat: true } as const;
}

/** `kept` are results to leave as they were. */
export async function solve(
  pgm: Engine,
  [clean, settings]: readonly [Image, Settings],
  kept: Partial<Solution["results"]>,
  { signal, onProgress }: Controls,
): Promise<Solution> {
  const noisy = await pgm.addNoise(clean, { noise: settings.noise, seed: settings.seed, flat: true, signal });
  const results = {} as Solution["results"];
  for (const [i, method] of methods.entries()) {
    onProgress?.(i / methods.length);
    results[method] =
      kept[method] ?? (await pgm.denoise(noisy, { ...optionsFor(method, settings), truth: clean, signal }));
  }
  return { clean, settings, noisy, results };
}
