/** Colours the code in a page, and runs the scripts whose output it shows. */
import { execFileSync } from "node:child_process";
import { createHighlighter } from "shiki";
import { root } from "../../../wasm/scripts/bundle.js";

const themes = { light: "github-light-high-contrast", dark: "github-dark-high-contrast" };
const langs = ["js", "ts", "html", "json", "sh", "yaml", "python"];
const highlighter = await createHighlighter({ themes: Object.values(themes), langs });

export function highlight(code: string, lang: string): string {
  return highlighter.codeToHtml(code.trimEnd(), { lang: lang || "text", themes, defaultColor: "light-dark()" });
}

/** Both languages show the same script. */
const outputs = new Map<string, string>();

export function outputOf(script: string): string {
  const output =
    outputs.get(script) ??
    execFileSync(process.execPath, ["--input-type=module"], { input: script, cwd: root, encoding: "utf8" });
  outputs.set(script, output);
  return output;
}
