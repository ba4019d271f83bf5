import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { coin } from "../../messages/coin.js";
import { common } from "../../messages/common.js";
import { button } from "../../views/controls.js";
import { notice, waiting } from "../../views/notice.js";
import { workedSteps } from "../../views/worked-steps.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { describe } from "../base/problems.js";
import { Viewport } from "../base/viewport.js";
import { densityChart } from "./densities.js";
import { answersPanel, dataPanel, type Form, panelFields, priorPanel } from "./panels.js";
import { defaults, type Field, fieldOf, fields, solve, type Texts, toss } from "./solve.js";
import { coinStyles } from "./styles.js";

const MOST_FACES = 15;
const MOST_SEED = 2 ** 32;

/** The tosses that are still to be counted: faces that the reader chose, and a number to draw. */
interface Request {
  faces: boolean[];
  count: number;
}

/** A coin to toss, with a beta prior on its probability of heads, and the estimates that follow. */
export class PgmCoin extends PgmElement {
  static override styles = [PgmElement.styles, coinStyles];

  /** The prior's first parameter. Default: 2. */
  @property() alpha: string | number | null = null;
  /** The prior's second parameter. Default: 2. */
  @property() beta: string | number | null = null;
  /** The heads so far. Default: 7, or 0 where only `tails` is given. */
  @property() heads: string | number | null = null;
  /** The tails so far. Default: 3, or 0 where only `heads` is given. */
  @property() tails: string | number | null = null;
  /** The probability of heads of the coin that is tossed. Default: 0.7. */
  @property() bias: string | number | null = null;
  /** The probability inside the credible interval. Default: 0.95. */
  @property() level: string | number | null = null;
  /** The seed of the first toss. Default: 0. */
  @property({ type: Number }) seed: number | null = null;

  @state() private texts: Texts = defaults;
  @state() private latest: boolean[] = [];
  @state() private request: Request | undefined;
  @state() private position = 0;
  @state() private edited = false;

  protected readonly label = coin.label;
  protected readonly panels = ["prior", "data", "chart", "answers", "steps"];

  private draws = 0;
  private readonly viewport = new Viewport(this);

  private readonly solution = new Computation(this, {
    inputs: () => [this.texts],
    compute: (pgm, [texts], controls) => solve(pgm, texts, controls),
    done: ({ prior, values }) => {
      this.announceEdit(() => ({ model: prior, input: { successes: values.heads, failures: values.tails } }));
    },
  });

  protected readonly tossed = new Computation(this, {
    inputs: () => {
      const { value, current } = this.solution;
      return this.request && value && current ? [this.request, value.values] : undefined;
    },
    compute: async (pgm, [{ faces, count }, values], controls) => {
      const seed = (this.hasGoodSeed ? (this.seed ?? 0) : 0) + this.draws;
      const drawn = count > 0 ? await toss(pgm, values.bias, count, seed, controls) : [];
      return { values, faces: [...faces, ...drawn] };
    },
    done: ({ values, faces }) => {
      const heads = faces.filter(Boolean).length;
      const latest = [...this.latest, ...faces].slice(-MOST_FACES);
      this.type({ heads: String(values.heads + heads), tails: String(values.tails + faces.length - heads) });
      this.latest = latest;
      this.draws++;
    },
  });

  private get hasGoodSeed(): boolean {
    return this.seed === null || (Number.isInteger(this.seed) && this.seed >= 0 && this.seed <= MOST_SEED);
  }

  protected override checkAttributes(): unknown {
    return this.hasGoodSeed ? super.checkAttributes() : this.outOfRange("seed", this.seed, [0, MOST_SEED]);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const fresh = fields.filter((name) => changed.has(name));
    if (fresh.length > 0) this.start(fresh);
    if (changed.has("seed")) this.draws = 0;
  }

  /** Puts some fields back to what the author gave. */
  private start(names: readonly Field[]): void {
    const given = this.heads !== null || this.tails !== null;
    const fallback = given ? { ...defaults, heads: "0", tails: "0" } : defaults;
    const all: readonly Field[] =
      names.includes("heads") || names.includes("tails") ? [...names, "heads", "tails"] : names;
    this.change(Object.fromEntries(all.map((name) => [name, String(this[name] ?? fallback[name])])));
  }

  private change(texts: Partial<Texts>): void {
    this.texts = { ...this.texts, ...texts };
    if ("heads" in texts || "tails" in texts) [this.latest, this.request] = [[], undefined];
  }

  private type(texts: Partial<Texts>): void {
    this.change(texts);
    this.edited = this.unannounced = true;
  }

  /** Clicks that come faster than the engine answers are all counted. */
  private ask(faces: boolean[], count: number): void {
    this.request = { faces: [...(this.request?.faces ?? []), ...faces], count: (this.request?.count ?? 0) + count };
  }

  protected override caption() {
    return this.readonly || !this.shows("prior") || !this.shows("data") ? nothing : this.look.say(coin.caption);
  }

  protected override actions() {
    if (this.readonly) return nothing;
    const onClick = () => {
      this.start(fields);
      [this.draws, this.edited, this.unannounced] = [0, false, true];
    };
    return button({ label: this.look.say(coin.reset), icon: "undo", kind: "quiet", disabled: !this.edited, onClick });
  }

  protected renderPanels() {
    const { look } = this;
    const { value, error } = this.solution;
    const form: Form = { look, texts: this.texts, solution: value, error, onType: (texts) => this.type(texts) };
    const tosses = {
      latest: this.latest,
      onAdd: (head: boolean) => this.ask([head], 0),
      onToss: (count: number) => this.ask([], count),
    };
    const [prior, data] = [this.shows("prior"), this.shows("data")];
    const field = fieldOf(error);
    const placed = [...(prior ? panelFields.prior : []), ...(data ? panelFields.data : [])].some(
      (name) => name === field,
    );
    const unplaced = () => {
      const message = describe(error, look.language);
      return notice("error", field ? look.say(common.placed, field, message) : message);
    };
    return html`${error && !placed ? unplaced() : nothing}
      ${
        prior || data
          ? html`<div class="panel form">${prior ? priorPanel(form) : nothing}${data ? dataPanel(form, tosses) : nothing}</div>`
          : nothing
      }
      ${this.renderResults()}`;
  }

  private renderResults() {
    const { look, position } = this;
    const { value, error } = this.solution;
    if (!value) return error ? nothing : waiting(look);
    const panel = (content: unknown) => html`<div class="panel stack ${error ? "stale" : ""}">${content}</div>`;
    const onMove = (to: number) => {
      this.position = to;
    };
    const chart = this.shows("chart") ? densityChart(look, this.viewport, value) : nothing;
    const answers = this.shows("answers") ? answersPanel(look, value) : nothing;
    return html`${this.shows("chart") || this.shows("answers") ? panel([chart, answers]) : nothing}
      ${this.shows("steps") ? panel(workedSteps(look, { trace: value.trace, position, onMove })) : nothing}`;
  }
}
