import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { denoise } from "../../messages/denoise.js";
import { choice, progress } from "../../views/controls.js";
import { dropZone } from "../../views/file-picker.js";
import { notice, waiting } from "../../views/notice.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { describe, Mistake } from "../base/problems.js";
import { Easel } from "./easel.js";
import { type Image, type Place, toneAt, within } from "./image.js";
import { pictureNames } from "./pictures.js";
import { cleanTile, type Layer, layers, noisyTile, resultTiles } from "./results.js";
import { isAllowed, ranges, type Settings, settingNames, settingsPanel } from "./settings.js";
import { methods, type Solution, solve } from "./solve.js";
import { denoiseStyles } from "./styles.js";
import { type Pointing, savedTiles, tile } from "./tile.js";
import { WorkingPanel } from "./working-panel.js";

/** A picture to add noise to, with four ways of taking it out again side by side. */
export class PgmDenoise extends PgmElement {
  static override styles = [PgmElement.styles, denoiseStyles];

  /** The name of a built-in picture. */
  @property() example: string | null = null;
  /** The address of an image file. */
  @property() src: string | null = null;
  /** The probability that a pixel is flipped. */
  @property({ type: Number }) noise: number | null = null;
  /** Fixes the noise and Gibbs's draws. */
  @property({ type: Number }) seed: number | null = null;
  /** The reward for neighbours that agree. */
  @property({ type: Number }) coupling: number | null = null;
  /** The reward for a pixel that agrees with its observation. */
  @property({ type: Number }) fidelity: number | null = null;
  /** The cost of a light pixel. */
  @property({ type: Number }) bias: number | null = null;
  /** The method whose worked steps show first. */
  @property() algorithm: string | null = null;

  @state() private settings = Object.fromEntries(settingNames.map((name) => [name, ranges[name].start])) as Settings;
  @state() private layer: Layer = "result";
  @state() private picked: Place | undefined;

  protected readonly label = denoise.label;
  protected readonly panels = ["tools", "pictures", "settings", "results", "steps"];
  protected override readonly defaultDigits = 5;

  /** While a setting slides, Gibbs sampling and the worked steps wait: each takes longer than a frame. */
  private hurried = false;
  private readonly easel = new Easel(this, () => {
    this.unannounced = true;
  });

  private readonly solution: Computation<readonly [Image, Settings, hurried: boolean], Solution> = new Computation(
    this,
    {
      inputs: () =>
        this.easel.image && !this.easel.loading ? [this.easel.image, this.settings, this.hurried] : undefined,
      compute: (pgm, [image, settings, hurried], controls) => {
        const last = this.solution.value;
        return solve(
          pgm,
          [image, settings],
          hurried && last?.clean === image ? { gibbs: last.results.gibbs } : {},
          controls,
        );
      },
      done: (solution) => {
        this.picked ??= flippedNearCentre(solution);
        this.announceEdit(() => this.changeOf(solution));
      },
    },
  );

