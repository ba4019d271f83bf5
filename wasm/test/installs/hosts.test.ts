/** The installed tarball in each kind of host. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { argumentsOf, typicalCalls } from "../../../www/test/sample-calls.ts";
import { days, pgm, sprinkler, umbrella } from "../support.ts";
import { mainAnswer, mainJob, outcomeIn, projectWithTarball, serve, tool } from "./project.ts";

const { folder, write, run } = projectWithTarball();
const address = await serve(folder);
/** The main job on `pgm`, and a part of it on `worker`. */
const onBoth = `[${mainJob}, (await worker.viterbi(${JSON.stringify(umbrella)}, ${JSON.stringify(days)})).path]`;

test("a Vite build, with no configuration, runs in Chromium under a sub-path", async () => {
  write("index.html", '<!doctype html><script type="module" src="./main.js"></script>');
  write(
    "main.js",
    `import { load, loadWorker } from "pgmkit";
    window.outcome = Promise.all([load(), loadWorker()]).then(async ([pgm, worker]) => ${onBoth});`,
  );
  run(tool("vite"), "build", "--base", "./", "--outDir", "built", "--logLevel", "error");
  assert.deepEqual(await outcomeIn("Chromium", `${address}built/`), [mainAnswer, mainAnswer.path]);
});

test("the classic script computes and draws its figures in Firefox, from a file", async () => {
  const holding = (model) => `<script type="application/json">${JSON.stringify(model)}</script>`;
  write(
    "classic.html",
    `<!doctype html><script src="node_modules/pgmkit/dist/pgmkit.elements.js"></script>
    <pgm-hmm observations="${days}" algorithm="forward">${holding(umbrella)}</pgm-hmm>
    <pgm-network evidence="WetGrass=yes">${holding(sprinkler)}</pgm-network>
    <script>
      const texts = () => [...document.querySelectorAll("pgm-hmm, pgm-network")].map((tag) => tag.shadowRoot.textContent);
      window.outcome = new Promise((resolve) => {
        setTimeout(() => resolve(texts()), 60_000);
        setInterval(() => /0.1193/.test(texts()[0]) && /70.8|0.70[78]/.test(texts()[1]) && resolve(texts()), 100);
      });
    </script>`,
  );
  const [trellis, network] = await outcomeIn("Firefox", pathToFileURL(join(folder, "classic.html")).href);
  assert.match(trellis, /0\.1193/);
  assert.match(network, /70\.8|0\.70[78]/);
});

test("a Cloudflare Worker runs the main job under workerd", async () => {
  write(
    "worker.js",
    `import { load, loadWorker } from "pgmkit";
    export default { async test() {
      const [pgm, worker] = [await load(), await loadWorker()];
      console.log("outcome", JSON.stringify(${onBoth}));
    } };`,
  );
  // As Wrangler does: bundle for the "workerd" condition, and hand the module over by itself.
  await build({
    ...{ absWorkingDir: folder, entryPoints: ["worker.js"], outdir: "edge", bundle: true, format: "esm" },
    ...{ conditions: ["workerd", "worker", "browser"], loader: { ".wasm": "copy" }, assetNames: "[name]" },
  });
  write(
    "edge/config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js"), (name = "pgmkit.wasm", wasm = embed "pgmkit.wasm")],
      compatibilityDate = "2024-09-23"))]);`,
  );
  const printed = run("sh", "-c", '"$0" test edge/config.capnp 2>&1', tool("workerd"));
  assert.deepEqual(JSON.parse(/outcome (.*)/.exec(printed)[1]), [mainAnswer, mainAnswer.path]);
});

/** Every number as its shortest decimal, which names its bits. */
const spell = (result) =>
  JSON.stringify(result, (_, x) => (typeof x === "number" ? (Object.is(x, -0) ? "-0" : String(x)) : x));

for (const browser of ["Chromium", "Firefox"]) {
  test(`every operation gives the same bits in ${browser} as in Node`, async () => {
    const sampled = (await typicalCalls(pgm)).filter(({ name }) => name !== "compile");
    const calls = JSON.parse(JSON.stringify(sampled.map((call) => [call.name, argumentsOf(call)])));
    write("calls.json", JSON.stringify(calls));
    write(
      "bits.html",
      `<!doctype html><script type="module">
        import { load } from "./node_modules/pgmkit/dist/pgmkit.js";
        window.outcome = Promise.all([load(), fetch("calls.json").then((response) => response.json())])
          .then(([pgm, calls]) => calls.map(([name, args]) => (${spell})(pgm[name](...args))));
      </script>`,
    );
    const theirs = await outcomeIn(browser, `${address}bits.html`);
    for (const [i, [name, args]] of calls.entries()) assert.equal(theirs[i], spell(pgm[name](...args)), name);
  });
}
