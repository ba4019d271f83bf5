/** A user's project: a folder outside the repository, with nothing of ours but what is installed there. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { findChromium, findFirefox } from "../../../www/scripts/browsers.ts";
import { root } from "../../scripts/bundle.ts";
import { pack } from "../../scripts/pack.ts";
import { days, sprinkler, umbrella } from "../support.ts";

export const tool = (name) => join(root, "node_modules/.bin", name);

export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), "pgmkit-user-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  const project = {
    folder,
    write: (name, text) => writeFileSync(join(folder, name), text),
    run: (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" }),
  };
  project.write("package.json", '{ "private": true, "type": "module" }');
  return project;
}

export function projectWithTarball() {
  const project = newProject();
  const tarball = pack(project.folder);
  project.run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
  return { ...project, tarball };
}

/** An expression in `pgm`: the four functions of the front page. */
export const mainJob = `{
  path: pgm.viterbi(${JSON.stringify(umbrella)}, ${JSON.stringify(days)}).path,
  likelihood: pgm.forward(${JSON.stringify(umbrella)}, ${JSON.stringify(days)}).likelihood.toFixed(6),
  exact: pgm.bnQuery(${JSON.stringify(sprinkler)}, { evidence: { WetGrass: "yes" } }).marginals.Rain.yes.toFixed(4),
  sampled: pgm.gibbs(${JSON.stringify(sprinkler)}, { evidence: { WetGrass: "yes" }, samples: 20000 }).marginals.Rain.yes.toFixed(1),
}`;

export const mainAnswer = {
  path: ["Rainy", "Rainy", "Sunny"],
  likelihood: "0.119325",
  exact: "0.7079",
  sampled: "0.7",
};

export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

const launchers = {
  Chromium: () => chromium.launch({ executablePath: findChromium() }),
  Firefox: () => puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 }),
};

/** Opens a page, and returns what the promise in its `window.outcome` gives. */
export async function outcomeIn(browserName, address) {
  const browser = await launchers[browserName]();
  try {
    const page = await browser.newPage();
    await page.goto(address, { timeout: 120_000 });
    return await page.evaluate("window.outcome");
  } finally {
    await browser.close();
  }
}
