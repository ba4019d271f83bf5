/** What every bundle of the package's source needs. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build as esbuild, type Plugin } from "esbuild";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Serves "go:runtime": the wasm_exec.js of the toolchain that built the module, with its globals shadowed. */
const goRuntime: Plugin = {
  name: "go-runtime",
  setup(build) {
    build.onResolve({ filter: /^go:runtime$/ }, ({ path }) => ({ path, namespace: "go" }));
    build.onLoad({ filter: /./, namespace: "go" }, () => {
      const goRoot = execFileSync("go", ["env", "GOROOT"], { cwd: root, encoding: "utf8" }).trim();
      const script = readFileSync(join(goRoot, "lib/wasm/wasm_exec.js"), "utf8");
      const contents = `export function createGo(globalThis) {
        const { fs, setTimeout, clearTimeout } = globalThis;
        ${script}
        return new globalThis.Go();
      }`;
      return { contents };
    });
  },
};

/** Serves "worker:source": the browser's worker as a string, which runs from a blob wherever the page came from. */
const workerSource: Plugin = {
  name: "worker-source",
  setup(build) {
    build.onResolve({ filter: /^worker:source$/ }, ({ path }) => ({ path, namespace: "worker" }));
    build.onLoad({ filter: /./, namespace: "worker" }, async () => {
      const worker = await esbuild({
        ...common,
        entryPoints: ["wasm/src/worker/in-browser.ts"],
        minify: true,
        write: false,
      });
      return { contents: worker.outputFiles[0].text, loader: "text" };
    });
  },
};

/** Papa Parse has the source of a worker that we never start. One word in it makes publint take a bundle for CommonJS. */
const papaParse: Plugin = {
  name: "papa-parse",
  setup: (build) =>
    build.onLoad({ filter: /papaparse\.min\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(" global.IS_PAPA_WORKER", " self.IS_PAPA_WORKER"),
    })),
};

/** Where each bundle lists the packages that it holds, for notices.ts. */
export const bundledLists = join(root, ".cache/bundled");

export const noteBundled: Plugin = {
  name: "note-bundled",
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      for (const [output, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
        const packages = Object.keys(inputs).flatMap(
          (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
        );
        mkdirSync(bundledLists, { recursive: true });
        writeFileSync(join(bundledLists, basename(output)), JSON.stringify([...new Set(packages)]));
      }
    }),
};

export const common = {
  absWorkingDir: root,
  bundle: true,
  target: ["es2021"],
  mainFields: ["module", "main"],
  alias: { papaparse: "papaparse/papaparse.min.js" }, // the build that does not ask for Node's streams
  charset: "utf8",
  logLevel: "warning",
  metafile: true,
  plugins: [goRuntime, workerSource, papaParse, noteBundled],
} satisfies BuildOptions;
