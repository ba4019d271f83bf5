/** A set of problems that a few settings fix for good. */
import type { Language } from "../../../wasm/src/types.js";
import { Mistake, unknownChoice } from "../../elements/base/problems.js";
import { homeworkFaults } from "../../messages/homework.js";
import { drawExercise, type Exercise } from "../draw.js";
import type { AnyEngine } from "../kind.js";
import { versions } from "../kinds/index.js";
import type { Homework } from "../package.js";
import { wholeNumber } from "../refusals.js";

export const MOST_PROBLEMS = 50;
export const LARGEST_SEED = 999_999_999;
export const LONGEST_TITLE = 100;
/** Each seed of a homework has this many seeds of exercises to itself, so that seeds 1 and 2 share no problem. */
const SEEDS_EACH = 100;

export type FullHomework = Required<Homework>;

export function homeworkFault(key: keyof typeof homeworkFaults, path: string, ...values: unknown[]): Mistake {
  return new Mistake(key === "tooMany" ? "TOO_LARGE" : "INVALID_INPUT", path, homeworkFaults[key], values.map(String));
}

export const countOf = ({ problems }: Pick<Homework, "problems">) =>
  problems.reduce((sum, { count }) => sum + count, 0);

/** Returns a copy with the defaults filled in, or throws. */
export function checkHomework(homework: Homework): FullHomework {
  const { problems, seed, version = 1, title = "", solution = "after-attempt" } = homework ?? {};
  if (Number.isInteger(version) && version > versions.length)
    throw homeworkFault("newerGenerator", "version", version, versions.length);
  wholeNumber("version", version, 1, versions.length);
  if (!Array.isArray(problems) || problems.length === 0) throw homeworkFault("noProblems", "problems");
  for (const [i, row] of problems.entries()) {
    if (!Object.hasOwn(versions[version - 1], row?.kind))
      throw homeworkFault("unknownKind", `problems[${i}].kind`, row?.kind);
    wholeNumber(`problems[${i}].level`, row.level, 1, 3);
    wholeNumber(`problems[${i}].count`, row.count, 1, MOST_PROBLEMS);
  }
  if (countOf(homework) > MOST_PROBLEMS) throw homeworkFault("tooMany", "problems", countOf(homework), MOST_PROBLEMS);
  wholeNumber("seed", seed, 0, LARGEST_SEED);
  if (typeof title !== "string" || title.length > LONGEST_TITLE)
    throw homeworkFault("badTitle", "title", LONGEST_TITLE);
  if (solution !== "after-attempt" && solution !== "never")
    throw unknownChoice("solution", String(solution), ["after-attempt", "never"]);
  return {
    problems: problems.map(({ kind, level, count }) => ({ kind, level, count })),
    seed,
    version,
    title,
    solution,
  };
}

/**
 * Each kind and level takes the seeds 100 × seed + 1, + 2 and so on, and skips one that repeats a problem while it has
 * seeds to spare. Links that are out there depend on this rule.
 */
export async function drawProblems(
  pgm: AnyEngine,
  homework: Homework,
  language: Language,
  signal?: AbortSignal,
): Promise<Exercise[]> {
  const { problems, seed, version } = checkHomework(homework);
  const exercises: Exercise[] = [];
  const seen = new Set<string>();
  for (const { kind, level, count } of problems) {
    for (let n = 0; n < count; n++) {
      const earlier = exercises.filter((other) => other.kind === kind && other.level === level);
      for (let offset = ((earlier.at(-1)?.seed ?? 0) % SEEDS_EACH) + 1; ; offset++) {
        signal?.throwIfAborted();
        const exercise = await drawExercise(pgm, { kind, level, seed: SEEDS_EACH * seed + offset, version, language });
        const numbers = JSON.stringify([kind, level, exercise.model, exercise.input]);
        if (seen.has(numbers) && offset - earlier.length < SEEDS_EACH - MOST_PROBLEMS) continue;
        seen.add(numbers);
        exercises.push(exercise);
        break;
      }
    }
  }
  return exercises;
}
