/** One browser and one server for a test file. A page fails its test if it logs an error or asks another origin. */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../scripts/browsers.js";

export const site = fileURLToPath(new URL("../dist", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "pgmkit-"));

// The site is served from a folder, as a book would serve it, so an absolute URL would fail.
const [siteFiles, scratchFiles] = [sirv(site, { dev: true }), sirv(scratch, { dev: true })];
const server = createServer((request, response) => {
  const inSite = request.url.startsWith("/book/");
  if (inSite) request.url = request.url.slice("/book".length);
  (inSite ? siteFiles : scratchFiles)(request, response);
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
export const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const executablePath = findChromium();
assert.ok(executablePath, "Chromium was not found. Run make test-browser, which installs it.");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Writes a file, which is also served at /name, and returns its path. */
export function writeScratch(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** Opens a page. `expected` matches the console errors that the test itself provokes. */
export async function visit(
  t: TestContext,
  url: string,
  { expected, ...options }: BrowserContextOptions & { expected?: RegExp } = {},
): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1100, height: 2600 }, locale: "en", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const complaints: string[] = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("dialog", (dialog) => complaints.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  const own = url.startsWith("file:") ? ["file:", "blob:", "data:"] : [`${origin}/`, "blob:", "data:"];
  context.on(
    "request",
    (request) => own.some((start) => request.url().startsWith(start)) || complaints.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      complaints.filter((complaint) => !expected?.test(complaint)),
      [],
    );
  });
  // tsx wraps named functions in this helper, which code sent to the page then needs.
  await page.addInitScript("globalThis.__name = (f) => f");
  await page.addInitScript(() => {
    globalThis.heard = [];
    for (const type of ["pgm-change", "pgm-error"])
      addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
  });
  await page.goto(url);
  return page;
}

let pages = 0;

/** Opens an author's page with the given body, and waits for its elements. */
export async function open(t: TestContext, body: string, options: BrowserContextOptions & { lang?: string } = {}) {
  const { lang = "en", ...rest } = options;
  const name = `page-${++pages}.html`;
  writeScratch(
    name,
    `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A book</title><link rel="icon" href="data:,">
    <script src="/book/pgmkit.elements.js"></script><main><h1>A chapter</h1>${body}</main></html>`,
  );
  const page = await visit(t, `${origin}/${name}`, rest);
  await settled(page);
  return page;
}

/** Waits until no element has had work to do for two frames. */
export async function settled(page: Page): Promise<void> {
  do {
    await page.locator(".frame[aria-busy=true]").first().waitFor({ state: "detached" });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  } while ((await page.locator(".frame[aria-busy=true]").count()) > 0);
}

/** The text of each match, once the page has settled, with its spaces collapsed. */
export async function texts(locator: Locator): Promise<string[]> {
  await settled(locator.page());
  return (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
}

export async function text(locator: Locator): Promise<string> {
  const all = await texts(locator);
  assert.equal(all.length, 1, `${locator} matches ${JSON.stringify(all)}`);
  return all[0];
}

/** The details of the pgm-change or pgm-error events so far. */
export async function events(page: Page, type: string) {
  await settled(page);
  return (await page.evaluate(() => globalThis.heard)).filter((event) => event.type === type);
}

export async function assertAccessible(page: Page): Promise<void> {
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`)),
    [],
  );
}

/** Presses an element's save button, and describes the file as an XML parser reads it. */
export async function saveSvg(element: Locator) {
  const page = element.page();
  const [download] = await Promise.all([page.waitForEvent("download"), element.locator(".save").click()]);
  const source = readFileSync(await download.path(), "utf8");
  const parsed = await page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, "image/svg+xml");
    const all = (selector) => [...file.querySelectorAll(selector)];
    return {
      tags: [...new Set(all("*").map((node) => node.localName))],
      words: all("text, title").map((node) => node.textContent),
    };
  }, source);
  return { name: download.suggestedFilename(), source, ...parsed };
}
