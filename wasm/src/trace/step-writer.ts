import type {
  Expression,
  Language,
  StepValue,
  Trace,
  TraceFormula,
  TraceSection,
  TraceStep,
  TraceSymbol,
} from "../types.js";
import { type Markup, markups, writeNumber } from "./markup.js";
import { logic } from "./words/graphs.js";
import { draw, headings, type Quantity, quantities, titles } from "./words/index.js";

/** How tightly each form of expression binds. */
enum Binding {
  Sum,
  Product,
  Atom,
}

function lookUp<Entry>(table: Record<string, Entry>, key: string): Entry | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Puts the steps of one trace into words. It only lays out the values that the engine recorded. */
export class StepWriter {
  private readonly steps: Map<string, TraceStep>;

  constructor(
    private readonly trace: Trace,
    private readonly language: Language,
    private readonly digits: number,
    private readonly markup: Markup = markups.text,
  ) {
    this.steps = new Map(trace.steps.map((step) => [step.id, step]));
  }

  title(): string {
    return this.markup.prose(lookUp(titles, this.trace.algorithm)?.[this.language] ?? this.trace.algorithm);
  }

  heading({ kind, about }: TraceSection): string {
    return this.fill(lookUp(headings, kind)?.[this.language] ?? [kind, ...about].join(" "), about);
  }

  /** The paragraph that explains a section, or nothing. */
  note({ kind, about }: TraceSection): string {
    return (lookUp(headings, kind)?.notes ?? [])
      .map((note) => note[this.language])
      .filter((note) => [...note.matchAll(/\{(\d+)\}/g)].every(([, index]) => about[Number(index)]))
      .map((note) => this.fill(note, about))
      .join(this.language === "zh" ? "" : " ");
  }

  /** One line for each step, but for those that end the line before. A section's formula goes above its cells. */
  lines(steps: readonly TraceStep[], formula?: TraceFormula): string[] {
    const lines: string[] = [];
    const firstCell = steps.find((step) => step.kind === formula?.result.kind);
    for (const step of steps) {
      if (formula && step === firstCell) lines.push(this.rule(formula));
      const ending = this.quantity(step).ending?.[this.language];
      if (ending && lines.length > 0) lines[lines.length - 1] += this.fill(ending, [String(step.value)]);
      else lines.push(this.line(step));
    }
    return lines;
  }

  /** A step in full: "δ₂(Rainy) = max(0.45 × 0.7, 0.1 × 0.4) × 0.9 = 0.2835". */
  line(step: TraceStep): string {
    const [working, value] = [this.working(step), this.value(step)];
    const sides = working === value ? [this.symbol(step), value] : [this.symbol(step), working, value];
    return this.markup.formula(sides.join(" = "));
  }

  /** The quantity that a step computes: "δ₂(Rainy)". */
  symbol(step: TraceStep): string {
    const written = this.plainSymbol(step);
    return this.quantity(step).weight && this.trace.form === "log"
      ? `${this.markup.operator("ln")} ${written}`
      : written;
  }

  /** The arithmetic of a step, in numbers. */
  working(step: TraceStep): string {
    return step.expression.op === "given" ? this.value(step) : this.expression(step.expression, Binding.Sum);
  }

  value(step: TraceStep): string {
    const { value, expression } = step;
    if (!(this.quantity(step).ordered && Array.isArray(value))) return this.constant(value, expression);
    return value.length > 0 ? `(${this.names(value)})` : this.markup.symbols("∅");
  }

  /** A table's formula: "τ₁(Alarm) = Σ[Burglary] P(Burglary) × P(Alarm | Burglary)". */
  private rule({ result, over, factors }: TraceFormula): string {
    const { markup } = this;
    const names = over.map(markup.name);
    const maximum = markup.operator("max") + markup.subscript(names.join(", "));
    const sum = over.length > 0 ? `${this.quantity(result).maximised ? maximum : markup.sumOver(names)} ` : "";
    const product = factors.map((factor) => this.plainSymbol(factor)).join(markup.symbols(" × "));
    return markup.formula(`${this.plainSymbol(result)} = ${sum}${product || "1"}`);
  }

  private plainSymbol(named: TraceSymbol): string {
    const { scaled, symbol: plain } = this.quantity(named);
    const symbol = (this.trace.form === "scaled" && scaled) || plain;
    return this.symbols(typeof symbol === "string" ? symbol : symbol[this.language], named.indexes);
  }

