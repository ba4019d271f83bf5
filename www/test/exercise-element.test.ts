import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/pgmkit.node.js";
import { drawExercise, versions } from "../exercises/index.js";
import { pick, solve } from "./exercise-support.js";
import { assertAccessible, events, open, settled, text, texts, writeScratch } from "./harness.js";

const pgm = await load();
const kinds = Object.keys(versions[0]);
const listening = `<script>addEventListener("pgm-marked", ({ detail }) => heard.push({ type: "marked", ...detail }))</script>`;

const field = (scope, id) => scope.locator(`.field[data-step=${JSON.stringify(id)}]`);
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const set = (page, name, value) =>
  page.locator("pgm-exercise").evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
const values = (page) =>
  page.locator(".field :is(input, select)").evaluateAll((controls) => controls.map(({ value }) => value));
const markup = (page) => page.locator("pgm-exercise").evaluate((element) => element.shadowRoot.innerHTML);

async function fill(scope, answers) {
  for (const [id, answer] of Object.entries(answers)) {
    if (typeof answer === "number") await field(scope, id).locator("input").fill(answer.toPrecision(4));
    else if (typeof answer === "string") await field(scope, id).locator("select").selectOption(answer);
    else await pick(field(scope, id), answer);
  }
}

/** Works Viterbi from what the page shows, as a student who adds in one cell, and takes the largest everywhere else. */
async function viterbiWithSlip(page, slip: string) {
  const table = async (i) =>
    (await texts(page.locator(`#given-${i} tbody tr`))).map((row) => row.match(/0\.\d/g).map(Number));
  const [[initial], a, b] = [await table(0), await table(1), await table(2)];
  const [states, symbols] = [
    await texts(page.locator("#given-0 thead th")),
    await texts(page.locator("#given-2 thead th")),
  ];
  const seen = (await text(page.locator(".facts dd"))).split(", ").map((symbol) => symbols.indexOf(symbol));
  const best = (numbers) => numbers.indexOf(Math.max(...numbers));
  const answers = {};
  let column = [];
  seen.forEach((symbol, t) => {
    column = states.map((state, j) => {
      const id = `delta[${t + 1}][${state}]`;
      const ways = t === 0 ? [initial[j]] : column.map((delta, i) => delta * a[i][j]);
      answers[id] = (id === slip ? ways.reduce((sum, way) => sum + way) : Math.max(...ways)) * b[j][symbol];
      if (t > 0) answers[`psi[${t + 1}][${state}]`] = states[best(ways)];
      return answers[id];
    });
  });
  answers.probability = Math.max(...column);
  for (let t = seen.length, state = states[best(column)]; t > 0; state = answers[`psi[${t--}][${state}]`])
    answers[`path[${t}]`] = state;
  return answers;
}

test("one slip in Viterbi is diagnosed, and the cells carried on from it follow", async (t) => {
  const page = await open(t, `${listening}<pgm-exercise kind="viterbi" seed="7"></pgm-exercise>`);
  const slip = "delta[2][Healthy]";
  const [answers, truth] = [await viterbiWithSlip(page, slip), await viterbiWithSlip(page, "none")];
  await fill(page, answers);
  await field(page, "probability").locator("input").press("Enter");

  const expected = Object.keys(answers).map((id) => [
    id,
    id === slip ? "wrong" : answers[id] === truth[id] ? "right" : "follows",
  ]);
  assert.ok(expected.filter(([, verdict]) => verdict === "follows").length >= 2);
  const [{ verdicts, answers: given, ...detail }, ...others] = await events(page, "marked");
  assert.deepEqual(
    [detail, others],
    [{ type: "marked", kind: "viterbi", level: 1, seed: 7, version: 1, score: 13, outOf: 14 }, []],
  );
  assert.deepEqual(Object.keys(given), Object.keys(answers));
  assert.deepEqual(
    Object.entries(verdicts).map(([id, { verdict }]) => [id, verdict]),
    expected,
  );
  assert.equal(verdicts[slip].diagnosis, "sum-for-max");
  assert.deepEqual(
    (await texts(page.locator(".mark"))).map((word) => word.toLowerCase()),
    expected.map(([, verdict]) => verdict),
  );
  assert.match(await text(page.locator(".first + .note")), /^First slip: δ2\(Healthy\) It looks as if you added/);
  assert.match(await text(page.locator(".summary")), /^13 of 14\. The first slip is at δ2\(Healthy\)/);
  await assertAccessible(page);

  await fill(page, { [slip]: truth[slip] });
  assert.equal((await texts(page.locator(".mark"))).length, 13);
  assert.equal(await page.locator(".note").count(), 0);
});

