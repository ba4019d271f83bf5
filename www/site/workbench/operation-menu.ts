import { html } from "lit";
import { live } from "lit/directives/live.js";
import { formFor, type OperationDescription, takesModel } from "../../../wasm/src/description.js";
import { descriptions } from "../../../wasm/src/generated/descriptions.js";
import type { Model } from "../../../wasm/src/types.js";
import { workbench as words } from "../../messages/workbench.js";
import { operationNames } from "../../messages/workbench-operations.js";
import { onText } from "../../views/controls.js";
import type { Look } from "../../views/look.js";

/** Every operation, with those that suit the model first. */
export function operationMenu(
  look: Look,
  selected: string,
  model: Model | undefined,
  onChoose: (name: string) => void,
) {
  const groupOf = (operation: OperationDescription) =>
    !takesModel(operation) ? words.withoutModel : formFor(operation, model) ? words.onThisModel : words.onOtherModels;
  const option = ({ name }: OperationDescription) =>
    html`<option value=${name} .selected=${live(name === selected)}>${name} · ${look.say(operationNames[name])}</option>`;
  return html`<select id="operation" aria-label=${look.say(words.operation)} @change=${onText(onChoose)}>
    ${[words.onThisModel, words.withoutModel, words.onOtherModels].map(
      (group) =>
        html`<optgroup label=${look.say(group)}>${descriptions.filter((operation) => groupOf(operation) === group).map(option)}</optgroup>`,
    )}
  </select>`;
}
