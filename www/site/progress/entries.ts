/** What progress is made of. Entries merge in any order, and any number of times, to the same result. */
import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, as far as a Date goes. */
const time = v.pipe(count, v.maxValue(8.64e15));

/** A kind or a generator from a later release is kept, though nothing here shows it. */
const problem = {
  kind: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
  level: v.picklist([1, 2, 3]),
  seed: count,
  generator: v.pipe(count, v.minValue(1)),
};

const work = v.strictObject({
  type: v.literal("work"),
  ...problem,
  answers: v.record(v.string(), v.strictObject({ value: v.union([v.string(), v.array(v.string())]), at: time })),
  checkedAt: v.optional(time),
  best: v.optional(
    v.pipe(
      v.strictObject({ score: count, outOf: v.pipe(count, v.minValue(1)) }),
      v.check(({ score, outOf }) => score <= outOf),
    ),
  ),
});

const place = v.strictObject({ type: v.literal("place"), ...problem, at: time });

export const entrySchema = v.variant("type", [work, place]);

/** The answers to one problem, and its best marks. */
export type Work = v.InferOutput<typeof work>;
/** The problem that the student was last on, within one kind and level. */
export type Place = v.InferOutput<typeof place>;
export type Entry = Work | Place;
export type ProblemId = Pick<Work, keyof typeof problem>;

/** Entries with the same name are about the same thing. */
export function nameOf({ type, kind, level, seed, generator }: ProblemId & Pick<Entry, "type">): string {
  return type === "place" ? `place/${kind}/${level}` : `work/${kind}/${level}/${seed}/${generator}`;
}

/** A tie goes by the text, so that every tab chooses alike. */
function greater<Item>(a: Item | undefined, b: Item | undefined, size: (item: Item) => number): Item | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  if (size(a) !== size(b)) return size(a) > size(b) ? a : b;
  return JSON.stringify(a) > JSON.stringify(b) ? a : b;
}

function mergeWork(a: Work, b: Work): Work {
  const [ours, theirs] = [a, b].map(({ answers }) => new Map(Object.entries(answers)));
  const ids = [...new Set([...ours.keys(), ...theirs.keys()])].sort();
  const answers = Object.fromEntries(ids.map((id) => [id, greater(ours.get(id), theirs.get(id), ({ at }) => at)]));
  const checkedAt = greater(a.checkedAt, b.checkedAt, Number);
  const best = greater(a.best, b.best, ({ score, outOf }) => score / outOf);
  return v.parse(work, { ...a, answers, ...(checkedAt !== undefined && { checkedAt }), ...(best && { best }) });
}

/** Keeps the later answer in each cell, the better marks, and the later place. Equal results have equal JSON. */
export function merge(a: Entry, b: Entry = a): Entry {
  if (a.type === "work") return mergeWork(a, b as Work);
  return greater(v.parse(place, a), v.parse(place, b), ({ at }) => at) as Place;
}

export const same = (a: Entry | undefined, b: Entry | undefined) => JSON.stringify(a) === JSON.stringify(b);

export const isSolved = ({ best }: Work) => best !== undefined && best.score === best.outOf;