test("each kind can be completed at 360 px in Chinese, in the dark", async (t) => {
  const body = `<style>body { background: #16181d; color: #eee }</style><pgm-exercise seed="3" level="3"></pgm-exercise>`;
  const page = await open(t, listening + body, { lang: "zh-CN", viewport: { width: 360, height: 3000 } });
  const element = page.locator("pgm-exercise");
  for (const kind of kinds) {
    await element.evaluate((element, kind) => element.setAttribute("kind", kind), kind);
    await settled(page);
    await solve(element);
    assert.match(await text(element.locator(".summary")), /^得分 (\d+) \/ \1。全部正确。$/);
    for (const name of ["提示", "查看解答"]) await press(element, name);
    assert.ok((await texts(element.locator(".solution .formula"))).length > 2, kind);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, kind);
    await assertAccessible(page);
  }
  assert.deepEqual(
    (await events(page, "marked")).map(({ kind }) => kind),
    kinds,
  );
});

const umbrella = `kind="forward" example="umbrella" observations="Umbrella, None"`;

test("hints come in stages, and the solution after an attempt, by keyboard alone", async (t) => {
  const page = await open(
    t,
    `${listening}<pgm-exercise ${umbrella}><p slot="question">My own words</p></pgm-exercise>`,
  );
  assert.ok(await page.getByText("My own words").isVisible());
  assert.ok(!(await page.getByText("Use the forward algorithm").isVisible()));
  assert.equal(await page.getByRole("button", { name: "New problem" }).count(), 0);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    await settled(page);
  };
  await field(page, "alpha[1][Rainy]").locator("input").focus();
  await keys("Enter");
  assert.equal(await text(page.locator(".summary")), "Fill in a cell first.");
  await page.keyboard.type("0,45");
  await keys("Tab");
  await page.keyboard.type("１０％");
  await keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  assert.match(await text(page.locator(".summary")), /^Check an answer of your own first/);

  await keys("Shift+Tab", "Enter");
  assert.equal((await texts(page.locator(".rules .formula"))).length, 3);
  assert.equal(await page.locator(".slot > .tip").count(), 0);
  await keys("Enter");
  assert.equal(await text(page.locator(".slot > .tip")), "Hint α2(Rainy) = (0.45 × 0.7 + 0.1 × 0.4) × 0.1");
  assert.deepEqual([await events(page, "marked"), await page.locator(".mark, .solution").count()], [[], 0]);

  await page.keyboard.type("0.0355");
  await keys("Tab");
  await page.keyboard.type("abc");
  await keys("Enter");
  assert.equal(await text(page.locator(".summary")), "3 of 5. Not understood: 1. Still blank: 1.");
  assert.equal(await page.locator(".slot > .tip").count(), 0);
  await keys("Tab", "Tab", "Tab", "Tab", "Enter");
  assert.equal((await texts(page.locator(".solution .formula"))).at(-1), "P(observations) = 0.0355 + 0.156 = 0.1915");
});

test("with solution=never, or a mistyped mode, the page holds no answer", async (t) => {
  const page = await open(t, `<pgm-exercise ${umbrella} solution="always"></pgm-exercise>`);
  const givenAway = /0\.45|0\.0355|0\.156|0\.1915|0\.5 × 0\.9/;
  await fill(page, { "alpha[1][Rainy]": 0.3, likelihood: 0.7 });
  for (const name of ["Show solution", "Hint", "Next hint", "Check"]) await press(page, name);
  await settled(page);
  assert.match(await markup(page), givenAway);
  for (const mode of ["never", "nevre"]) {
    await set(page, "solution", mode);
    await press(page, "Check");
    await page.getByRole("button", { name: "Hint" }).press("Enter");
    assert.deepEqual(await texts(page.locator(".work .button")), ["Check", "Hint"]);
    assert.doesNotMatch(await markup(page), givenAway);
  }
  assert.deepEqual(
    (await events(page, "pgm-error")).map(({ path }) => path),
    ["solution"],
  );
});

