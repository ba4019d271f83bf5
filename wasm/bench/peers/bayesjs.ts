import bayes, { type INetwork } from "bayesjs";
import { version } from "bayesjs/package.json";
import type { Network } from "../inputs/networks.js";

export const bayesJsName = `bayesjs ${version}`;

/** Returns a function from evidence to every marginal. */
export function inBayesJs({ variables }: Network) {
  const statesOf = new Map(variables.map(({ name, states }) => [name, states]));
  const network: INetwork = {};
  for (const { name, states, parents, table } of variables) {
    const rows = table.map((row) => Object.fromEntries(states.map((state, i) => [state, row[i]])));
    const conditions = parents.reduce<Record<string, string>[]>(
      (all, parent) =>
        all.flatMap((given) => (statesOf.get(parent) ?? []).map((state) => ({ ...given, [parent]: state }))),
      [{}],
    );
    // biome-ignore lint/suspicious/noThenProperty: it is the peer's format
    const cpt = parents.length === 0 ? rows[0] : conditions.map((when, i) => ({ when, then: rows[i] }));
    network[name] = { id: name, states, parents, cpt };
  }
  // Its answers are cached by the identity of the evidence, so each call gets a copy.
  return (evidence: Record<string, string>) => bayes.inferAll(network, { ...evidence }, { precision: 12 });
}
