/** The licence notices of what the module and the bundles hold. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundledLists, root } from "./bundle.js";

const go = (...args: string[]) =>
  execFileSync("go", args, { cwd: root, encoding: "utf8", env: { ...process.env, GOOS: "js", GOARCH: "wasm" } }).trim();

function notice(name: string, folder: string): string {
  const files = readdirSync(folder, { recursive: false, encoding: "utf8" }).flatMap((file) => {
    if (file === "THIRD_PARTY_LICENSES") return readdirSync(join(folder, file)).map((inner) => join(file, inner));
    return /^(licen[cs]e|notice)/i.test(file) ? file : [];
  });
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file in ${folder}.`);
  return [`${"=".repeat(80)}\n${name}`, ...files.map((file) => readFileSync(join(folder, file), "utf8").trim())].join(
    "\n\n",
  );
}

/** `bundles` are the names of files that have been built, and `others` the folders of any further packages. */
export function notices(bundles: string[], others: string[] = []): string {
  const modules = go(
    "list",
    "-deps",
    "-f",
    "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}",
    "./wasm",
  );
  const bundled = readdirSync(bundledLists)
    .filter((name) => bundles.includes(name))
    .flatMap((name): string[] => JSON.parse(readFileSync(join(bundledLists, name), "utf8")));
  const packages = [...new Set([...bundled, ...others])].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    return notice(`${name} ${version}`, join(root, folder));
  });
  const parts = [
    "pgmkit holds the following works, each under its own licence.",
    notice(`Go (${go("env", "GOVERSION")})`, go("env", "GOROOT")),
    ...[...new Set(modules.split("\n").filter(Boolean))].map((line) =>
      notice(...(line.split("\t") as [string, string])),
    ),
    ...packages,
  ];
  return `${parts.join("\n\n")}\n`;
}
