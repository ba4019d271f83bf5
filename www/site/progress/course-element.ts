import { type CSSResultGroup, css, LitElement } from "lit";
import { baseStyles } from "../../elements/base/styles.js";
import { Look } from "../../views/look.js";
import { sharedJournal } from "./shared-journal.js";

/** The site's colours have the short names that the views use, and are inherited. These are the rest. */
const styles = css`
  :host {
    --error: light-dark(#b3202c, #ff9a9a);
    --right: light-dark(#1c6b36, #86d39b);
    --line: color-mix(in srgb, var(--ink) 50%, var(--paper));
    --accent-wash: color-mix(in srgb, var(--accent) 10%, var(--paper));
    --formula-font: "STIX Two Text", Cambria, "Times New Roman", "Songti SC", "Noto Serif CJK SC", serif;
    display: block;
    font: 15px / 1.5 var(--sans);
  }
  .frame { border: 0; background: none; font-size: inherit; }
  .frame > .notice { margin: 0; }
  h2, h3 { margin: 0; font-size: 1em; font-weight: 600; }
  a { color: var(--accent); text-underline-offset: 0.15em; }
  .button { min-height: 36px; padding-inline: 14px; text-decoration: none; }
  .button.main { border-color: var(--accent); background: var(--accent); color: var(--paper); font-weight: 600; }
  .notice .button { min-height: 30px; margin: 4px 0 2px 8px; }
  pgm-exercise { margin: 0; }
  .trouble { position: sticky; bottom: 8px; z-index: 2; }
  @media print { .no-print, .trouble, .notice.warning { display: none !important; } }
`;

/** An element of the site, in its page's language and colours. It is drawn again whenever progress changes. */
export abstract class CourseElement extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, styles];

  protected readonly journal = sharedJournal();
  protected readonly look = new Look(
    /^zh\b/i.test(document.documentElement.lang) ? "zh" : "en",
    6,
    true,
    "system-ui, sans-serif",
  );

  private readonly redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.journal.store.listeners.add(this.redraw);
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.journal.store.listeners.delete(this.redraw);
  }
}
