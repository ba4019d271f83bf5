/** The three things to take away: a link, a snippet and a script. */
import { html, nothing } from "lit";
import { download } from "../../elements/base/save-svg.js";
import type { Words } from "../../messages/words.js";
import { workbench as words } from "../../messages/workbench.js";
import { button } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { copyField, isLocal } from "../copying.js";
import type { Call } from "./call.js";
import { nodeScript, snippet } from "./exports.js";

export type Takeaway = "link" | "snippet" | "script";

export interface Sharing {
  selected: Takeaway;
  /** Absent where the work is too large for one. */
  link: URL | undefined;
  /** Absent while the fields hold a mistake. */
  call: Call | undefined;
  copying: Words | undefined;
  onSelect(selected: Takeaway): void;
  onCopied(outcome: Words): void;
}

function contentOf(look: Look, { selected, link, call }: Sharing): { text?: string; hint: Words; file?: string } {
  if (selected === "link") {
    return link
      ? { text: link.href, hint: isLocal(link) ? words.localLink : words.linkHint }
      : { hint: words.tooLarge };
  }
  if (!call) return { hint: words.notReady };
  if (selected === "script")
    return { text: nodeScript(call, look.language), hint: words.scriptHint, file: `${call.name}.mjs` };
  const { isFigure, html } = snippet(call, look.language);
  return { text: html, hint: isFigure ? words.figureHint : words.moduleHint };
}

export function sharingPanel(look: Look, sharing: Sharing) {
  const { selected, copying, onSelect, onCopied } = sharing;
  const { text, hint, file } = contentOf(look, sharing);
  const copy = async ({ currentTarget }: Event) =>
    onCopied(await copyField((currentTarget as Element).closest("[role=tabpanel]")?.querySelector("textarea")));
  const panel =
    text === undefined
      ? notice("warning", look.say(hint))
      : html`<textarea class="takeaway" readonly rows=${selected === "link" ? 2 : 10} wrap=${selected === "link" ? "soft" : "off"} aria-label=${look.say(words[selected])} .value=${text}></textarea>
        <div class="row">
          ${button({ label: look.say(words.copy), kind: "main", onClick: copy })}
          ${file ? button({ label: look.say(words.save), icon: "download", onClick: () => download(file, "text/javascript", text) }) : nothing}
          <span role="status">${copying ? look.say(copying) : nothing}</span>
        </div>
        <p class="hint">${look.say(hint)} ${selected === "link" ? nothing : html`<a href="embedding.html">${look.say(words.downloads)}</a>`}</p>`;
  const names = (["link", "snippet", "script"] as const).map((name) => [name, look.say(words[name])] as const);
  return tabs({ id: "takeaway", label: look.say(words.share), tabs: names, selected, onSelect }, panel);
}
