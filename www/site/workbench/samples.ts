/** What each field holds until the reader types in it, so that every operation starts with a call that runs. */
import Papa from "papaparse";
import type { FormDescription } from "../../../wasm/src/description.js";
import { joinObservations } from "../../../wasm/src/text/lists.js";
import { literal } from "../../../wasm/src/text/literal.js";
import type { BayesNetModel, HmmModel, Model, Value } from "../../../wasm/src/types.js";
import type { Engine } from "../../elements/base/engine.js";

export type Fields = Record<string, string>;

const json = (value: unknown) => literal(value, "json");
const short = (value: unknown) => (typeof value === "number" ? Number(value.toPrecision(3)) : value);
const csv = (columns: readonly string[], rows: readonly (readonly unknown[])[]) =>
  Papa.unparse([columns, ...rows.map((row) => row.map(short))] as unknown[][], { newline: "\n" });

function listed(sequence: unknown): string {
  const items = sequence as (Value | number[])[];
  if (Array.isArray(items[0])) return json(items.map((point) => (point as number[]).map(short)));
  return joinObservations(items.map((item) => String(short(item))));
}

const coin = (label: string, stay: number) => ({
  label,
  model: {
    type: "markov-chain",
    states: ["H", "T"],
    transition: [
      [stay, 1 - stay],
      [1 - stay, stay],
    ],
  },
});
const table = "A,B,C\n1,1,0\n1,1,1\n0,0,0\n0,0,1\n1,1,1\n0,1,0\n0,0,0\n1,1,0\n1,0,1\n0,0,1\n1,1,1\n0,0,0";
const points = "x,y\n1,1\n1.5,2\n2,1.2\n0.8,1.9\n6,5\n7,5.5\n6.5,6.4\n5.8,6";
const rows = "x,y,class\n1,1,A\n1.5,2,A\n2,1.2,A\n6,5,B\n7,5.5,B\n5.8,6,B";
const image = json({ width: 4, height: 3, pixels: [1, 1, 1, 1, 1, -1, 1, 1, -1, -1, -1, -1] });
const tosses = "H H H T T T T H H H\nT T H H H H T T";
const sentences = "the dog barks\na cat sleeps";
const target = "exp(-x^2/2)";
const proposal = json({ type: "normal", mean: 0, variance: 4 });

/** For the operations that take no model. */
const fixed: Record<string, Fields> = {
  classifySequence: { classes: json([coin("A", 0.75), coin("B", 0.25)]), observations: "H H H T T" },
  denoise: { image },
  addNoise: { image },
  threshold: { picture: json({ width: 3, height: 2, data: [10, 200, 220, 30, 40, 250] }) },
  fitMarkovChain: { sequences: tosses },
  fitHmm: { sequences: tosses, states: "2" },
  fitCrf: { sequences: sentences, labels: "D N V\nD N V", template: "token" },
  extractFeatures: { tokens: "the dog barks", template: "words" },
  parseTable: { source: rows },
  discretize: { table: points },
  independenceTest: { table, x: "A", y: "B" },
  learnStructure: { table },
  fitNaiveBayes: { rows, label: "class" },
  fitLogLinear: { rows, label: "class" },
  kMeans: { points, k: "2" },
  fitMixture: { points, components: "2" },
  fitLda: { documents: "rain wind rain\ngoal team goal\nwind rain snow\nteam goal match", topics: "2" },
  conjugateUpdate: { prior: json({ type: "beta", alpha: 2, beta: 2 }), data: json({ successes: 7, failures: 3 }) },
  divergence: { p: "0.5, 0.5", q: "0.9, 0.1" },
  rejectionSample: { target, proposal },
  importanceSample: { target, proposal },
  metropolisHastings: { target, start: "0" },
  tabulateDensity: { target, min: "-3", max: "3", points: "7" },
  parseModel: { source: json(coin("A", 0.75).model) },
  parseNumber: { text: "1/3 + 25%" },
};

async function ofTrace(pgm: Engine): Promise<Fields> {
  const { trace } = await pgm.divergence([0.5, 0.5], [0.9, 0.1], { explain: true });
  return { trace: JSON.stringify(trace), answers: json({ kl: "0.368" }) };
}

/** Data that the model itself gives. */
async function drawnFrom(pgm: Engine, model: Model): Promise<Fields> {
  switch (model.type) {
    case "bayes-net":
    case "markov-net": {
      const names = model.variables.map(({ name }) => joinObservations([name]));
      const drawn = await pgm.sample(model as BayesNetModel, { count: 50 });
      const data = csv(drawn.columns, drawn.rows);
      return {
        x: names[0],
        y: names[names.length - 1],
        variable: model.variables[0].name,
        table: data,
        reference: json(model),
      };
    }
    case "crf": {
      const state = model.states?.[0] ?? "0";
      return { observations: model.template ? "fish swim" : "[[], []]", path: listed([state, state]) };
    }
    case "naive-bayes": {
      const { columns = [], rows = [], documents, labels } = await pgm.sample(model, { count: 5 });
      return {
        rows: documents?.map((words) => words.join(" ")).join("\n") ?? csv(columns, rows),
        labels: listed(labels),
      };
    }
    case "log-linear": {
      const names = model.features.map(({ name }) => name);
      const row = model.features.map(({ values }) => values?.[0] ?? 3);
      return {
        rows: model.documents ? names.slice(0, 3).join(" ") : csv(names, [row]),
        labels: listed(model.classes.slice(0, 1)),
      };
    }
    case "gaussian-mixture": {
      const drawn = await pgm.sample(model, { count: 5 });
      return { rows: csv(drawn.columns, drawn.rows) };
    }
    case "lda": {
      const { documents, documentTopics } = await pgm.sample(model, { count: 3, length: 6 });
      const texts = documents.map((words) => words.join(" "));
      return { documents: texts.join("\n"), document: texts[0], documentTopics: json(documentTopics) };
    }
    default: {
      const { sequences, paths = sequences } = await pgm.sample(model as HmmModel, { count: 3, length: 6 });
      const isPoints = Array.isArray(sequences[0][0]);
      return {
        observations: listed(sequences[0]),
        path: listed(paths[0]),
        sequences: isPoints ? `[${sequences.map(listed).join(",\n")}]` : sequences.map(listed).join("\n"),
      };
    }
  }
}

/** The options without which a call on a model would be refused. */
const needed: Record<string, string> = { evaluate: "labels", similarDocuments: "documentTopics" };

export async function samplesFor(
  pgm: Engine,
  operation: string,
  form: FormDescription,
  model: Model | undefined,
): Promise<Fields> {
  if (Object.hasOwn(fixed, operation)) return fixed[operation];
  const names = [...form.parameters, ...form.options]
    .filter(({ name, required }) => name !== "model" && (required || name === needed[operation]))
    .map(({ name }) => name);
  if (names.length === 0) return {};
  // A model that cannot be sampled, such as a bare graph, leaves the fields empty.
  const all: Fields = await (model ? drawnFrom(pgm, model) : ofTrace(pgm)).catch(() => ({}));
  return Object.fromEntries(names.map((name) => [name, all[name] ?? ""]));
}
