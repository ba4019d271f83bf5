import { homedir } from "node:os";
import { chromium } from "playwright-core";
import which from "which";

const onPath = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const onMac = ["/Applications", `${homedir()}/Applications`].flatMap((folder) =>
  ["Chromium", "Google Chrome"].map((name) => `${folder}/${name}.app/Contents/MacOS/${name}`),
);

export function findProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

/** Returns the program that an environment variable names, or else the first of some that is installed. */
function findBrowser(variable: string, usual: string[]): string | undefined {
  const chosen = process.env[variable];
  if (!chosen) return usual.map(findProgram).find(Boolean);
  const path = findProgram(chosen);
  if (!path) throw new Error(`${variable} is "${chosen}", which is not a program. Correct it, or unset it.`);
  return path;
}

export const findChromium = () => findBrowser("CHROMIUM", [...onPath, ...onMac, chromium.executablePath()]);
export const findFirefox = () =>
  findBrowser("FIREFOX", ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]);
