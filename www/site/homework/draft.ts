/** A homework as a teacher is typing it. */
import { newestVersion } from "../../exercises/catalogue.js";
import { checkHomework, type FullHomework, LARGEST_SEED, MOST_PROBLEMS } from "../../exercises/homework/homework.js";
import { refusal } from "../../exercises/refusals.js";
import { teachers as words } from "../../messages/homework.js";
import type { Look } from "../../views/look.js";

export interface Row {
  kind: string;
  level: number;
  count: string;
}

export interface Draft extends Omit<FullHomework, "problems" | "seed"> {
  rows: Row[];
  seed: string;
}

/** Short enough to read out. */
export const freshSeed = () => String(1000 + Math.floor(Math.random() * 9000));

export const firstDraft = (): Draft => ({
  rows: [{ kind: "viterbi", level: 1, count: "1" }],
  seed: freshSeed(),
  version: newestVersion,
  title: "",
  solution: "after-attempt",
});

export function draftOf({ problems, seed, ...rest }: FullHomework): Draft {
  return { ...rest, seed: String(seed), rows: problems.map((row) => ({ ...row, count: String(row.count) })) };
}

/** Throws with the name that the form gives a field. Full-width digits are read. */
export function homeworkOf(look: Look, { rows, seed, ...rest }: Draft): FullHomework {
  const whole = (text: string, path: string, name: string, least: number, most: number) => {
    const digits = text.normalize("NFKC").trim();
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    throw refusal("notWhole", path, name, text, least, most);
  };
  const problems = rows.map((row, i) => {
    const name = `${look.say(words.row, i + 1)} · ${look.say(words.count)}`;
    return { ...row, count: whole(row.count, `problems[${i}].count`, name, 1, MOST_PROBLEMS) };
  });
  return checkHomework({ ...rest, problems, seed: whole(seed, "seed", look.say(words.seed), 0, LARGEST_SEED) });
}
