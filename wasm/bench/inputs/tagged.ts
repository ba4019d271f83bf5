/** One labelled sequence of any length, and the calls that learn from it or tag it. */
import type { Pgm } from "pgmkit";
import { type Corpus, drawCorpus, words } from "./corpora.js";
import { Random } from "./random.js";

export const FEW_RULES = ["bias", "lower", "suffix2", "lower[-1]"];

const draw = (length: number) => drawCorpus(new Random(1), words(9), 1, () => length);

const fit = (pgm: Pgm, { sequences, labels }: Corpus) =>
  pgm.fitCrf(sequences, { labels, template: FEW_RULES, iterations: 10, tolerance: 0 });

/** The model is small, so that reading it does not hide how the time grows. */
export const inputOf = (length: number, pgm: Pgm) => ({ ...draw(length), model: fit(pgm, draw(200)).model });

export const calls: Record<string, (pgm: Pgm, input: ReturnType<typeof inputOf>) => unknown> = {
  fitCrf: fit,
  "crf, viterbi": (pgm, { model, sequences }) => pgm.viterbi(model, sequences[0], { flat: true }),
  "crf, smooth": (pgm, { model, sequences }) => pgm.smooth(model, sequences[0], { flat: true }),
};
