/** The toolchain's wasm_exec.js, which the build wraps in a function so that it touches no real global. */
declare module "go:runtime" {
  export interface Go {
    env: Record<string, string>;
    exit(code: number): void;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  export function createGo(scope: object): Go;
}

/** The browser's worker, which the build bundles into a string. */
declare module "worker:source" {
  const source: string;
  export default source;
}

/** workerd compiles a module that is imported. */
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

/** Types are checked against the source. A plain path for "pgmkit" would also send tsx there, away from dist/. */
declare module "pgmkit" {
  export * from "pgmkit:source";
}
