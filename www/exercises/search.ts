/** Draws problems until one is worth setting. */
import { StepWriter } from "../../wasm/src/trace/step-writer.js";
import type { Language, Trace, Warning } from "../../wasm/src/types.js";
import { codeOf, Mistake } from "../elements/base/problems.js";
import { say } from "../messages/words.js";
import type { Dice } from "./dice.js";
import {
  type AnyEngine,
  type AnyKind,
  askedIn,
  type Level,
  type Problem,
  type Scenario,
  type Sheet,
  type Working,
} from "./kind.js";
import { suitsPencil } from "./pencil.js";
import { refusal } from "./refusals.js";

const MOST_CELLS = 80;
/** An author's model may have no question that meets every rule. After this many draws, one that works will do. */
const DRAWS_ON_OWN_MODEL = 60;
/** Only a fault in a kind could use these up. */
const MOST_DRAWS = 2000;

export interface Worked {
  working: Working<unknown, object>;
  sheet: Sheet;
  warnings: Warning[];
}

export async function work(
  pgm: AnyEngine,
  kind: AnyKind,
  { model, input }: Problem<unknown, object>,
  language: Language,
): Promise<Worked> {
  const solved = await kind.solve(pgm, { model, input });
  const trace = solved.trace as Trace;
  const working: Worked["working"] = {
    model,
    input,
    trace,
    say: (words, ...values) => say(words, language, ...values),
    steps: (name, ...indexes) =>
      trace.steps.filter(
        (step) => step.kind === name && indexes.every((index, i) => step.indexes[i] === String(index)),
      ),
    formulasOf(step) {
      const formula = trace.sections.findLast(({ first }) => first <= trace.steps.indexOf(step))?.formula;
      return formula ? new StepWriter(trace, language, 6).lines([step], formula).slice(0, -1) : [];
    },
  };
  const sheet = kind.write(working);
  const cells = sheet.parts.flatMap(askedIn).length;
  if (cells > MOST_CELLS) throw refusal("manyCells", "model", cells, MOST_CELLS);
  return { working, sheet, warnings: solved.warnings };
}

/** Whether another draw might not fail in this way. */
const isBadLuck = (error: unknown) => error instanceof Mistake || codeOf(error) === "TOO_LARGE";

export async function search(pgm: AnyEngine, kind: AnyKind, dice: Dice, level: Level, own: Scenario | undefined) {
  let fallback: (Worked & { scenario: Scenario<unknown, object> }) | undefined;
  let failure: unknown;
  for (let draws = 0; draws < (own ? DRAWS_ON_OWN_MODEL : MOST_DRAWS); draws++) {
    const partial = own ?? kind.invent(dice, level);
    const scenario = { ...partial, input: (await kind.complete?.(dice, level, partial, pgm)) ?? partial.input };
    try {
      const found = { scenario, ...(await work(pgm, kind, scenario, "en")) };
      const { working, sheet } = found;
      const suits =
        ((await kind.suits?.(working, pgm)) ?? true) && (await suitsPencil(pgm, kind, working.trace, sheet.parts));
      if (suits) return found;
      if (own) fallback ??= found;
    } catch (error) {
      if (!own || !isBadLuck(error)) throw error;
      failure ??= error;
    }
    if (!dice.used) break;
  }
  if (fallback) return fallback;
  throw failure ?? new Error("No problem of this kind meets the rules.");
}
