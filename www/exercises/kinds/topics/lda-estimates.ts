import type { TraceStep } from "../../../../wasm/src/types.js";
import { keepSteps } from "../../keep-steps.js";
import { type Kind, list } from "../../kind.js";
import { allAlike, numbersOf } from "../../pencil.js";
import { type Corpus, corpusGivens, inventCorpus, type Priors, sweepTrace } from "./family.js";

const task = {
  en: "The number after each word is its topic. Estimate the mixture of document {0} and the words of topic {1}, as posterior means.",
  zh: "每个词后面的数字是它所属的话题。用后验均值估计文档 {0} 的话题分布和话题 {1} 的词分布。",
};
const mixture = { en: "Find the mixture of document {0}", zh: "求文档 {0} 的话题分布" };
const mixtureNote = {
  en: "θ(k) is the share of topic k in this document.",
  zh: "θ(k) 是话题 k 在这篇文档中所占的比例。",
};
const topic = { en: "Find the words of topic {0}", zh: "求话题 {0} 的词分布" };
const topicNote = {
  en: "φ(w) is the probability of the word w in this topic. Count over all the documents.",
  zh: "φ(w) 是词 w 在这个话题中的概率。计数时要统计所有文档。",
};

/** The document and the topic that are asked about, from 1. */
interface Question extends Corpus {
  d: number;
  k: number;
}

export const ldaEstimates: Kind<Priors, Question> = {
  title: { en: "Topics from counts", zh: "由计数估计话题" },
  idea: {
    en: "Both estimates are smoothed shares. For a document, count its words in each topic and add α to each count. For a topic, count each of its words in all the documents and add β to each count, even to a zero. Then divide by the new total.",
    zh: "两个估计都是平滑后的比例。对一篇文档，数出各话题的词数，每个计数加上 α。对一个话题，数出各词在所有文档中属于它的次数，每个计数（包括 0）加上 β。最后除以新的总数。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { input, ...scenario } = inventCorpus(dice, level);
    const asked = { d: dice.between(1, input.documents.length), k: dice.between(1, scenario.model.topics) };
    return { ...scenario, input: { ...input, ...asked } };
  },
  async solve(pgm, problem) {
    const { documents, d, k } = problem.input;
    const whole = await sweepTrace(pgm, problem, 0);
    const trace = keepSteps(whole, ({ kind, indexes }) => indexes[0] === String(kind === "documentTopic" ? d : k));
    // The engine sorts the words, which would put them in another order in each language.
    const place = ({ indexes }: TraceStep) => documents.flat().indexOf(indexes[1]);
    return { trace: { ...trace, steps: trace.steps.toSorted((a, b) => place(a) - place(b)) }, warnings: [] };
  },
  // An even share would come out the same without its prior.
  suits: ({ steps }) => ["documentTopic", "topicWord"].every((kind) => !allAlike(numbersOf(steps(kind)))),
  write(working) {
    const { input, say, steps } = working;
    return {
      task: say(task, input.d, input.k),
      givens: corpusGivens(working),
      parts: [
        {
          ...list(say(mixture, input.d), steps("documentTopic")),
          note: say(mixtureNote),
          formulas: ["θ(k) = (n(d, k) + α) / (n(d) + K × α)"],
        },
        {
          ...list(say(topic, input.k), steps("topicWord")),
          note: say(topicNote),
          formulas: ["φ(w) = (n(k, w) + β) / (n(k) + V × β)"],
        },
      ],
    };
  },
};
