import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PassThrough } from "node:stream";
import { after, test } from "node:test";
import { argumentsOf, typicalCalls } from "../../www/test/sample-calls.ts";
import { flagOf } from "../src/cli/command.ts";
import { helpFor, overview } from "../src/cli/help.ts";
import { progressOn } from "../src/cli/output.ts";
import { descriptions } from "../src/generated/descriptions.ts";
import { literal } from "../src/text/literal.ts";
import { days, pgm, sprinkler, umbrella } from "./support.ts";

const calls = await typicalCalls(pgm);
const cwd = mkdtempSync(join(tmpdir(), "pgmkit-cli-"));
after(() => rmSync(cwd, { recursive: true }));
const program = resolve("dist/pgmkit.cli.js");
const write = (name, contents) => {
  writeFileSync(join(cwd, name), contents);
  return name;
};
const run = (args, input = "") => spawnSync(process.execPath, [program, ...args], { cwd, input, encoding: "utf8" });
write("weather.json", JSON.stringify(umbrella));
write("lawn.bif", pgm.formatModel(sprinkler, { format: "bif" }).text);

test("every operation is listed, and its help has each of its options", () => {
  for (const operation of descriptions) {
    assert.ok(overview().includes(operation.name));
    for (const { name } of operation.forms.flatMap(({ options }) => options))
      if (name !== "flat") assert.match(helpFor(operation), new RegExp(`--(no-)?${flagOf(name)}\\b`));
  }
  assert.equal(run(["viterbi", "--help"]).stdout, run(["help", "viterbi"]).stdout);
  assert.match(run(["viterbi", "--help"]).stdout, /^Usage: pgmkit viterbi <model> <observations>/);
});

for (const { name } of descriptions.filter(({ name }) => name !== "compile")) {
  test(`${name} --json prints what a script gets`, () => {
    const call = calls.find((sample) => sample.name === name);
    const { model, ...others } = call.parameters;
    const files = Object.keys(others).map((key) => write(`${key}.txt`, call.fields[key]));
    const typed = (key) => (call.fields[key].includes("\n") ? write(`${key}.txt`, call.fields[key]) : call.fields[key]);
    const flags = Object.keys(call.options).map((key) => `--${flagOf(key)}=${typed(key)}`);
    const { stdout, stderr } = run([
      name,
      ...(model ? [write("model.json", JSON.stringify(model))] : []),
      ...files,
      ...flags,
      "--json",
    ]);
    assert.equal(stdout, `${literal(pgm[name](...argumentsOf(call)), "json")}\n`, stderr);
  });
}

test("tables line up under wide characters, and a name cannot move the cursor", () => {
  write("wide.json", JSON.stringify({ ...umbrella, states: ["下雨天气", "a\x1b[2J"] }));
  const { stdout } = run(["filter", "wide.json", "None", "--digits", "2"]);
  assert.ok(stdout.includes("     下雨天气  a\\x1b[2J\n  1  0.11      0.89\n"), stdout);
});

test("standard input gives the last argument, or the one that is -", () => {
  const wanted = run(["forward", "weather.json", days.join()]).stdout;
  assert.match(wanted, /likelihood +0\.119325/);
  assert.equal(run(["forward", "weather.json"], days.join("\r\n")).stdout, wanted);
  assert.equal(run(["forward", "-", days.join()], JSON.stringify(umbrella)).stdout, wanted);
  assert.match(run(["compile", "lawn.bif"]).stdout, /type +bayes-net/);
});

test("a mistake goes to stderr alone, with 2 for the command and 1 for what it was given", () => {
  write("torn.bif", "network x {\n}\nvariable A {\n type discrete [2] { a, b };\n");
  for (const [args, status, message] of [
    [["bnquery"], 2, /Did you mean bnQuery/],
    [["bnQuery", "lawn.bif", "--evidnce", "a=b"], 2, /Did you mean --evidence/],
    [["forward", "weather.json"], 2, /standard input is empty/],
    [["forward", "weather.json", "None", "None"], 2, /Put quotes/],
    [["bnQuery", "absent.bif"], 1, /absent\.bif: .*no such file/],
    [["forward", "weather.json", write("empty.txt", "\n")], 1, /empty\.txt: The file is empty/],
    [["bnQuery", "torn.bif"], 1, /torn\.bif: .*line/i],
    [["forward", "weather.json", "Non"], 1, /Did you mean "None"/],
    [["forward", "weather.json", "Non", "--language", "zh"], 1, /\p{Script=Han}/u],
    [["gibbs", "lawn.bif", "--max-operations", "1000"], 1, /maxOperations/],
  ]) {
    const ended = run(args);
    assert.deepEqual([ended.status, ended.stdout], [status, ""], args.join(" "));
    assert.match(ended.stderr, message);
  }
});

test("progress starts after a second, and a log gets a line for each tenth", (t) => {
  const [stream, now] = [new PassThrough(), t.mock.method(performance, "now", () => 0)];
  const { onProgress } = progressOn(stream, "fitLda");
  onProgress(0.1);
  now.mock.mockImplementation(() => 1500);
  for (const fraction of [0.21, 0.25, 0.5]) onProgress(fraction);
  assert.equal(String(stream.read()), "fitLda: 20%\nfitLda: 50%\n");
});

test("the commands of the guide print what it shows", () => {
  const sessions = readFileSync("docs/command-line.md", "utf8")
    .match(/(?<=^```console\n).*?(?=^```)/gms)
    .join("");
  const commands = [...sessions.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm)];
  assert.ok(commands.length > 4);
  for (const [, command, shown] of commands) {
    const script = command.replaceAll("npx pgmkit", `"${process.execPath}" "${program}"`);
    const { stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" });
    assert.equal(stderr + stdout, shown, command);
  }
});
