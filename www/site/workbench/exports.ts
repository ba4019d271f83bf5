/** A call as a Node script, and as HTML for an author's page. */
import { joinObservations, joinPairs } from "../../../wasm/src/text/lists.js";
import { literal } from "../../../wasm/src/text/literal.js";
import type { Language, Model, Value } from "../../../wasm/src/types.js";
import type { Call } from "./call.js";

const javascript = (value: unknown) => literal(value, "javascript");

function statements({ name, parameters, options }: Call, language: Language): string[] {
  const given = { ...parameters, ...(Object.keys(options).length > 0 && { options }) };
  return [
    `const pgm = await load(${language === "en" ? "" : javascript({ language })});`,
    ...Object.entries(given).map(([name, value]) => `const ${name} = ${javascript(value)};`),
    `const { trace: steps, ...result } = pgm.${name}(${Object.keys(given).join(", ")});`,
  ].map((line) => (options.explain ? line : line.replace(/^const \{ trace: steps, \.\.\.result \}/, "const result")));
}

export function nodeScript(call: Call, language: Language): string {
  const working = call.options.explain ? ["console.log(pgm.formatTrace(steps).text);"] : [];
  return [
    'import { load } from "pgmkit";',
    ...statements(call, language),
    "console.dir(result, { depth: null });",
    ...working,
    "",
  ].join("\n");
}

const attribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

function observationsOf({ observations }: Call["parameters"]): string | undefined {
  const isList = Array.isArray(observations) && observations.every((item) => !Array.isArray(item));
  return isList ? joinObservations(observations.map((item) => (item === null ? null : String(item)))) : undefined;
}

const pairsOf = (states: unknown) => (states ? joinPairs(states as object) : undefined);

const TRELLISES = ["forward", "backward", "viterbi", "filter", "smooth"];
const CHAIN_TABS: Record<string, string> = {
  distributionAfter: "distribution",
  stationary: "stationary",
  absorption: "absorption",
  sample: "walk",
};
const GRAPH_VIEWS: Record<string, string> = {
  bnQuery: "beliefs",
  mrfQuery: "beliefs",
  gibbs: "beliefs",
  mostProbable: "explanation",
  moralize: "moral",
  junctionTree: "junction-tree",
};

/** The element that shows this call, where there is one. */
function figureOf({ name, parameters, options }: Call): [tag: string, attributes: Record<string, unknown>] | undefined {
  const type = (parameters.model as Model | undefined)?.type;
  const observations = observationsOf(parameters);
  if (type === "hmm" && TRELLISES.includes(name) && observations) return ["pgm-hmm", { algorithm: name, observations }];
  if (type === "markov-chain" && name in CHAIN_TABS) {
    const targets = options.targets && joinObservations((options.targets as Value[]).map(String));
    return ["pgm-chain", { algorithm: CHAIN_TABS[name], steps: options.steps, targets }];
  }
  if (!(name in GRAPH_VIEWS) || options.likelihood) return undefined;
  return [
    "pgm-network",
    { graph: GRAPH_VIEWS[name], evidence: pairsOf(options.evidence), intervene: pairsOf(options.intervene) },
  ];
}

/** A live figure where an element fits the call, and otherwise a script that prints its result. */
export function snippet(call: Call, language: Language): { isFigure: boolean; html: string } {
  const figure = figureOf(call);
  if (!figure) {
    const lines = [
      '<pre id="pgm-result"></pre>',
      '<script type="module">',
      'import { load } from "./package/dist/pgmkit.js";',
      ...statements(call, language),
      'document.getElementById("pgm-result").textContent = JSON.stringify(result, null, 2);',
      "</script>",
    ];
    return { isFigure: false, html: `${lines.join("\n")}\n` };
  }
  const [tag, settings] = figure;
  const attributes = Object.entries({ lang: language, ...settings })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${attribute(String(value))}"`);
  const model = `<script type="application/json">\n${literal(call.parameters.model, "json")}\n</script>`;
  return {
    isFigure: true,
    html: `<script src="pgmkit.elements.js" defer></script>\n<${tag}${attributes.join("")}>\n${model}\n</${tag}>\n`,
  };
}
