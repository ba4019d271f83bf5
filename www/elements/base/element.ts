import { type CSSResultGroup, html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { splitList } from "../../../wasm/src/text/lists.js";
import type { ErrorCode, Language } from "../../../wasm/src/types.js";
import { common } from "../../messages/common.js";
import type { Words } from "../../messages/words.js";
import { button } from "../../views/controls.js";
import { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import type { ComputationHost } from "./computation.js";
import { keepKeys } from "./keys.js";
import { codeOf, describeWithPlace, fault, pathOf, unknownChoice } from "./problems.js";
import { download, standaloneSvg } from "./save-svg.js";
import { baseStyles } from "./styles.js";
import { Surroundings } from "./surroundings.js";
import { theme } from "./theme.js";

const SLIDER_REST_MS = 150;
const MOST_DIGITS = 15;

export interface PgmChangeDetail {
  model: unknown;
  input: unknown;
}

export interface PgmErrorDetail {
  code: ErrorCode;
  path: string;
  /** In the element's language. */
  message: string;
}

declare global {
  interface HTMLElementEventMap {
    "pgm-change": CustomEvent<PgmChangeDetail>;
    "pgm-error": CustomEvent<PgmErrorDetail>;
  }
}

/**
 * What every element has: the page's language and colours, the shared attributes and events, and the frame with its
 * save button. A subclass names its panels, declares its `Computation`s and draws in `renderPanels`.
 *
 * @fires pgm-change - The reader changed the model or the input, and the engine accepted it.
 * @fires pgm-error - Something could not be loaded or computed.
 */
export abstract class PgmElement extends LitElement implements ComputationHost {
  static override styles: CSSResultGroup = [theme, baseStyles];

  /** The reader can look and step, but not change the model or the input. */
  @property({ type: Boolean }) readonly = false;
  /** The most significant digits in a number. */
  @property({ type: Number }) digits: number | null = null;
  /** The panels to show. Default: all. */
  @property() view: string | null = null;

  /** @internal */
  @state() seen = false;
  /** @internal Whether a slider is on the move. What cannot keep up with one waits until it rests. */
  sliding = false;
  /** @internal */
  readonly computations = new Set<{ readonly pending: boolean }>();
  /** While this is set, a view that draws only what is on screen must draw everything. */
  @state() protected saving = false;

  /** The figure's accessible name. */
  protected abstract readonly label: Words;
  /** The names that `view` may list. */
  protected abstract readonly panels: readonly string[];
  protected readonly defaultDigits: number = 4;
  /** What views need to know. It is a new object only when one of its fields changes. */
  protected look = new Look("en", 4, false, "sans-serif");

  /** Whether the reader has changed something that `pgm-change` has not told of yet. */
  protected unannounced = false;
  private rest: ReturnType<typeof setTimeout> | undefined;
  private readonly surroundings = new Surroundings(this);
  private attributeError: unknown;
  private readonly visibility = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.seen = true;
      this.surroundings.refresh();
    },
    { rootMargin: "200px" },
  );

  protected abstract renderPanels(): unknown;

  /** The line at the foot of the figure. */
  protected caption(): unknown {
    return nothing;
  }

  /** Buttons to put beside the save button. */
  protected actions(): unknown {
    return nothing;
  }

  /** Runs before the first render in a new language. */
  protected languageChanged(): void {}

  protected get language(): Language {
    return this.surroundings.language;
  }

  /** A folded panel starts open if `view` names it. */
  protected lists(panel: string): boolean {
    return splitList(this.view ?? "").includes(panel);
  }

  protected shows(panel: string): boolean {
    const listed = splitList(this.view ?? "");
    return listed.length === 0 || listed.includes(panel);
  }

  /** Returns what is wrong with an attribute, if anything. The figure is still drawn, with the default. */
  protected checkAttributes(): unknown {
    const unknown = splitList(this.view ?? "").find((panel) => !this.panels.includes(panel));
    if (unknown !== undefined) return unknownChoice("view", unknown, this.panels);
    if (this.digits === null || this.digits === this.look.digits) return undefined;
    return this.outOfRange("digits", this.digits, [1, MOST_DIGITS]);
  }

  /** The error for the first of these attributes that is set, and is not one of its choices. */
  protected checkChoices(choices: Record<string, readonly string[]>): unknown {
    for (const [attribute, known] of Object.entries(choices)) {
      const given = this[attribute as keyof this] as string | null;
      if (given && !known.includes(given)) return unknownChoice(attribute, given, known);
    }
    return undefined;
  }

  /** It quotes the attribute as it was written, or else the property. */
  protected outOfRange(attribute: string, value: number | null, [least, most]: readonly number[]): unknown {
    const found = this.getAttribute(attribute) ?? String(value);
    return fault("INVALID_INPUT", "out-of-range", { found, least, most }, attribute);
  }

  protected announce(detail: PgmChangeDetail): void {
    this.dispatchEvent(new CustomEvent("pgm-change", { detail, bubbles: true, composed: true }));
  }

  /** Call it when the engine has accepted the present model and input. */
  protected announceEdit(detail: () => PgmChangeDetail): void {
    if (this.unannounced) this.announce(detail());
    this.unannounced = false;
  }

  /** @internal */
  report(error: unknown): void {
    const detail = { code: codeOf(error), path: pathOf(error), message: describeWithPlace(error, this.language) };
    this.dispatchEvent(new CustomEvent("pgm-error", { detail, bubbles: true, composed: true }));
  }

  /** The drawings that are showing, as the text of a standalone SVG file. */
  async toSvg(): Promise<string> {
    this.saving = true;
    try {
      await this.updateComplete;
      const paper = getComputedStyle(this.renderRoot.querySelector(".probe") as Element).backgroundColor;
      return standaloneSvg(this.renderRoot, this.look.say(this.label), paper);
    } finally {
      this.saving = false;
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.visibility.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visibility.disconnect();
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    keepKeys(root);
    root.addEventListener("input", ({ target }) => (target as HTMLInputElement).type === "range" && this.slide(), true);
    return root;
  }

  /** It runs before the slider's own listener, so it must not ask for an update: that would put the slider back. */
  private slide(): void {
    this.sliding = true;
    clearTimeout(this.rest);
    this.rest = setTimeout(() => {
      this.sliding = false;
      this.requestUpdate();
    }, SLIDER_REST_MS);
  }

  protected override willUpdate(_changed: PropertyValues): void {
    const before = this.look;
    const asked = this.digits ?? 0;
    const digits = Number.isInteger(asked) && asked >= 1 && asked <= MOST_DIGITS ? asked : this.defaultDigits;
    const look = new Look(this.language, digits, this.readonly, this.surroundings.font);
    if (!look.equals(before)) this.look = look;
    if (look.language !== before.language) this.languageChanged();

    const error = this.checkAttributes();
    if (error && String(error) !== String(this.attributeError)) queueMicrotask(() => this.report(error));
    this.attributeError = error;
  }

  protected override render() {
    const { look, surroundings } = this;
    const busy = !this.seen || this.sliding || [...this.computations].some((computation) => computation.pending);
    const save = async () => download(`${this.localName}.svg`, "image/svg+xml", await this.toSvg());
    return html`<div
      class="frame ${surroundings.dark ? "dark" : "light"} ${this.saving ? "saving" : ""}"
      part="frame"
      role="group"
      lang=${look.language === "zh" ? "zh-Hans" : "en"}
      aria-label=${look.say(this.label)}
      aria-busy=${busy}
      style=${styleMap({ "--page-ink": surroundings.ink, "--page-paper": surroundings.paper })}
    >
      ${surroundings.probe()}
      ${this.attributeError ? notice("error", describeWithPlace(this.attributeError, look.language)) : nothing}
      ${this.renderPanels()}
      <div class="foot">
        <p class="caption">${this.caption()}</p>
        <div class="actions">
          ${this.actions()}
          ${button({ label: look.say(common.saveSvg), icon: "download", onClick: save, kind: "quiet save" })}
        </div>
      </div>
    </div>`;
  }
}
