/** A call of every operation that runs, on every example that it takes: those that the workbench starts with. */
import { formFor, takesModel } from "../../wasm/src/description.js";
import { descriptions } from "../../wasm/src/generated/descriptions.js";
import { readCall } from "../site/workbench/call.js";
import { offers, textOf } from "../site/workbench/models.js";
import { samplesFor } from "../site/workbench/samples.js";

export async function sampleCalls(pgm, languages = ["en", "zh"]) {
  const models = offers.flatMap((offer) => languages.map((language) => pgm.parseModel(textOf(offer, language)).model));
  const calls = [];
  for (const operation of descriptions) {
    for (const model of takesModel(operation) ? models : [undefined]) {
      const form = formFor(operation, model);
      // A log-linear model is taken only to say why it cannot be sampled.
      if (!form || (operation.name === "sample" && model.type === "log-linear")) continue;
      const fields = await samplesFor(pgm, operation.name, form, model);
      calls.push({ ...(await readCall(pgm, operation.name, form, fields, model)), form, fields });
    }
  }
  return calls;
}

/** One call for each operation and type of model. */
export async function typicalCalls(pgm) {
  const calls = await sampleCalls(pgm, ["en"]);
  const keyOf = ({ name, parameters: { model } }) => `${name} ${model?.type} ${model?.emission?.type}`;
  return calls.filter((call, i) => calls.findIndex((other) => keyOf(other) === keyOf(call)) === i);
}

export const argumentsOf = ({ parameters, options }) => [
  ...Object.values(parameters),
  ...(Object.keys(options).length > 0 ? [options] : []),
];
