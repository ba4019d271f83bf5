import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/pgmkit.node.js";
import { cellsOf, drawExercise } from "../exercises/index.js";
import { pick } from "./exercise-support.js";
import { assertAccessible, open, settled, text, texts } from "./harness.js";

const pgm = await load();
const field = (page, id) => page.locator(`.field[data-step=${JSON.stringify(id)}]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const picks = (scope) => text(scope.locator(".picks"));
const node = (scope, name) => scope.getByLabel(name, { exact: true });
const focused = (page) =>
  page.locator("pgm-exercise").evaluate(({ shadowRoot }) => shadowRoot.activeElement.getAttribute("aria-label"));

async function show(t, kind, level, options = {}) {
  const page = await open(t, `<pgm-exercise kind="${kind}" level="${level}" seed="1"></pgm-exercise>`, options);
  const exercise = await drawExercise(pgm, { kind, level, seed: 1, language: options.lang ?? "en" });
  const cells = cellsOf(exercise);
  return { page, exercise, cells, key: Object.fromEntries(cells.map(({ id, step }) => [id, step.value])) };
}

async function centreOf(scope, name) {
  const { x, y, width, height } = await node(scope, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The point of the page half way between two nodes. */
async function between(scope, pair) {
  const [a, b] = await Promise.all(pair.split(/[–→]/).map((name) => centreOf(scope, name)));
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

test("nodes are picked by clicking, a slip is diagnosed, and the solution is drawn", async (t) => {
  const { page, cells, key } = await show(t, "markov-blanket", 2);
  const [parents, children, coParents, blanket] = cells.map(({ id }) => id);
  for (const id of [parents, children, coParents]) await pick(field(page, id), key[id]);
  await pick(field(page, blanket), [...key[parents], ...key[children]]);
  await press(page, "Check");
  assert.deepEqual(await texts(page.locator(".mark")), ["Right", "Right", "Right", "Wrong"]);
  assert.match(await text(page.locator(".note.slip")), /other parent/);
  await assertAccessible(page);

  await pick(field(page, blanket), key[coParents]);
  assert.equal(await picks(field(page, blanket)), `{${key[blanket].join(", ")}}`);
  assert.equal(await field(page, blanket).getByRole("checkbox", { checked: true }).count(), key[blanket].length);
  await press(page, "Check");
  assert.equal(await text(page.locator(".summary")), "4 of 4. All correct.");
  await press(page, "Show solution");
  assert.deepEqual(await texts(page.locator(".solved").last().locator(".picked text")), key[blanket]);
  await assertAccessible(page);
});

test("none is an answer, and a board with its last pick undone is a blank", async (t) => {
  const { page, cells } = await show(t, "markov-blanket", 1);
  const first = field(page, cells[0].id);
  await pick(first, ["A", "A"]);
  await press(page, "Check");
  assert.equal(await text(page.locator(".summary")), "Fill in a cell first.");
  await pick(first, ["A"]);
  await pick(first, []);
  assert.deepEqual([await picks(first), await node(first, "A").isChecked()], ["∅", false]);
  await press(page, "Check");
  assert.deepEqual(await texts(page.locator(".mark")), ["Wrong"]);
  await pick(first, ["B"]);
  assert.equal(await first.getByLabel("none").isChecked(), false);
});

test("clicking a line turns an arc one way, the other way and off, and later boards show it", async (t) => {
  const { page, key } = await show(t, "equivalence-class", 1);
  const [arc] = key.vArcs;
  const reverse = arc.split("→").reverse().join("→");
  const colliding = field(page, "vArcs");
  const seen = [];
  for (let clicks = 0; clicks < 3; clicks++) {
    await page.mouse.click(...(await between(colliding, arc)));
    seen.push(await picks(colliding));
  }
  assert.deepEqual(seen.slice(0, 2), [`{${arc}}`, `{${reverse}}`]);
  assert.match(seen[2], /^Click a line/);

  const shownLater = () => field(page, "arcs").locator("svg.network").getAttribute("aria-label");
  assert.doesNotMatch(await shownLater(), /→/);
  await pick(colliding, [arc, reverse]);
  assert.equal(await picks(colliding), `{${reverse}}`);
  assert.deepEqual((await shownLater()).match(/. → ./g), [reverse.replace("→", " → ")]);
});

test("a board is one tab stop, and takes edges from the keyboard", async (t) => {
  const { page, cells } = await show(t, "fill-in", 1);
  const [neighbours, edges] = cells.map(({ id }) => field(page, id));
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
  };
  await node(neighbours, "A").focus();
  await type("ArrowRight", "Space", "ArrowRight", "Enter");
  assert.equal(await picks(neighbours), "{B, C}");
  assert.equal(await page.locator(".mark").count(), 0);

  await type("Tab", "Tab", "Enter");
  assert.equal(await picks(edges), "From A: now pick the other end.");
  assert.equal(await edges.getByRole("button", { pressed: true }).getAttribute("aria-label"), "A");
  await type("Escape");
  assert.match(await picks(edges), /^Click two nodes/);
  await type("Space", "ArrowDown");
  const below = await focused(page);
  assert.ok((await centreOf(edges, below))[1] > (await centreOf(edges, "A"))[1]);
  await type("Space");
  assert.equal(await picks(edges), `{A–${below}}`);
  await type("Tab", "Shift+Tab");
  assert.equal(await focused(page), below);
  await assertAccessible(page);
});

test("on a phone, edges are tapped in and out, and nothing moves under the finger", async (t) => {
  const phone = { lang: "zh", hasTouch: true, viewport: { width: 360, height: 4000 } };
  const { page, key } = await show(t, "moral-graph", 1, phone);
  const whole = field(page, "edges");
  const before = await node(whole, "A").boundingBox();
  assert.ok(Math.min(before.width, before.height) >= 44);
  for (const [id, added] of Object.entries(key).slice(0, -1)) {
    if (added.length === 0) await pick(field(page, id), []);
    for (const name of added.flatMap((edge) => edge.split("–"))) await node(field(page, id), name).tap();
  }
  for (const name of key.edges.flatMap((edge) => edge.split("–").reverse())) await node(whole, name).tap();
  assert.equal(await picks(whole), `{${key.edges.join(", ")}}`);
  assert.deepEqual(await node(whole, "A").boundingBox(), before);

  const old = key.edges.find(
    (edge) =>
      Object.values(key)
        .flat()
        .filter((other) => other === edge).length === 1,
  );
  await page.touchscreen.tap(...(await between(whole, old)));
  assert.equal(await picks(whole), `{${key.edges.filter((edge) => edge !== old).join(", ")}}`);
  await page.touchscreen.tap(...(await between(whole, old)));
  await press(page, "检查");
  assert.match(await text(page.locator(".summary")), /全部正确/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the blanket of a Gibbs step is picked on the graph, and keeps its picks in another language", async (t) => {
  const { page, cells } = await show(t, "gibbs-step", 2);
  const [{ id, step }] = cells;
  await pick(field(page, id).locator("svg.network"), step.value);
  await page.locator("pgm-exercise").evaluate((element) => element.setAttribute("lang", "zh"));
  const chinese = await drawExercise(pgm, { kind: "gibbs-step", level: 2, seed: 1, language: "zh" });
  const names = cellsOf(chinese)[0].step.value;
  await press(page, "检查");
  assert.deepEqual(await texts(field(page, id).locator(".picked text")).then((all) => all.sort()), names.toSorted());
  assert.deepEqual(await texts(page.locator(".mark")), ["正确"]);
});

test("an author who hides the graph gets boxes to tick", async (t) => {
  const page = await open(t, `<pgm-exercise kind="gibbs-step" view="tables input answers"></pgm-exercise>`);
  const [{ id, step }] = cellsOf(await drawExercise(pgm, { kind: "gibbs-step" }));
  assert.equal(await page.locator("svg.network").count(), 0);
  await pick(field(page, id), step.value);
  await press(page, "Check");
  assert.deepEqual(await texts(page.locator(".mark")), ["Right"]);
});
