/** The site as a whole: its front page, its links, and its server. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { lessons } from "../lessons/syllabus.js";
import { assertAccessible, events, origin, site, text, texts, visit } from "./harness.js";
import { assertFits, showAll } from "./reading.js";

test("the front page runs forward, viterbi, bnQuery and gibbs, and follows the reader", async (t) => {
  const page = await visit(t, `${origin}/book/`);
  await showAll(page);
  assert.equal(await text(page.locator(".path")), "Rainy → Rainy → Sunny");
  assert.match(await text(page.locator("pgm-hmm .frame")), /P\(observations\) = 0\.1193/);
  await page.getByLabel("Observations", { exact: true }).fill("None None");
  assert.equal(await text(page.locator(".path")), "Sunny → Sunny");

  assert.equal(await text(page.locator(".evidence b")), "0.647");
  const rain = await text(page.locator(".beliefs tr", { hasText: "0.708" }));
  const [exact, sampled] = rain.match(/0\.\d+/g).map(Number);
  assert.ok(Math.abs(exact - sampled) < 0.03, rain);
  assert.deepEqual(
    await texts(page.locator(".contents li > a")),
    lessons.map(({ title }) => title.en),
  );
});

test("the front page follows the browser's language, until the reader chooses", async (t) => {
  const page = await visit(t, `${origin}/book/`, { locale: "zh-CN" });
  await page.waitForURL("**/zh/index.html");
  await page.getByRole("link", { name: "English" }).click();
  await page.locator(".path", { hasText: "Rainy → Rainy → Sunny" }).waitFor();

  const linked = await visit(t, `${origin}/book/index.html?lang=zh`);
  await linked.waitForURL("**/zh/index.html");
  await linked.locator(".path", { hasText: "雨天 → 雨天 → 晴天" }).waitFor();
});

test("the other language opens at the same place", async (t) => {
  const page = await visit(t, `${origin}/book/lessons/em.html?from=class`);
  await page.locator('.outline a[href="#mistakes"]').click();
  await page.getByRole("link", { name: "中文" }).click();
  await page.waitForURL(`${origin}/book/zh/lessons/em.html?from=class#mistakes`);
  assert.equal(await page.locator("h1").textContent(), "EM 算法");
});

for (const name of readdirSync(new URL("../pages", import.meta.url))) {
  test(`${name}.html is accessible and fits, wide in English, and dark at 360 px in Chinese`, async (t) => {
    for (const [folder, width, colorScheme] of [
      ["", 1200, "light"],
      ["zh/", 360, "dark"],
    ]) {
      const page = await visit(t, `${origin}/book/${folder}${name}.html`, {
        viewport: { width, height: 900 },
        colorScheme,
      });
      await showAll(page);
      await assertAccessible(page);
      await assertFits(page);
      assert.deepEqual(await events(page, "pgm-error"), []);
      await page.close();
    }
  });
}

test("every link and every asset is relative, and leads to a file and a place that exist", () => {
  const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));
  assert.ok(pages.length > 2 * lessons.length);
  for (const path of pages) {
    const html = readFileSync(join(site, path), "utf8");
    for (const [, link] of html.matchAll(/<(?:a|link|script|img)\b[^>]* (?:href|src)="([^"]*)"/g)) {
      assert.doesNotMatch(link, /^(\/|\w+:)/, path);
      const target = new URL(link, pathToFileURL(join(site, path)));
      const file = fileURLToPath(target);
      assert.ok(file.startsWith(site) && existsSync(file), `${path} links to ${link}`);
      const isPlace = /^#[\w-]+$/.test(target.hash);
      assert.ok(
        !isPlace || readFileSync(file, "utf8").includes(` id="${target.hash.slice(1)}"`),
        `${path} links to ${link}`,
      );
    }
  }
});

test("the server moves on from a busy port, and prints its address", async (t) => {
  const env = { ...process.env, PORT: new URL(origin).port };
  const server = spawn(process.execPath, ["--import", "tsx", join(site, "../scripts/serve.ts")], { env });
  t.after(() => server.kill());
  let output = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    if (output.includes("Ctrl+C")) break;
  }
  const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
  assert.notEqual(address, origin);
  assert.match(await (await fetch(address)).text(), /<pgm-hmm/);
});