test("work outlasts a change of language, a move in the page and another problem", async (t) => {
  const page = await open(
    t,
    `${listening}<pgm-exercise kind="viterbi" seed="7"></pgm-exercise><div id="elsewhere"></div>`,
  );
  await fill(page, { "delta[1][Healthy]": 0.12, "psi[2][Healthy]": "Flu" });
  await field(page, "probability").locator("input").fill("1/");
  await press(page, "Check");
  await settled(page);
  const typed = await values(page);

  await set(page, "lang", "zh");
  await page.evaluate(() => document.querySelector("#elsewhere").append(document.querySelector("pgm-exercise")));
  assert.deepEqual(await texts(page.locator(".mark")), ["正确", "正确", "无法识别"]);
  assert.match(await text(page.locator(".note")), /算式不完整/);
  assert.equal(await text(field(page, "psi[2][Healthy]").locator("option:checked")), "流感");
  assert.deepEqual(await values(page), typed);

  await press(page, "换一题");
  const { model, input } = await drawExercise(pgm, { kind: "viterbi", seed: 8 });
  assert.deepEqual(await events(page, "pgm-change"), [{ type: "pgm-change", model, input }]);
  assert.equal(await page.locator("pgm-exercise").getAttribute("seed"), "8");
  assert.equal((await values(page)).join(""), "");
  await press(page, "上一题");
  assert.equal((await texts(page.locator(".mark"))).length, 3);
  assert.deepEqual(await values(page), typed);
  assert.equal((await events(page, "marked")).length, 1);
});

test("an author's own models are set and marked, and their names stay text", async (t) => {
  const names = ["<img src=x onerror=alert(1)>", "a_b & 50%"];
  const rows = [
    [0.75, 0.25],
    [0.4, 0.6],
  ];
  const hmm = {
    type: "hmm",
    states: names,
    symbols: ["H", "T"],
    transition: rows,
    emission: [
      [0.9, 0.1],
      [0.125, 0.875],
    ],
  };
  const net = {
    type: "bayes-net",
    variables: [
      { name: names[0], states: names, table: [0.2, 0.8] },
      { name: names[1], states: names, parents: [names[0]], table: rows },
    ],
  };
  writeScratch("own.json", JSON.stringify(net));
  const page = await open(
    t,
    `${listening}<pgm-exercise kind="viterbi" observations="HT" digits="2"><script type="application/json">${JSON.stringify(hmm)}</script></pgm-exercise>
    <pgm-exercise kind="gibbs-step" src="own.json" evidence="a_b &amp; 50%=a_b &amp; 50%" uniform="0.5"></pgm-exercise>`,
    { viewport: { width: 360, height: 4000 } },
  );
  const [first, second] = await page.locator("pgm-exercise").all();
  assert.deepEqual(await texts(first.locator("#given-2 .plain")), ["0.9", "0.1", "0.125", "0.875"]);
  await fill(first, { "delta[2][a_b & 50%]": 0.45 * 0.25 * 0.875, "path[2]": names[1], "path[1]": names[0] });
  await fill(second, { "total[1]": 0.2 * 0.25 + 0.8 * 0.6 });
  await second.getByLabel(names[1], { exact: true }).check();
  await second.locator("select").selectOption({ label: names[1] });
  for (const element of [first, second]) {
    for (const name of ["Check", "Hint", "Next hint"]) await press(element, name);
    await settled(page);
    await press(element, "Show solution");
    assert.ok((await text(element.locator(".solution"))).includes(names[0]));
  }
  assert.deepEqual(
    (await events(page, "marked")).map(({ score, outOf }) => [score, outOf]),
    [
      [3, 9],
      [3, 7],
    ],
  );
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);

  await first.evaluate(
    (element, model) => Object.assign(element, { kind: "elimination", observations: null, model }),
    net,
  );
  assert.match(await text(first.locator("slot")), /by variable elimination/);
  assert.deepEqual(await events(page, "pgm-error"), []);
});

test("an exercise that cannot be set says why", async (t) => {
  const cases = {
    'kind="viterbi" example="asia"': /needs a model of type "hmm"/,
    'kind="viterbi" version="2"': /not version 2/,
    'kind="bn-querry" example="asia"': /Did you mean "bn-query"/,
    'kind="forward" seed="seven"': /seed is "seven"/,
    'kind="forward" example="dna" observations="GGCACTGAAGGCACTGAAGGCACTGAAGGCACTGAAGGCACTGAA" lang="zh"':
      /需要填 91 个空/,
  };
  const page = await open(
    t,
    Object.keys(cases)
      .map((attributes) => `<pgm-exercise ${attributes}></pgm-exercise>`)
      .join(""),
  );
  const [shown, heard] = [await texts(page.getByRole("alert")), await events(page, "pgm-error")];
  Object.values(cases).forEach((message, i) => {
    assert.match(shown[i], message);
  });
  assert.deepEqual(heard.map(({ message }) => message).sort(), shown.sort());
  assert.equal(await page.locator(".field").count(), 0);
});
