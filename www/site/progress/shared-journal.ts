import { Journal } from "./journal.js";
import { Store } from "./store.js";

let shared: Journal | undefined;

/** The one journal of a page, which follows the other tabs. */
export function sharedJournal(): Journal {
  if (shared) return shared;
  const store = new Store(() => localStorage);
  addEventListener("storage", (event) => store.hear(event));
  // A page that the Back button revives has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && store.reload());
  shared = new Journal(store);
  return shared;
}
