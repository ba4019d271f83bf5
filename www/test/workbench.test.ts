import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/pgmkit.node.js";
import { descriptions } from "../../wasm/src/generated/descriptions.js";
import { tabulate } from "../../wasm/src/text/tabulate.js";
import { asia } from "../examples/networks.js";
import { inputNames } from "../messages/workbench-inputs.js";
import { run } from "../site/workbench/call.js";
import { nodeScript, snippet } from "../site/workbench/exports.js";
import { readHash, writeHash } from "../site/workbench/link.js";
import {
  assertAccessible,
  events,
  open,
  origin,
  scratch,
  settled,
  text,
  texts,
  visit,
  writeScratch,
} from "./harness.js";
import { sampleCalls } from "./sample-calls.js";

const pgm = await load();
const released = JSON.parse(readFileSync(new URL("fixtures/workbench-v1.json", import.meta.url), "utf8"));
const address = `${origin}/book/workbench.html`;
const runScript = (input) => execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
const row = (page, name) =>
  texts(page.locator(".result tr", { has: page.getByRole("rowheader", { name, exact: true }) }).locator("td"));

async function takeaway(page, name) {
  await settled(page);
  await page.getByRole("tab", { name }).click();
  return page.locator(".takeaway").inputValue();
}

test("every argument and option has a label", () => {
  const inputs = descriptions.flatMap(({ forms }) =>
    forms.flatMap(({ parameters, options }) => [...parameters, ...options]),
  );
  const names = new Set(inputs.map(({ name }) => name).filter((name) => !["model", "flat"].includes(name)));
  assert.deepEqual(Object.keys(inputNames).sort(), [...names].sort());
});

test("every operation starts with a call that runs, on every example that it takes, and its script runs too", async () => {
  const scripts = new Map();
  const calls = await sampleCalls(pgm);
  for (const call of calls) {
    const result = await run(pgm, call, {});
    assert.ok(tabulate(result, call.parameters.model).length > 0 || result.text || result.model, call.name);
    scripts.set(call.name, `{${nodeScript(call, "en").replace(/^import.*\n.*\n/, "")}}`);
  }
  const forms = descriptions.flatMap(({ name, forms }) =>
    forms.flatMap(({ models }) => models.map((type) => `${name} ${type}`)),
  );
  const tried = new Set(calls.map(({ name, parameters }) => `${name} ${parameters.model?.type}`));
  assert.deepEqual(
    forms.filter((form) => !tried.has(form)),
    ["sample log-linear"],
  );
  const printed = runScript(
    `import { load } from "pgmkit"; const pgm = await load(); ${[...scripts.values()].join("\n")}`,
  );
  assert.ok(printed.match(/warnings:/g).length >= descriptions.length - 1);
});

test("a link of version 1 opens whole, and one that is cut short or newer says so", async (t) => {
  assert.deepEqual(readHash(released.hash), released.state);
  assert.deepEqual(readHash(`${writeHash(released.state)}。`), released.state);
  for (let end = 3; end < released.hash.length - 2; end += 7)
    assert.throws(() => readHash(released.hash.slice(0, end)), /damaged/);
  assert.throws(() => readHash(released.hash.replace("#1", "#2")), /newer/);

  const page = await visit(t, address + released.hash);
  assert.deepEqual(await row(page, "下雨"), ["no", "0.307692", "yes", "0.692308"]);
  await page.goto(address + released.hash.slice(0, -9));
  await page.getByText("This link is damaged").waitFor();
  assert.deepEqual(await row(page, "下雨"), ["no", "0.307692", "yes", "0.692308"]);
});

test("a reader opens a file, queries it, and takes away a link, a figure and a script that all agree", async (t) => {
  const page = await visit(t, address);
  await settled(page);
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(writeScratch("asia.bif", pgm.formatModel(asia.model, { format: "bif" }).text));
  await page
    .locator("pgm-network")
    .getByLabel(/^smoke = yes/)
    .click();
  assert.deepEqual((await row(page, "lung"))[1], "0.1");
  await page.locator("#evidence").fill("xray＝yes，smoke=maybe");
  assert.match(await text(page.locator(".notice.error")), /maybe/);
  assert.equal(await page.locator("#evidence").getAttribute("aria-invalid"), "true");
  await page.locator("#evidence").fill("xray＝yes，smoke=no");
  await page.getByLabel("Show the working").selectOption("true");
  const lung = pgm.bnQuery(asia.model, { evidence: { xray: "yes", smoke: "no" } }).marginals.lung.yes;
  assert.equal((await row(page, "lung"))[1], lung.toPrecision(6));
  await page.locator(".result .worked-steps").waitFor();
  await assertAccessible(page);

  assert.match(runScript(await takeaway(page, "Node script")), new RegExp(lung.toFixed(12).slice(0, -1)));
  const embedded = await open(t, (await takeaway(page, "Snippet")).replace("pgmkit.elements.js", "/book/$&"));
  assert.match(await text(embedded.locator(".beliefs")), new RegExp(lung.toPrecision(3)));
  const shared = await visit(t, await takeaway(page, "Link"));
  assert.deepEqual(await row(shared, "lung"), await row(page, "lung"));
  await page.waitForURL(shared.url());
});

test("an edit in the picture reaches the result, a learned model can be opened, and opening can be undone", async (t) => {
  const page = await visit(t, address);
  await page.getByLabel("Observations").first().fill("Umbrella");
  assert.deepEqual(await row(page, "likelihood"), ["0.55"]);
  const initial = page.locator("pgm-hmm .matrix input");
  await initial.nth(0).fill("1");
  await initial.nth(1).fill("0");
  assert.deepEqual(await row(page, "likelihood"), ["0.9"]);

  await page.getByLabel("Operation").selectOption("stationary");
  await page.getByText("stationary takes another type of model").waitFor();
  await page.getByLabel("Operation").selectOption("fitMarkovChain");
  await page.getByLabel("Sequences").fill("aab\nabba");
  await settled(page);
  await page.getByRole("button", { name: "Open this model" }).click();
  await page.locator("pgm-chain .frame").waitFor();
  await page.getByRole("button", { name: "Back to the work before" }).click();
  await page.locator("pgm-hmm .frame").waitFor();
  assert.deepEqual(
    [await initial.nth(0).inputValue(), await page.getByLabel("Sequences").inputValue()],
    ["1", "aab\nabba"],
  );
});

test("names stay text in a snippet and in a script", async (t) => {
  const states = ['</script><img src=x onerror="alert(1)">', "__proto__"];
  const model = {
    type: "bayes-net",
    variables: [
      { name: "a=b", states, table: [0.25, 0.75] },
      { name: "__proto__", states, table: [0.5, 0.5] },
    ],
  };
  const options = { evidence: JSON.parse(`{"a=b":${JSON.stringify(states[0])},"__proto__":"__proto__"}`) };
  const call = { name: "bnQuery", parameters: { model }, options };
  assert.match(runScript(nodeScript(call, "zh")), /logEvidence: -2\.0794/);
  const figure = await open(t, snippet(call, "en").html.replace("pgmkit.elements.js", "/book/$&"));
  assert.deepEqual([await text(figure.locator(".evidence b")), await events(figure, "pgm-error")], ["0.125", []]);

  cpSync("dist", join(scratch, "package/dist"), { recursive: true });
  const printed = await open(t, snippet({ ...call, name: "sample", options: { ...options, count: 1 } }, "en").html);
  await printed.getByText('"rows"').waitFor();
  assert.deepEqual(JSON.parse(await printed.locator("pre").textContent()).rows, [states]);
});
