/** Sets LaTeX as MathML, which a browser draws with no script. */
import temml from "temml";

/** Temml puts no space before a function's name after a bracket, a fraction or an index, as in q(z) ln p. */
const CROWDED_FUNCTION = /(?<=<\/m(?:row|frac|sub|sup|subsup)><mrow>)(?=<mi>[a-z]{2,}<\/mi><mo>\u2061)/g;

export function mathMl(source: string, displayMode: boolean): string {
  return temml
    .renderToString(source, { displayMode, throwOnError: true, wrap: displayMode ? "none" : "tex" })
    .replace(CROWDED_FUNCTION, '<mspace width="0.1667em"></mspace>');
}

/** A table's heading needs a name in plain text, which a formula does not give by itself. */
export function named(formula: string): string {
  return formula.replace("<math", () => `<math aria-label="${formula.replace(/<[^>]*>/g, "")}"`);
}
