import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { Controls, Model, Warning } from "../../../wasm/src/types.js";
import { type Example, localModel, localName } from "../../examples/example.js";
import { examples } from "../../examples/index.js";
import { notice, waiting } from "../../views/notice.js";
import { Computation } from "./computation.js";
import { type PgmChangeDetail, PgmElement } from "./element.js";
import type { Engine } from "./engine.js";
import { describeWithPlace, fault, unknownChoice } from "./problems.js";
import { documentParsed, fetchSource } from "./source.js";

export interface Loaded<M> {
  model: M;
  /** Present if the model is one of ours, which has names in both languages. */
  example?: Example;
  /** The name of the file that it came from. */
  fileName?: string;
}

/** An element that shows one model: from `model`, `src`, a child JSON script or `example`, the first that is given. */
export abstract class ModelElement<M extends Model> extends PgmElement {
  /** The name of a built-in model. */
  @property() example: string | null = null;
  /** The address of a model file. */
  @property() src: string | null = null;
  /** A model as plain data. */
  @property({ attribute: false }) model: M | null = null;

  /** The checked model, as it was loaded. */
  @state() protected loaded: Loaded<M> | undefined;

  protected abstract readonly modelType: M["type"] | readonly M["type"][];
  protected abstract readonly defaultExample: string;
  /** The property that holds the author's input, such as "evidence", or several. */
  protected abstract readonly inputProperty: string | readonly string[];

  @state() private given: M | null = null;
  private announced: unknown;
  protected readonly source = new Computation(this, {
    inputs: () => [this.given, this.src, this.example],
    compute: (pgm, inputs, controls) => this.load(pgm, inputs, controls),
    done: (loaded) => this.adopt(loaded),
  });

  /** Starts afresh from a model, whose names are in the reader's language. */
  protected abstract start(model: M): void;

  /** Starts afresh from the author's input, on the model that is already there. */
  protected abstract startInput(changed?: PropertyValues): void;

  protected abstract renderModel(): unknown;

  protected adopt(loaded: Loaded<M>): void {
    this.loaded = loaded;
    this.source.error = undefined;
    this.start(loaded.example ? localModel(loaded.example, loaded.model, this.language) : loaded.model);
  }

  /** A name of the example, given in any language, in the reader's. Other names are returned as they are. */
  protected readonly localised = (name: string): string => localName(this.loaded?.example, name, this.language);

  /** Reads a file's text or bytes, and checks that it holds this element's kind of model. */
  protected async parse(
    pgm: Engine,
    source: string | ArrayBuffer,
    options: Controls & { encoding?: string },
    onWarnings?: (warnings: Warning[]) => void,
  ): Promise<M> {
    const { model, warnings } = await pgm.parseModel(source, options);
    onWarnings?.(warnings);
    if (this.accepted.includes(model.type)) return model as M;
    throw fault("INVALID_MODEL", "wrong-model", { found: model.type, accepted: this.accepted }, "");
  }

  private get accepted(): string[] {
    return [this.modelType].flat() as string[];
  }

  /** The model is copied, so that a listener cannot change the element's own. */
  protected override announce({ model, input }: PgmChangeDetail): void {
    const detail = structuredClone({ model, input });
    this.announced = detail.model;
    super.announce(detail);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // A framework may hand back the model of the last event, which must not wipe what the reader is typing.
    if (changed.has("model") && this.model !== this.announced) this.given = this.model;
    // An input that comes with a new model waits for it, and is never tried on the old one.
    const reloading = this.source.pending || ["given", "src", "example"].some((name) => changed.has(name));
    if ([this.inputProperty].flat().some((name) => changed.has(name)) && !reloading) this.startInput(changed);
  }

  protected override renderPanels() {
    const { error } = this.source;
    const failure = error ? notice("error", describeWithPlace(error, this.language)) : nothing;
    const placeholder = error ? nothing : waiting(this.look);
    return html`${failure}${this.loaded ? this.renderModel() : placeholder}`;
  }

  protected override caption() {
    const { example, fileName } = this.loaded ?? {};
    if (!example) return fileName ?? nothing;
    return html`<b>${this.look.say(example.title)}</b> ${this.look.say(example.credit)}`;
  }

  private async load(
    pgm: Engine,
    [given, src, name]: readonly [M | null, string | null, string | null],
    controls: Controls,
  ): Promise<Loaded<M>> {
    if (given) return { model: await this.parse(pgm, JSON.stringify(given), controls) };
    if (src) return { model: await this.parse(pgm, await fetchSource(src, controls.signal), controls) };
    await documentParsed();
    const script = this.querySelector(':scope > script[type="application/json"]');
    if (script) return { model: await this.parse(pgm, script.textContent ?? "", controls) };

    const suitable = Object.keys(examples).filter((key) => this.accepted.includes(examples[key].model.type));
    const chosen = name || this.defaultExample;
    if (!suitable.includes(chosen)) throw unknownChoice("example", chosen, suitable);
    return { model: examples[chosen].model as M, example: examples[chosen] };
  }
}
