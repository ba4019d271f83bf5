/** Has the service worker keep the whole site, and says in the footer how that stands. */
import { Workbox } from "workbox-window";
import type { Language } from "../../wasm/src/types.js";
import { site } from "../messages/site.js";

export function keepOffline(worker: URL, language: Language): void {
  // A page from file:// is offline already, and one from plain http may have no worker.
  if (worker.protocol === "file:" || !("serviceWorker" in navigator)) return;
  const status = document.getElementById("offline") as HTMLElement;
  const workbox = new Workbox(worker.href);

  // A new release waits until the reader asks for it, or closes the site, so that a page never mixes two.
  workbox.addEventListener("waiting", () => {
    const reload = Object.assign(document.createElement("button"), {
      textContent: site.reload[language],
      onclick: () => workbox.messageSkipWaiting(),
    });
    status.replaceChildren(site.newRelease[language], reload);
    workbox.addEventListener("controlling", () => location.reload());
  });
  void workbox.controlling.then(() => {
    status.textContent ||= site.readyOffline[language];
  });
  workbox.addEventListener("redundant", () => {
    status.textContent ||= site.notOffline[language];
  });
  workbox.register().catch(() => {
    status.textContent ||= site.notOffline[language];
  });
}
