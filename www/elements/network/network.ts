import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { Controls, Warning } from "../../../wasm/src/types.js";
import { network } from "../../messages/network.js";
import type { Engine } from "../base/engine.js";
import { keepFocus } from "../base/focus.js";
import { type Loaded, ModelElement } from "../base/model-element.js";
import { givens } from "./answers.js";
import { type InputAttribute, inputAttributes, isSame, readInput } from "./attributes.js";
import { viewNames } from "./graphs/views.js";
import { isDirected, type NetworkModel } from "./scene/draft.js";
import { withImpliedStates } from "./scene/implied-states.js";
import { type Scene, sceneOf, translated, withPositions } from "./scene/scene.js";
import { networkStyles } from "./styles.js";
import { Workbench } from "./workbench.js";
import { algorithms } from "./working-panel.js";

/** A Bayesian or Markov network to query, to look into and to edit. */
export class PgmNetwork extends ModelElement<NetworkModel> {
  static override styles = [ModelElement.styles, networkStyles];

  /** The evidence to start from, as a list: "xray=yes, smoke=no". */
  @property() evidence: string | null = null;
  /** The variables that are set by force, as a list of the same kind. */
  @property() intervene: string | null = null;
  /** The variable to start on or, for paths, the two. */
  @property() query: string | null = null;
  /** The variables to eliminate first. */
  @property() order: string | null = null;
  /** What the graph shows first. */
  @property() graph: string | null = null;
  /** The algorithm whose worked steps show first. */
  @property() algorithm: string | null = null;
  /** Starts with the editor open. */
  @property({ type: Boolean }) editing = false;

  protected readonly panels = [
    "file",
    "edit",
    "evidence",
    "intervene",
    "tabs",
    "graph",
    "beliefs",
    "gibbs",
    "table",
    "steps",
  ];
  protected readonly modelType = ["bayes-net", "markov-net"] as const;
  protected readonly defaultExample = "sprinkler";
  protected readonly inputProperty = inputAttributes;
  protected override readonly defaultDigits = 3;

  private readonly inputErrors = new Map<InputAttribute, unknown>();
  private readonly bench = new Workbench(this, {
    look: () => this.look,
    shows: (panel) => this.shows(panel),
    read: (...source) => this.parse(...source),
  });
  private readonly session = this.bench.session;

  constructor() {
    super();
    keepFocus(this);
  }

  protected get label() {
    return isDirected(this.session.scene.draft) ? network.label : network.markovLabel;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("algorithm"))
      this.bench.working.algorithm = algorithms.find((name) => name === this.algorithm) ?? algorithms[0];
    if (changed.has("graph")) this.bench.views.name = viewNames.find((name) => name === this.graph) ?? viewNames[0];
    if (changed.has("editing")) this.bench.openEditor(this.editing);
    // Opening a file, starting anew, and undoing either, all show another network.
    const { origin } = this.session.scene;
    if (this.loaded && this.loaded !== origin) this.arrive(origin);
  }

  protected override updated(): void {
    const { session, answers } = this.bench;
    if (!session.unannounced || !answers.question) return;
    session.unannounced = false;
    this.announce({
      model: withPositions(answers.question.model, session.scene.positions),
      input: givens(answers.question),
    });
  }

  protected override checkAttributes(): unknown {
    return (
      this.checkChoices({ algorithm: algorithms, graph: viewNames }) ??
      [...this.inputErrors.values()].find(Boolean) ??
      super.checkAttributes()
    );
  }

  protected override async parse(
    pgm: Engine,
    source: string | ArrayBuffer,
    options: Controls & { encoding?: string },
    onWarnings?: (warnings: Warning[]) => void,
  ) {
    return withImpliedStates(pgm, await super.parse(pgm, source, options, onWarnings), { signal: options.signal });
  }

  protected start(model: NetworkModel): void {
    const origin = this.loaded as Loaded<NetworkModel>;
    this.bench.files.open(undefined);
    this.session.start(this.withInput(sceneOf(origin, model), inputAttributes));
    this.arrive(origin);
  }

  /** An author's new input takes nothing from a reader who has done something: Undo goes back to that. */
  protected startInput(changed?: PropertyValues): void {
    if (!this.loaded) return;
    const { session } = this;
    const before = session.scene;
    const scene = this.withInput(
      before,
      inputAttributes.filter((name) => changed?.has(name)),
    );
    if (isSame(scene.evidence, before.evidence) && isSame(scene.intervene, before.intervene))
      session.amend({ selected: scene.selected, ends: scene.ends, order: scene.order });
    else if (session.canUndo) session.commit(scene);
    else session.start(scene);
    session.unannounced = false;
    this.requestUpdate();
  }

  protected override languageChanged(): void {
    this.session.rewrite((scene) => translated(scene, this.language));
  }

  protected renderModel() {
    return this.bench.render(this.look);
  }

  private withInput(scene: Scene, attributes: readonly InputAttribute[]): Scene {
    const read = attributes.map((attribute) => {
      const { changes, error } = readInput(scene, attribute, this[attribute] ?? "", this.language);
      this.inputErrors.set(attribute, error);
      return changes;
    });
    return Object.assign({}, scene, ...read);
  }

  private arrive(origin: Loaded<NetworkModel>): void {
    this.loaded = origin;
    this.source.error = undefined;
    this.bench.reset();
  }
}
