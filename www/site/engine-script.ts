/** Fetches the engine when a figure first needs it. It is a classic script, since file:// allows nothing else. */
import { Mistake } from "../elements/base/problems.js";
import { site } from "../messages/site.js";

const address = (document.currentScript as HTMLScriptElement).src.replace(/course\.js(?=\?[^/]*$)/, "engine.js");

export default function readPacked(): Promise<string> {
  const script = Object.assign(document.createElement("script"), { src: address, packed: "" });
  return new Promise<string>((resolve, reject) => {
    script.onload = () => resolve(script.packed);
    script.onerror = () => reject(new Mistake("INTERNAL", "", site.noEngine));
    document.head.append(script);
  }).finally(() => script.remove());
}