  private readonly working = new WorkingPanel(this, () => {
    const { value, current } = this.solution;
    return value && current && !this.hurried && this.shows("steps") ? [value, this.cursorIn(value.clean)] : undefined;
  });

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.hurried = this.sliding && (this.hurried || changed.has("settings"));
    if (changed.has("example") || changed.has("src")) {
      this.easel.start(pictureNames.find((name) => name === this.example) ?? pictureNames[0], this.src);
      this.picked = undefined;
    }
    for (const name of settingNames.filter((name) => changed.has(name))) {
      const given = this[name];
      this.settings = {
        ...this.settings,
        [name]: given !== null && isAllowed(name, given) ? given : ranges[name].start,
      };
    }
    if (changed.has("algorithm")) this.working.method = methods.find((name) => name === this.algorithm) ?? methods[0];
  }

  protected override checkAttributes(): unknown {
    const unknown = this.checkChoices({ example: pictureNames, algorithm: methods });
    const name = settingNames.find((name) => !isAllowed(name, this[name] ?? 0));
    if (unknown || !name) return unknown ?? super.checkAttributes();
    const { allowed } = ranges[name];
    if (name !== "seed") return this.outOfRange(name, this[name], allowed);
    return new Mistake("INVALID_INPUT", name, denoise.badSeed, [
      this.getAttribute(name) ?? String(this.seed),
      String(allowed[1]),
    ]);
  }

  private changeOf({ clean, settings: { noise, seed, ...weights } }: Solution) {
    return { model: weights, input: { image: { ...clean, pixels: [...clean.pixels] }, noise, seed } };
  }

  private cursorIn(image: Image): Place {
    return within(image, this.picked ?? { row: image.height >> 1, column: image.width >> 1 });
  }

  private pointing(image: Image): Pointing {
    const onMove = (to: Place) => {
      this.picked = to;
    };
    return { cursor: this.cursorIn(image), marked: this.shows("steps"), onMove };
  }

  protected override caption() {
    return this.easel.caption(this.look);
  }

  protected renderPanels() {
    const { look, easel } = this;
    const { value, stopped, error } = this.solution;
    if (!easel.image || easel.loading) return waiting(look);
    const stale = stopped || error ? "stale" : "";
    return dropZone(
      this.shows("tools") && !this.readonly ? easel.open : undefined,
      html`${this.renderInputs(easel.image, value)}
        ${error ? notice("error", describe(error, look.language)) : nothing}
        ${stopped ? notice("warning", look.say(denoise.stopped)) : nothing}
        ${value && this.shows("results") ? html`<div class="panel results stack ${stale} ${this.hurried ? "hurried" : ""}">${this.renderResults(value)}</div>` : nothing}
        ${
          value && this.shows("steps")
            ? html`<div class="panel working stack ${stale}">${this.working.render(look, value, this.pointing(value.clean))}</div>`
            : nothing
        }`,
    );
  }

  private renderInputs(image: Image, solution: Solution | undefined) {
    const { look, easel, settings } = this;
    const tools = this.shows("tools") && !this.readonly;
    const failure = easel.failure(look);
    if (!(tools || this.shows("pictures") || this.shows("settings"))) return failure;
    const onChange = (change: Partial<Settings>) => {
      this.settings = { ...this.settings, ...change };
      this.unannounced = true;
    };
    return html`<div class="panel inputs stack">
      ${tools ? easel.tools(look) : nothing}${failure}
      <div class="tiles">
        ${this.shows("pictures") ? this.renderPictures(image, solution, tools) : nothing}
        ${this.shows("settings") ? settingsPanel(look, { settings, matching: solution?.noisy.fidelity, onChange }) : nothing}
      </div>
    </div>`;
  }

  private renderPictures(image: Image, solution: Solution | undefined, drawable: boolean) {
    const { look } = this;
    const pointing = this.pointing(image);
    const brush = { marked: false, onStroke: this.easel.draw, keyboardLabel: look.say(denoise.drawKeys) };
    const [clean, noisy] = [cleanTile(look, image), solution && noisyTile(look, solution)];
    const status = drawable ? { text: look.say(denoise.drawHint), doubtful: false } : undefined;
    const { row, column } = pointing.cursor;
    const tone = look.say(toneAt(image, pointing.cursor) > 0 ? denoise.light : denoise.dark);
    return html`${tile({ ...clean, status }, drawable ? { ...pointing, ...brush } : pointing)}
      ${noisy ? tile(noisy, this.pointing(noisy.bitmap.image)) : html`<div></div>`}
      <span class="unseen" aria-live="polite">${look.say(denoise.cursor, row + 1, column + 1, tone)}</span>
      ${savedTiles(noisy ? [clean, noisy] : [clean], this.saving)}`;
  }

  private renderResults(solution: Solution) {
    const { look, layer } = this;
    const tiles = resultTiles(look, solution, layer);
    const onChoose = (chosen: Layer) => {
      this.layer = chosen;
    };
    const options = layers.map((name) => [name, look.say(denoise[name])] as const);
    return html`<div class="row">
        ${choice({ label: look.say(denoise.show), options, value: layer, onChoose })}
        <span class="hint">${look.say(denoise[`${layer}-hint`])}</span>
      </div>
      <div class="tiles">${tiles.map((result) => tile(result, this.pointing(solution.clean)))}</div>
      ${savedTiles(tiles, this.saving)}`;
  }

  protected override actions() {
    return progress(this.look, this.solution);
  }
}

/** A pixel whose working is worth seeing first. */
function flippedNearCentre({ clean, noisy }: Solution): Place | undefined {
  const centre = (clean.height >> 1) * clean.width + (clean.width >> 1);
  const i = clean.pixels.findIndex((tone, i) => i >= centre && tone !== noisy.pixels[i]);
  return i < 0 ? undefined : { row: Math.floor(i / clean.width), column: i % clean.width };
}
