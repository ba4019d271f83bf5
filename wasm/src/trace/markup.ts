/** How each format writes the pieces of a worked step. Whatever a user named passes through `name` or `prose`. */
export interface Markup {
  /** Words outside a formula. */
  prose(text: string): string;
  /** A name, or words, inside a formula. */
  name(text: string): string;
  /** Letters and signs of our own, such as "α" and "×". */
  symbols(text: string): string;
  subscript(formula: string): string;
  /** A function such as max. */
  operator(name: string): string;
  /** Σ, over some names. */
  sumOver(names: string[]): string;
  power(mantissa: string, exponent: string): string;
  raised(base: string, exponent: string): string;
  root(formula: string): string;
  formula(formula: string): string;
  title(prose: string): string;
  section(heading: string, note: string, lines: string[]): string;
}

const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");

function mapDigits(text: string, digits: string): string {
  return text.replace(/\d/g, (digit) => digits[Number(digit)]);
}

const text: Markup = {
  prose: oneLine,
  name: oneLine,
  symbols: (symbols) => symbols,
  subscript: (formula) => (/^[\d,→]+$/.test(formula) ? mapDigits(formula, "₀₁₂₃₄₅₆₇₈₉") : `[${formula}]`),
  operator: (name) => name,
  sumOver: (names) => `Σ[${names.join(", ")}]`,
  power: (mantissa, exponent) => `${mantissa}×10${mapDigits(exponent, "⁰¹²³⁴⁵⁶⁷⁸⁹").replace("-", "⁻")}`,
  raised: (base, exponent) => base + (/^\d+$/.test(exponent) ? mapDigits(exponent, "⁰¹²³⁴⁵⁶⁷⁸⁹") : `^${exponent}`),
  root: (formula) => `√(${formula})`,
  formula: (formula) => formula,
  title: (prose) => prose,
  section: (heading, note, lines) => [heading, note, ...lines].filter(Boolean).join("\n  "),
};

/** `<`, `>` and `&` become entities, since not every dialect lets a backslash escape them. So does `$`, for MathJax. */
function escapeMarkdown(words: string): string {
  const entities: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;", $: "&#36;", "~": "&#126;" };
  return oneLine(words).replace(/[<>&$~\\`*_[\]{}#|]/g, (mark) => entities[mark] ?? `\\${mark}`);
}

/** A name at the start of a line must not open a list or a block of code. */
const asBlock = (line: string) =>
  line.trimStart().replace(/^(?:[-+]|\d+[.)])(?=[ -]|$)/, (mark) => mark.replace(/.$/, "\\$&"));

const markdown: Markup = {
  ...text,
  prose: escapeMarkdown,
  name: escapeMarkdown,
  symbols: (symbols) => symbols.replace(/[*[\]]/g, "\\$&"),
  subscript: (formula) => text.subscript(formula).replace(/^\[(.*)\]$/, "\\[$1\\]"),
  sumOver: (names) => `Σ\\[${names.join(", ")}\\]`,
  title: (prose) => `## ${prose}`,
  section: (heading, note, lines) =>
    [`### ${heading}`, asBlock(note), lines.map((line) => `- ${asBlock(line)}`).join("\n")]
      .filter(Boolean)
      .join("\n\n"),
};

const latexEscapes: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "→": "\\textrightarrow{}",
  "∞": "\\ensuremath{\\infty}",
};

const latexSymbols: Record<string, string> = {
  "\u0302": "\\hat",
  α: "\\alpha",
  β: "\\beta",
  γ: "\\gamma",
  δ: "\\delta",
  θ: "\\theta",
  λ: "\\lambda",
  μ: "\\mu",
  ξ: "\\xi",
  π: "\\pi",
  τ: "\\tau",
  φ: "\\phi",
  ψ: "\\psi",
  "→": "\\to",
  "∅": "\\emptyset",
  "∪": "\\cup",
  "×": "\\times",
  "∞": "\\infty",
  "|": "\\mid\\nobreak",
  "{": "\\{",
  "}": "\\}",
  "′": "'",
  "⁻": "^{-}",
  ᵀ: "^{\\top}",
  "…": "\\ldots",
};

/** A line may break after a comma, but does so only where no sign such as = or × will serve. */
const lastResortBreak = "\\penalty2000\\relax";

function escapeLatex(words: string): string {
  return oneLine(words).replace(/[\\^~<>|→∞{}$&#_%]/g, (mark) => latexEscapes[mark] ?? `\\${mark}`);
}

const latex: Markup = {
  prose: escapeLatex,
  // A list such as "Rain=yes, Cloudy=no" may be broken after each comma.
  name: (name) =>
    /^\d+$/.test(name) ? name : `\\text{${escapeLatex(name).replaceAll(", ", `, }${lastResortBreak}\\text{`)}}`,
  symbols: (symbols) =>
    symbols
      .replace(/(.)\u0302/gu, "\u0302$1")
      .replace(/./gu, (symbol) => (symbol in latexSymbols ? `${latexSymbols[symbol]} ` : symbol))
      .replaceAll("^{-} ¹", "^{-1}")
      .replaceAll("−", "-")
      .replaceAll("*", "^{*}")
      .replaceAll(", ", `,${lastResortBreak} `),
  subscript: (formula) => `_{${formula}}`,
  operator: (name) => `\\operatorname{${name}}`,
  sumOver: (names) => `\\sum_{${names.join(",\\,")}}`,
  power: (mantissa, exponent) => `${mantissa}{\\times}10^{${exponent}}`,
  raised: (base, exponent) => `${base}^{${exponent}}`,
  root: (formula) => `\\sqrt{${formula}}`,
  formula: (formula) => `$${formula.replace(/ {2,}/g, " ")}$`,
  title: (prose) => `\\section*{${prose}}`,
  // Formulas are set inline, where TeX can break a long sum across lines.
  section: (heading, note, lines) =>
    [
      `\\subsection*{${heading}}`,
      "\\begin{flushleft}",
      ...(note ? [`${note}\\par\\smallskip`] : []),
      ...lines.map((line) => `\\hangindent=2em ${line}\\par`),
      "\\end{flushleft}",
    ].join("\n"),
};

export const markups = { text, markdown, latex };

/** To some significant digits, with a power of ten where it is very small or very large. */
export function writeNumber(markup: Markup, value: number, digits: number): string {
  const size = Math.abs(Number(value.toPrecision(digits)));
  const [mantissa, exponent] = size.toExponential().split("e");
  const plain = size === 0 || (size >= 1e-4 && size < 1e15);
  const written = plain ? String(size) : markup.power(mantissa, exponent.replace("+", ""));
  return value < 0 ? markup.symbols("−") + written : written;
}