  /** Fills in a symbol's template. A table over no variables lacks its last index, and loses what would hold it. */
  private symbols(template: string, indexes: readonly string[]): string {
    const { markup } = this;
    const needed = template.replace(/\(\{(\d)\}\)$|\{(\d)\}, /, (holder, alone, first) =>
      indexes[alone ?? first] === undefined ? "" : holder,
    );
    return needed.replace(/(_?)\{([\d,→]+)\}|"([^"]*)"|[^_{"]+/g, (run, lowered, places, words) => {
      if (places === undefined) return words === undefined ? markup.symbols(run) : markup.name(words);
      const filled = places.replace(/\d+|./g, (place: string) =>
        /\d/.test(place) ? markup.name(indexes[Number(place)] ?? "") : markup.symbols(place),
      );
      return lowered ? markup.subscript(filled) : filled;
    });
  }

  private names(names: readonly string[]): string {
    return names.map(this.markup.name).join(this.markup.symbols(", "));
  }

  /** A kind from a later release is still written, by its own name. */
  private quantity({ kind, indexes }: TraceSymbol): Quantity {
    const places = indexes.map((_, i) => `[{${i}}]`).join("");
    return lookUp(quantities, kind) ?? { symbol: `"${kind.replaceAll('"', "")}"${places}` };
  }

  private fill(template: string, values: readonly string[]): string {
    const { markup } = this;
    const prose = (piece: string) => markup.prose(piece.replace(/\{(\d+)\}/g, (_, index) => values[index] ?? ""));
    return template
      .split("$")
      .map((piece, i) => (i % 2 === 0 ? prose(piece) : markup.formula(this.symbols(piece, values))))
      .join("");
  }

  /** Only an expression with labels has a name for its value: elsewhere "-Infinity" is the number. */
  private constant(value: StepValue | undefined, { labels, role }: Expression): string {
    const { markup } = this;
    if (role === "truth") return markup.name(logic[value === "yes" ? "yes" : "no"][this.language]);
    if (role === "count" && Number.isSafeInteger(value)) return String(value);
    if (!Array.isArray(value)) return labels ? markup.name(String(value)) : this.number(value);
    return value.length > 0 ? markup.symbols("{") + this.names(value) + markup.symbols("}") : markup.symbols("∅");
  }

  private number(value: StepValue | undefined): string {
    if (value === "-Infinity" || value === -Infinity) return this.markup.symbols("−∞");
    if (value === Infinity) return this.markup.symbols("∞");
    if (typeof value !== "number") return this.markup.name(String(value));
    return writeNumber(this.markup, value, this.digits);
  }

  private expression(expression: Expression, least: Binding): string {
    const [written, binding] = this.bare(expression);
    return binding < least ? `(${written})` : written;
  }

  private bare(expression: Expression): [string, Binding] {
    const { op, args = [], labels = [], value } = expression;
    const { markup } = this;
    const all = (least: Binding) => args.map((arg) => this.expression(arg, least));
    const apply = (name: string, items: string[]) => `${markup.operator(name)}(${items.join(markup.symbols(", "))})`;
    switch (op) {
      case "given":
      case "step":
        return [this.constant(value, expression), Number(value) < 0 ? Binding.Sum : Binding.Atom];
      case "sum":
        return [
          args.map((arg, i) => this.expression(arg, i === 0 ? Binding.Sum : Binding.Product)).join(" + "),
          Binding.Sum,
        ];
      case "product":
        return [all(Binding.Product).join(markup.symbols(" × ")), Binding.Product];
      case "difference":
        return [all(Binding.Sum)[0] + markup.symbols(" − ") + all(Binding.Product)[1], Binding.Sum];
      case "quotient":
        return [`${all(Binding.Product)[0]} / ${all(Binding.Atom)[1]}`, Binding.Product];
      case "draw": {
        const [uniform, ...shares] = all(Binding.Sum);
        const choices = shares.map((p, i) => `${markup.name(labels[i])}: ${p}`);
        return [`${markup.name(draw[this.language])}(${uniform}; ${choices.join(markup.symbols(", "))})`, Binding.Atom];
      }
      case "ln":
        return [`${markup.operator("ln")} ${all(Binding.Atom)[0]}`, Binding.Product];
      case "digamma":
        return [`${markup.symbols("ψ")}(${all(Binding.Sum)[0]})`, Binding.Atom];
      case "below":
        return [`(${all(Binding.Sum).join(markup.symbols(" < "))})`, Binding.Atom];
      case "sqrt":
        return [markup.root(all(Binding.Sum)[0]), Binding.Atom];
      case "power": {
        const [base, exponent] = all(Binding.Atom);
        // A base such as 2×10⁻⁵ has an exponent of its own.
        return [markup.raised(/^[\d.]+$|^\(/.test(base) ? base : `(${base})`, exponent), Binding.Atom];
      }
      case "exp":
      case "min":
      case "max":
        return [apply(op, all(Binding.Sum)), Binding.Atom];
      case "logSumExp": {
        const powers = all(Binding.Sum).map((arg) => apply("exp", [arg]));
        return [apply("ln", [powers.join(" + ")]), Binding.Atom];
      }
      case "argmax":
        return [
          apply(
            "argmax",
            all(Binding.Sum).map((arg, i) => `${markup.name(labels[i])}: ${arg}`),
          ),
          Binding.Atom,
        ];
      case "union":
        return [all(Binding.Atom).join(markup.symbols(" ∪ ")), Binding.Sum];
      case "noneEmpty":
        return [
          `${markup.name(logic.noneEmpty[this.language])}(${all(Binding.Sum).join(markup.symbols(", "))})`,
          Binding.Atom,
        ];
      case "pick": {
        const picked = args[labels.indexOf(String(args[0].value)) + 1];
        const step = this.steps.get(picked.id ?? "");
        return step ? [this.symbol(step), Binding.Atom] : this.bare(picked);
      }
    }
  }
}
