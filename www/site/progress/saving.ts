/** The parts that every page with saved work shares. */
import { html, nothing } from "lit";
import { download } from "../../elements/base/save-svg.js";
import { troubles, progress as words } from "../../messages/progress.js";
import { button } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { writeProgress } from "./format.js";
import type { Store } from "./store.js";

export function exportButton(look: Look, store: Store) {
  const onClick = () => {
    // Swedish dates are those of ISO 8601, and this one is local.
    const today = new Date().toLocaleDateString("sv");
    download(`pgmkit-progress-${today}.json`, "application/json", `${writeProgress(store.entries, 2)}\n`);
  };
  return button({ label: look.say(words.export), icon: "download", onClick });
}

/** It has its own button, since unsaved work would not survive the way to the progress page. */
export function troubleNotice(look: Look, store: Store) {
  return store.trouble
    ? notice("error", html`${look.say(troubles[store.trouble])}${exportButton(look, store)}`)
    : nothing;
}
