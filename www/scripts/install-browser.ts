/** Makes sure that the browser tests have the browsers that are named. It fails rather than let them be skipped. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../wasm/scripts/bundle.js";
import { findChromium, findFirefox, findProgram } from "./browsers.js";

function run(...[program, ...args]: string[]): boolean {
  console.log([program, ...args].join(" "));
  return spawnSync(program, args, { stdio: "inherit" }).status === 0;
}

const browsers = {
  chromium: { find: findChromium, debian: "chromium" },
  firefox: { find: findFirefox, debian: "firefox-esr" },
};

for (const name of process.argv.slice(2) as (keyof typeof browsers)[]) {
  const { find, debian } = browsers[name];
  if (!find() && findProgram("apt-get")) {
    const aptGet = process.getuid?.() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
    run(...aptGet, "update");
    run(...aptGet, "install", "--yes", "--no-install-recommends", debian);
  }
  if (!find() && name === "chromium")
    run(join(root, "node_modules/.bin/playwright-core"), "install", "--no-shell", name);
  if (!find()) {
    console.error(`${name} could not be installed. Install it, and set ${name.toUpperCase()} to its path.`);
    process.exit(1);
  }
  console.log(`The tests use ${find()}`);
}
