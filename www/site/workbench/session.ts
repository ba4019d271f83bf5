/** What the reader has typed, and what the engine makes of it. */
import { formFor, type OperationDescription, takesModel } from "../../../wasm/src/description.js";
import { PgmError } from "../../../wasm/src/errors.js";
import { Fault } from "../../../wasm/src/fault.js";
import { descriptions } from "../../../wasm/src/generated/descriptions.js";
import { readText } from "../../../wasm/src/host/text.js";
import { joinPairs } from "../../../wasm/src/text/lists.js";
import { literal } from "../../../wasm/src/text/literal.js";
import type { Model } from "../../../wasm/src/types.js";
import { Computation, type ComputationHost } from "../../elements/base/computation.js";
import type { PgmChangeDetail } from "../../elements/base/element.js";
import { Mistake, unknownChoice } from "../../elements/base/problems.js";
import { workbench as words } from "../../messages/workbench.js";
import type { OpenedFile } from "../../views/file-picker.js";
import { type Call, readCall, run } from "./call.js";
import type { State } from "./link.js";
import { type Fields, samplesFor } from "./samples.js";

/** These mean the same to every operation that has them, and so are carried from one to the next. */
const SHARED = ["observations", "evidence", "intervene", "explain"];
/** A field holds text, which a browser cannot edit at the engine's limit of 64 MiB. */
const MOST_BYTES = 8 * 2 ** 20;

const named = (name: string) => descriptions.find((operation) => operation.name === name);

export class Session {
  text = "";
  operation = descriptions[0];
  /** The model that the picture starts from. */
  pictured: Model | undefined;
  /** The work that the last opening replaced. */
  replaced: State | undefined;
  file: { field: string; opened: OpenedFile; error: unknown } | undefined;
  /** The last call that could be read from the fields. It outlives the engine's refusal. */
  call: Call | undefined;

  private typed: Record<string, Fields> = {};
  private drawnText: string | undefined;
  private drawnEvidence = "";
  private opening = false;

  readonly parsed;
  readonly samples;
  readonly outcome;

  constructor(private readonly host: ComputationHost) {
    this.parsed = new Computation(host, {
      inputs: () => [this.text],
      compute: (pgm, [text], controls) => pgm.parseModel(text, controls),
      done: ({ model }) => this.adopt(model),
    });
    this.samples = new Computation(host, {
      inputs: () => this.form && [this.operation.name, this.form, this.model],
      compute: (pgm, inputs) => samplesFor(pgm, ...inputs),
    });
    this.outcome = new Computation(host, {
      inputs: () =>
        this.form && this.samples.current ? [this.form, this.model, JSON.stringify(this.fields)] : undefined,
      compute: async (pgm, [form, model, fields], controls) => {
        this.call = undefined;
        const call = await readCall(pgm, this.operation.name, form, JSON.parse(fields), model);
        this.call = call;
        return { model, result: await run(pgm, call, controls) };
      },
    });
  }

  /** The model that the operation is given. */
  get model(): Model | undefined {
    return takesModel(this.operation) && !this.parsed.error ? this.parsed.value?.model : undefined;
  }

  get form() {
    return formFor(this.operation, this.model);
  }

  get fields(): Fields {
    return { ...this.samples.value, ...this.typed[this.operation.name] };
  }

  /** It holds the samples too, so that a link does not change with them. */
  get state(): State {
    return { model: this.text, operation: this.operation.name, fields: this.fields };
  }

  restore({ model, operation, fields }: State): void {
    const found = named(operation);
    if (!found)
      throw unknownChoice(
        "operation",
        operation,
        descriptions.map(({ name }) => name),
      );
    this.replaced = this.text ? this.state : undefined;
    [this.text, this.operation, this.typed, this.drawnText] = [model, found, { [operation]: fields }, undefined];
    this.host.requestUpdate();
  }

  /** Starts on another model. Fields that named the old one's states would no longer fit. */
  open(text: string): void {
    this.replaced = this.text ? this.state : undefined;
    this.typed = Object.fromEntries(
      Object.entries(this.typed).filter(([name]) => !takesModel(named(name) as OperationDescription)),
    );
    this.opening = text !== this.text;
    this.type(text);
  }

  type(text: string): void {
    [this.text, this.file, this.drawnText] = [text, undefined, undefined];
    this.host.requestUpdate();
  }

  /** Hears the picture. A state that is clicked there is evidence here too. */
  draw({ model, input }: PgmChangeDetail): void {
    this.type(literal(model, "json"));
    this.drawnText = this.text;
    const evidence = joinPairs(Object(input).evidence ?? {});
    if (evidence !== this.drawnEvidence) this.edit("evidence", evidence);
    this.drawnEvidence = evidence;
  }

  /** A picture that was hidden starts again from the model as it is now. */
  repicture(): void {
    [this.pictured, this.drawnEvidence] = [this.parsed.value?.model, ""];
  }

  choose(name: string): void {
    const next = named(name) as OperationDescription;
    const typed = this.typed[this.operation.name] ?? {};
    const shared = takesModel(next) && takesModel(this.operation) ? SHARED.filter((field) => field in typed) : [];
    this.typed[name] = { ...this.typed[name], ...Object.fromEntries(shared.map((field) => [field, typed[field]])) };
    this.operation = next;
    this.host.requestUpdate();
  }

  edit(field: string, text: string): void {
    const { name } = this.operation;
    this.typed[name] = { ...this.typed[name], [field]: text };
    this.host.requestUpdate();
  }

  /** Reads a file into a field, or into the model. */
  async openFile(field: string, opened: OpenedFile): Promise<void> {
    let error: unknown;
    try {
      const { file, encoding } = opened;
      if (file.size > MOST_BYTES) throw new Mistake("TOO_LARGE", "", words.largeFile, [String(MOST_BYTES / 2 ** 20)]);
      const text = readText(await file.arrayBuffer(), { encoding });
      if (field === "model") this.open(text);
      else this.edit(field, text);
    } catch (failure) {
      error = failure instanceof Fault ? new PgmError(failure, "en") : failure;
    }
    this.file = { field, opened, error };
    this.host.requestUpdate();
  }

  private adopt(model: Model): void {
    if (this.text !== this.drawnText) this.repicture();
    const suits = (operation: OperationDescription) => takesModel(operation) && formFor(operation, model);
    if (this.opening && !suits(this.operation)) this.operation = descriptions.find(suits) as OperationDescription;
    this.opening = false;
  }
}
