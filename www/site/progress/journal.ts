/** What a student does, as entries of a store, and what the pages read back from them. */
import { sameAnswer, sameAnswers, type Typed } from "../../elements/exercise/attempt.js";
import type { PgmAnswerDetail, PgmMarkedDetail, SavedWork } from "../../elements/exercise/exercise.js";
import type { Level } from "../../exercises/kind.js";
import { isSolved, nameOf, type Place, type ProblemId, type Work } from "./entries.js";
import type { Store } from "./store.js";

export const levels: readonly Level[] = [1, 2, 3];

export interface Standing {
  /** Problems that have had full marks. */
  solved: number;
  /** Problems with any answer, solved or not. */
  started: number;
}

const typedIn = (work: Work | undefined): Typed =>
  Object.fromEntries(Object.entries(work?.answers ?? {}).map(([id, { value }]) => [id, value]));

const lastTyped = (work: Work | undefined) => Math.max(0, ...Object.values(work?.answers ?? {}).map(({ at }) => at));

/** Now, unless an entry from a faster clock would then hide what is being done. */
const after = (...times: number[]) => Math.max(Date.now(), ...times.map((time) => time + 1));

export const idOf = ({
  kind,
  level,
  seed,
  version,
}: Pick<PgmAnswerDetail, "kind" | "level" | "seed" | "version">): ProblemId => ({
  kind,
  level,
  seed,
  generator: version,
});

export class Journal {
  constructor(readonly store: Store) {}

  workOn(problem: ProblemId): Work | undefined {
    return this.store.get(nameOf({ ...problem, type: "work" })) as Work | undefined;
  }

  /** For the `work` of a pgm-exercise. */
  saved(problem: ProblemId): SavedWork {
    const { kind, level, seed, generator: version } = problem;
    const work = this.workOn(problem);
    return { kind, level, seed, version, answers: typedIn(work), checked: (work?.checkedAt ?? -1) >= lastTyped(work) };
  }

  answered(detail: PgmAnswerDetail): void {
    const before = this.workOn(idOf(detail));
    const at = after(lastTyped(before), before?.checkedAt ?? 0);
    const changes = Object.entries(detail.answers)
      .filter(([id, value]) => !sameAnswer(value, before?.answers[id]?.value))
      .map(([id, value]) => [id, { value, at }]);
    this.store.add([{ type: "work", ...idOf(detail), answers: Object.fromEntries(changes) }]);
  }

  marked(detail: PgmMarkedDetail): void {
    const before = this.workOn(idOf(detail));
    const { answers, score, outOf } = detail;
    // The student may have typed on while the marks were coming.
    const checked = sameAnswers(answers, typedIn(before)) && { checkedAt: after(lastTyped(before)) };
    this.store.add([{ type: "work", ...idOf(detail), answers: {}, best: { score, outOf }, ...checked }]);
  }

  /** The last place among some kinds, at one level or at any. */
  placeIn(kinds: readonly string[], level?: Level): Place | undefined {
    return this.store.entries
      .filter((entry) => entry.type === "place")
      .filter((place) => kinds.includes(place.kind) && place.level === (level ?? place.level))
      .sort((a, b) => b.at - a.at)[0];
  }

  moved({ kind, level, seed, generator }: ProblemId, among: readonly string[]): void {
    this.store.add([{ type: "place", kind, level, seed, generator, at: after(this.placeIn(among)?.at ?? 0) }]);
  }

  standing(kind: string, level: Level): Standing {
    const works = this.store.entries
      .filter((entry) => entry.type === "work")
      .filter((work) => work.kind === kind && work.level === level);
    return { solved: works.filter(isSolved).length, started: works.length };
  }

  /** How many of the levels of some kinds have a solved problem. */
  tally(kinds: readonly string[]) {
    const all = kinds.flatMap((kind) => levels.map((level) => this.standing(kind, level)));
    return {
      done: all.filter(({ solved }) => solved > 0).length,
      of: all.length,
      started: all.some(({ started }) => started > 0),
    };
  }
}
