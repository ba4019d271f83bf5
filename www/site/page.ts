/** The entry point of page.js: the little that a page needs before its figures arrive. */
import { keepOffline } from "./offline.js";

const language = document.documentElement.lang === "en" ? "en" : "zh";
const twin = document.querySelector(".twin") as HTMLAnchorElement;
const isFront = document.body.classList.contains("index-page");

/** The other language opens at the same place, with the same homework or shared model. */
function aimTwin(): void {
  twin.hash = location.hash;
  if (!isFront) twin.search = location.search;
}

aimTwin();
for (const event of ["pointerdown", "focus", "click"]) twin.addEventListener(event, aimTwin);

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
if (isFront && language === "en" && /^zh\b/i.test(wanted)) location.replace(twin.href);
else keepOffline(new URL("sw.js", (document.currentScript as HTMLScriptElement).src), language);
