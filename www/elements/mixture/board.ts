import { html, nothing } from "lit";
import type { Controls } from "../../../wasm/src/types.js";
import { mixture } from "../../messages/mixture.js";
import { button, choice } from "../../views/controls.js";
import { type OpenedFile, openButton, openFailure } from "../../views/file-picker.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { Computation, type ComputationHost } from "../base/computation.js";
import type { Engine } from "../base/engine.js";
import { describeWithPlace } from "../base/problems.js";
import { documentParsed, fetchSource } from "../base/source.js";
import { drawExample, type ExampleName, exampleNames, type Points, project, type Row, readPoints } from "./points.js";

/** The first of these that is there gives the points. */
interface Origin {
  opened?: OpenedFile;
  src?: string | null;
  /** The element whose child script may hold a table. */
  parent?: Element;
  example?: ExampleName;
}

async function load(pgm: Engine, [{ opened, src, parent, example }]: readonly [Origin], controls: Controls) {
  if (opened) {
    const { file, encoding } = opened;
    return { ...(await readPoints(pgm, await file.arrayBuffer(), { encoding, ...controls })), fileName: file.name };
  }
  if (src) return readPoints(pgm, await fetchSource(src, controls.signal), controls);
  await documentParsed();
  const script = parent?.querySelector(':scope > script[type="text/csv"]');
  return script ? readPoints(pgm, script.textContent ?? "", controls) : drawExample(pgm, example ?? "blobs", controls);
}

export interface BoardListener {
  /** New points have been loaded. */
  onLoad(points: Points, byReader: boolean): void;
  onEdit(): void;
}

/** The points on show, and the reader's ways of changing them. */
export class Board {
  points: Points | undefined;
  /** The one or two columns that are plotted and fitted, and the points in them. */
  axes: number[] = [];
  rows: Row[] = [];

  private origin: Origin = {};
  private earlier: Points[] = [];
  private readonly source: Computation<readonly [Origin], Points>;

  constructor(
    private readonly host: ComputationHost,
    private readonly listener: BoardListener,
  ) {
    this.source = new Computation(host, {
      inputs: () => [this.origin],
      compute: load,
      done: (points) => {
        this.earlier = [];
        this.show(points, [...points.columns.keys()].slice(0, 2));
        listener.onLoad(points, !this.origin.parent);
      },
    });
  }

  get names(): string[] {
    return this.axes.map((j) => this.points?.columns[j] ?? "");
  }

  /** The points, while they are those that the author gave. */
  get authored(): Points | undefined {
    return this.origin.parent && this.source.current ? this.points : undefined;
  }

  get failed(): boolean {
    return this.source.error !== undefined;
  }

  readonly start = (origin: Origin) => {
    this.origin = origin;
    this.host.requestUpdate();
  };

  readonly open = (opened: OpenedFile) => this.start({ opened });

  readonly add = (point: number[]) => {
    const { columns = [], rows = [] } = this.points ?? {};
    this.edit([...rows, columns.map((_, j) => point[this.axes.indexOf(j)] ?? null)]);
  };

  show(points: Points, axes: number[]): void {
    [this.points, this.axes, this.rows] = [points, axes, project(points, axes)];
    this.host.requestUpdate();
  }

  private change(points: Points | undefined, axes = this.axes): void {
    if (points) this.show(points, axes);
    this.listener.onEdit();
  }

  private edit(rows: Row[]): void {
    if (!this.points) return;
    this.earlier.push(this.points);
    this.change({ ...this.points, rows });
  }

  private picker(look: Look) {
    return {
      hint: look.say(mixture.fileHint),
      opened: this.origin.opened,
      error: this.source.error,
      onOpen: this.open,
    };
  }

  failure(look: Look) {
    const { error } = this.source;
    if (this.origin.opened) return openFailure(look, this.picker(look));
    return error ? notice("error", describeWithPlace(error, look.language)) : nothing;
  }

  tools(look: Look) {
    const { columns = [], example } = this.points ?? {};
    const examples = exampleNames.map((name) => [name, look.say(mixture[name])] as const);
    const axis = (words: typeof mixture.across, place: number) =>
      choice({
        label: look.say(words),
        options: [...columns.entries()],
        value: this.axes[place],
        // Choosing the other axis's column swaps the two.
        onChoose: (j) =>
          this.change(this.points, this.axes[1 - place] === j ? this.axes.toReversed() : this.axes.with(place, j)),
      });
    return html`<div class="row controls">
      ${choice<ExampleName | undefined>({
        label: look.say(mixture.points),
        options: example ? examples : [[undefined, look.say(mixture.ownPoints)], ...examples],
        value: example,
        onChoose: (example) => example && this.start({ example }),
      })}
      ${columns.length > 2 ? [mixture.across, mixture.up].map(axis) : nothing}
      <div class="row">${openButton(look, this.picker(look))}</div>
    </div>`;
  }

  /** What a click does, for a keyboard too. */
  editor(look: Look) {
    const submit = (event: Event) => {
      event.preventDefault();
      const fields = [...(event.currentTarget as Element).querySelectorAll("input")];
      this.add(fields.map((field) => field.valueAsNumber));
    };
    const undo = () => this.change(this.earlier.pop());
    const field = (name: string) =>
      html`<input type="number" step="any" required aria-label=${name} placeholder=${name}>`;
    return html`<form class="row" @submit=${submit}>
      <span class="hint">${look.say(mixture.addHint)}</span>
      <span class="row">${this.names.map(field)}<button class="button">${look.say(mixture.add)}</button></span>
      <span class="push">
        ${button({ label: look.say(mixture.undo), kind: "quiet", disabled: this.earlier.length === 0, onClick: undo })}
        ${button({ label: look.say(mixture.clear), kind: "quiet", disabled: this.rows.length === 0, onClick: () => this.edit([]) })}
      </span>
    </form>`;
  }
}
