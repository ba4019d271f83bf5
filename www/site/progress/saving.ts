/** The parts that every page with saved work shares. */
import { html, nothing } from "lit";
import { download } from "../../elements/base/save-svg.js";
import { troubles, progress as words } from "../../messages/progress.js";
import { button } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { nameOf, type ProblemId } from "./entries.js";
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

function unreadNotices(look: Look, unread: ReturnType<Store["unreadOf"]>) {
  return (["newer", "damaged"] as const).flatMap((cause) => {
    const texts = unread.filter(([, held]) => held.cause === cause).map(([key, { text }]) => `${key}\n${text}\n\n`);
    const onClick = () => download("pgmkit-unread.txt", "text/plain", texts.join(""));
    const save = button({ label: look.say(words.saveUnread), icon: "download", onClick });
    return texts.length > 0 ? notice("warning", html`${look.say(troubles[cause], texts.length)}${save}`) : [];
  });
}

/** Says what cannot be saved, and what cannot be read of some problems, or of all. */
export function storageNotices(look: Look, store: Store, problems?: readonly ProblemId[]) {
  const unread = store.unreadOf(problems?.map((problem) => nameOf({ ...problem, type: "work" })));
  // It has its own button, since unsaved work would not survive the way to the progress page.
  const trouble =
    store.trouble && notice("error", html`${look.say(troubles[store.trouble])}${exportButton(look, store)}`);
  return html`${unreadNotices(look, unread)}${trouble ? html`<div class="trouble">${trouble}</div>` : nothing}`;
}
