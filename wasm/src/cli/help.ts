import wrap from "word-wrap";
import type { InputDescription, OperationDescription } from "../description.js";
import { descriptions } from "../generated/descriptions.js";
import { type Notation, notationOf } from "../text/read-input.js";
import { flagOf, optionsOf, sharedFlags } from "./command.js";

const WIDTH = 100;

const howToType: Record<Notation, string> = {
  verbatim: "text",
  model: "a model file",
  truth: "",
  number: "number",
  numbers: "1,2,…",
  names: "A,B,…",
  pairs: "A=yes,B=no",
  arcs: "'A->B,C->B'",
  sequence: "a list, with ? for a gap",
  sequences: "a file of one sequence a line",
  sentences: "a file of one sentence a line",
  documents: "a file of one document a line",
  table: "a CSV file",
  density: "a formula",
  json: "JSON",
};

const paragraph = (text: string, indent: number) =>
  wrap(text.replaceAll("`", ""), { width: WIDTH - indent, indent: " ".repeat(indent), trim: true });
const typed = (input: InputDescription) =>
  input.choices?.join("|") ?? (input.type === "Source" ? "a file" : howToType[notationOf(input)]);

function flagHelp(input: InputDescription, note = ""): string {
  const { name, type, required, doc = "" } = input;
  const head =
    type === "boolean"
      ? `--${input.default === "true" ? "no-" : ""}${flagOf(name)}`
      : `--${flagOf(name)} <${typed(input)}>`;
  return `  ${head}${required ? " (required)" : ""}${note}\n${paragraph(doc, 6)}`;
}

export function overview(): string {
  const sections = [...new Set(descriptions.map(({ section }) => section))].map((title) => {
    const names = descriptions.filter(({ section }) => section === title).map(({ name }) => name);
    return `${title}\n${paragraph(names.join(", "), 2)}`;
  });
  return [
    "Usage: pgmkit <operation> <arguments> [flags]\n       pgmkit <operation> --help\n       pgmkit --version",
    '  pgmkit viterbi weather.json "Umbrella, Umbrella, None"\n  pgmkit bnQuery asia.bif --evidence xray=yes --query lung',
    sections.join("\n"),
  ].join("\n\n");
}

export function helpFor(operation: OperationDescription): string {
  const { name, doc, forms } = operation;
  const [{ parameters }] = forms;
  const types = forms.flatMap(({ models }) => models);
  const describe = (input: InputDescription) =>
    `  ${input.name}: ${typed(input)}${input.type === "ModelInput" ? ` (${types.join(", ")})` : ""}`;
  const own = optionsOf(operation).map((option) => {
    const some = forms.filter(({ options }) => options.some(({ name }) => name === option.name));
    return flagHelp(
      option,
      some.length < forms.length ? ` (for ${some.flatMap(({ models }) => models).join(", ")})` : "",
    );
  });
  return [
    `Usage: pgmkit ${name} ${parameters.map(({ name }) => `<${name}>`).join(" ")} [flags]`,
    paragraph(doc, 0),
    `Arguments\n${parameters.map(describe).join("\n")}\n  Each may also be JSON, or a file. "-", or leaving out the last, reads standard input.`,
    ...(own.length > 0 ? [`Flags\n${own.join("\n")}`] : []),
    `Flags of every operation\n${sharedFlags.map((flag) => flagHelp(flag)).join("\n")}`,
  ].join("\n\n");
}
