import { splitObservations, splitPairs } from "../../../wasm/src/text/lists.js";
import type { Model } from "../../../wasm/src/types.js";
import { allNames, localName } from "../../examples/example.js";
import type { Input } from "../../exercises/kind.js";
import type { Loaded } from "../base/model-element.js";
import { netOf } from "../network/net.js";

export type Settings = Record<keyof Input, string | null>;

/** Reads the author's input from attributes. An example's names are understood in either language. */
export function readSettings({ model, example }: Loaded<Model>, settings: Settings): Input {
  const aliases = allNames(example);
  const nodes = model.type === "bayes-net" ? netOf(model).nodes : [];
  const shown = model.type === "hmm" && Array.isArray(model.emission) ? model.emission[0] : [];
  const symbols = (model.type === "hmm" && model.symbols) || shown.map((_, i) => String(i));
  const statesOf = (name: string) => [
    ...(nodes.find((node) => node.name === localName(example, name, "en"))?.states ?? []),
    ...aliases,
  ];
  const pairs = (text: string) =>
    Object.fromEntries(splitPairs(text, [...nodes.map(({ name }) => name), ...aliases], statesOf));
  const read = <Value>(text: string | null, parse: (text: string) => Value) => (text == null ? undefined : parse(text));
  return {
    observations: read(settings.observations, (text) => splitObservations(text, [...symbols, ...aliases])),
    query: read(settings.query, (text) => text.trim()),
    evidence: read(settings.evidence, pairs),
    current: read(settings.current, pairs),
    uniform: read(settings.uniform, Number),
  };
}
