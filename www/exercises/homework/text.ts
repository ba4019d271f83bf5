/** A worksheet or its key, as plain text or Markdown. */
import { type Markup, markups, writeNumber } from "../../../wasm/src/trace/markup.js";
import { StepWriter } from "../../../wasm/src/trace/step-writer.js";
import type { Language } from "../../../wasm/src/types.js";
import { worksheet as words } from "../../messages/homework.js";
import { say, type Words } from "../../messages/words.js";
import type { Cell, Exercise } from "../draw.js";
import type { Given, GivenGraph, Part } from "../kind.js";
import { workingOf } from "../working.js";
import type { FullHomework } from "./homework.js";
import { problemFacts, sheetFacts, sheetTitle, takesLines } from "./wording.js";

const DIGITS = 6;
/** The reader works from the given numbers, so they are not rounded. */
const GIVEN_DIGITS = 12;
const BLANK = "__________";

interface Layout {
  markup: Markup;
  heading(depth: number, text: string): string;
  item(text: string): string;
  /** The first row is the head. */
  table(rows: string[][]): string;
}

/** In a terminal, a Chinese character takes two columns and a combining mark none. */
const columnsIn = (text: string) =>
  [...text.replace(/\p{M}/gu, "").replace(/[\u2e80-\u9fff\uff01-\uff60]/g, "..")].length;

const layouts = {
  text: {
    markup: markups.text,
    heading: (depth, text) => (depth > 2 ? text : `${text}\n${(depth === 1 ? "=" : "-").repeat(columnsIn(text))}`),
    item: (text) => `  ${text}`,
    table(rows) {
      const widths = rows[0].map((_, j) => Math.max(...rows.map((row) => columnsIn(row[j]))));
      const line = (row: string[]) =>
        row
          .map((text, j) => `  ${text}${" ".repeat(widths[j] - columnsIn(text))}`)
          .join("")
          .trimEnd();
      return rows.map(line).filter(Boolean).join("\n");
    },
  },
  markdown: {
    markup: markups.markdown,
    heading: (depth, text) => `${"#".repeat(depth)} ${text}`,
    item: (text) => `- ${text}`,
    table: ([head, ...body]) =>
      [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n"),
  },
} satisfies Record<string, Layout>;

export type TextFormat = keyof typeof layouts;
export const textFormats = Object.keys(layouts) as TextFormat[];

/** Each method gives blocks, which blank lines will part. */
class ProblemWriter {
  private readonly steps: StepWriter;
  private readonly prose: Markup["prose"];

  constructor(
    private readonly exercise: Exercise,
    private readonly layout: Layout,
  ) {
    this.steps = new StepWriter(exercise.solution, exercise.language, DIGITS, layout.markup);
    this.prose = layout.markup.prose;
  }

  question(): string[] {
    const { story, task, givens } = this.exercise;
    return [this.prose(story), this.prose(task), ...givens.flatMap((given) => this.given(given))].filter(Boolean);
  }

  parts(isKey: boolean): string[] {
    return this.exercise.parts.flatMap((part, i) => this.part(part, i, isKey));
  }

  working(): string[] {
    const { steps, layout, exercise } = this;
    return [
      layout.heading(3, this.say(words.working)),
      ...workingOf(exercise).flatMap(({ section, steps: held, hasReasons }) => [
        layout.heading(4, steps.heading(section)),
        hasReasons ? steps.note(section) : "",
        steps.lines(held, section.formula).map(layout.item).join("\n"),
      ]),
    ];
  }

  private say(text: Words, ...values: string[]): string {
    return this.prose(say(text, this.exercise.language, ...values));
  }

  private listed(label: string, items: readonly string[]): string {
    return items.length > 0 ? this.say(words.labelled, label, items.join(words.comma[this.exercise.language])) : "";
  }

  private given(given: Given): string[] {
    if (given.type === "fact") return [this.listed(given.label, given.items)];
    if (given.type === "graph") return this.graph(given);
    const { caption, corner, rows, columns, entries } = given;
    const written = (entry: number | string) =>
      typeof entry === "string" ? entry : writeNumber(markups.text, entry, GIVEN_DIGITS);
    const body = entries.map((row, i) => [...rows[i], ...row.map(written)]);
    const head = [...(corner ?? rows[0].map(() => "")), ...columns];
    const table = [body[0].map((_, j) => head[j] ?? ""), ...body].map((row) => row.map(this.prose));
    return [this.prose(caption), this.layout.table(table)];
  }

  private graph({ nodes, arcs, edges = [] }: GivenGraph): string[] {
    const { language } = this.exercise;
    const named = (role?: string) => nodes.filter((node) => !role || node.role === role).map(({ name }) => name);
    const lines = (pairs: number[][], link: string) =>
      pairs.map((pair) => pair.map((end) => nodes[end].name).join(link));
    return [
      this.listed(words.nodes[language], named()),
      this.listed(words.arcs[language], lines(arcs, " → ")),
      this.listed(words.edges[language], lines(edges, " – ")),
      this.listed(words.shaded[language], named("observed")),
    ];
  }

  private part({ title, note = "", groups }: Part<Cell>, index: number, isKey: boolean): string[] {
    const { layout, prose } = this;
    return [
      layout.heading(3, prose(`(${index + 1}) ${title}`)),
      prose(note),
      ...groups.flatMap(({ heading = "", slots, given }) => [
        prose(heading),
        slots
          .flat()
          .map((cell) => layout.item(this.cell(cell, isKey || given)))
          .join("\n"),
      ]),
    ];
  }

  private cell(cell: Cell, isFilled = false): string {
    const { label, step, answer, choices } = cell;
    if (isFilled) return `${this.prose(label)} = ${this.steps.value(step)}`;
    const blank = this.prose(`${label} = ${BLANK}`);
    if (answer === "number") return blank;
    if (takesLines(cell))
      return `${blank} ${this.say(cell.board?.picks === "arcs" ? words.listArcs : words.listEdges)}`;
    const names = choices.map(([, text]) => text).join(words.comma[this.exercise.language]);
    return `${blank} ${this.say(answer === "name" ? words.oneOf : words.anyOf, names)}`;
  }
}

export const questionText = (exercise: Exercise) => new ProblemWriter(exercise, layouts.text).question().join("\n\n");

export interface Writing {
  format: TextFormat;
  language: Language;
  isKey: boolean;
}

export function worksheetText(
  homework: FullHomework,
  exercises: readonly Exercise[],
  { format, language, isKey }: Writing,
): string {
  const layout: Layout = layouts[format];
  const { prose } = layout.markup;
  const problems = exercises.flatMap((exercise, i) => {
    const writer = new ProblemWriter(exercise, layout);
    return [
      layout.heading(2, prose(`${i + 1}. ${exercise.title}`)),
      prose(problemFacts(exercise)),
      ...writer.question(),
      ...writer.parts(isKey),
      ...(isKey ? writer.working() : []),
    ];
  });
  const blocks = [
    layout.heading(1, prose(sheetTitle(homework, language, isKey))),
    prose(sheetFacts(homework, exercises, language)),
    isKey ? "" : prose(say(words.labelled, language, words.name[language], BLANK + BLANK)),
    isKey ? "" : prose(say(words.instructions, language)),
    ...problems,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
