/** The build supplies it: see www/scripts/packed-module.ts. */
declare module "pgmkit:packed-module" {
  /** Returns pgmkit.wasm as gzip, in base64. */
  export default function readPacked(): Promise<string>;
}
