import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { takesModel } from "../../../wasm/src/description.js";
import { literal } from "../../../wasm/src/text/literal.js";
import type { ComputationHost } from "../../elements/base/computation.js";
import { describeWarning, describeWithPlace, pathOf } from "../../elements/base/problems.js";
import { download } from "../../elements/base/save-svg.js";
import { common } from "../../messages/common.js";
import type { Words } from "../../messages/words.js";
import { workbench as words } from "../../messages/workbench.js";
import { button, progress } from "../../views/controls.js";
import { notice } from "../../views/notice.js";
import { tabStyles } from "../../views/tabs.js";
import { workedSteps, workedStepsStyles } from "../../views/worked-steps.js";
import { CourseElement } from "../progress/course-element.js";
import { FieldMistake } from "./call.js";
import { formStyles, operationForm } from "./form.js";
import { readHash, writeHash } from "./link.js";
import { type ModelPanel, modelPanel, modelStyles } from "./model-panel.js";
import { offerOf, offers, textOf } from "./models.js";
import { operationMenu } from "./operation-menu.js";
import { resultStyles, resultTables } from "./result.js";
import { Session } from "./session.js";
import { sharingPanel, type Takeaway } from "./sharing.js";

const styles = css`
  .frame { gap: 32px; }
  h2 { font: 600 1.45em / 1.25 var(--text); }
  textarea, pre, code { font-family: ui-monospace, Menlo, Consolas, monospace; }
  textarea, pre { width: 100%; font-size: 0.9em; resize: vertical; }
  pre { max-height: 24em; margin: 0; padding: 10px 14px; border-radius: 6px; background: var(--wash); }
  #operation { width: min(34em, 100%); min-height: 36px; }
  .choice select { min-height: 36px; max-width: 15em; }
`;

/** Safari refuses a page that rewrites its address over three times a second. */
const ADDRESS_DELAY_MS = 400;

/** Runs any operation on any model. The page's address keeps the work. */
export class CourseWorkbench extends CourseElement implements ComputationHost {
  static override styles = [
    CourseElement.styles,
    tabStyles,
    workedStepsStyles,
    modelStyles,
    formStyles,
    resultStyles,
    styles,
  ];

  readonly seen = true;
  readonly sliding = false;
  readonly computations = new Set<{ readonly pending: boolean }>();

  @state() private view: ModelPanel["view"] = "picture";
  @state() private takeaway: Takeaway = "link";
  @state() private copying: Words | undefined;
  @state() private position = 0;
  @state() private linkError: unknown;
  private readonly session = new Session(this);
  private written: { state: string; hash: string | undefined } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.followAddress();
    if (!this.session.text) this.session.open(textOf(offers[0], this.look.language));
    addEventListener("hashchange", () => this.followAddress());
  }

  /** Each error is shown beside its cause. */
  report(): void {}

  private followAddress(): void {
    try {
      const work = readHash(location.hash);
      if (work) this.session.restore(work);
      this.linkError = undefined;
    } catch (error) {
      this.linkError = error;
    }
  }

  private get hash(): string | undefined {
    const state = JSON.stringify(this.session.state);
    if (this.written?.state !== state) this.written = { state, hash: writeHash(this.session.state) };
    return this.written.hash;
  }

  /** A link that could not be opened stays in the address until the reader dismisses it. */
  protected override updated(): void {
    clearTimeout(this.timer);
    if (this.linkError) return;
    this.timer = setTimeout(() => history.replaceState(history.state, "", this.hash ?? "#"), ADDRESS_DELAY_MS);
  }

  private modelSection() {
    const { look, session, view } = this;
    const { parsed, replaced } = session;
    const file = session.file?.field === "model" ? session.file : undefined;
    return modelPanel(look, {
      text: session.text,
      pictured: session.pictured,
      warnings: parsed.value?.warnings ?? [],
      error: parsed.error,
      view: parsed.error ? "text" : view,
      file: { opened: file?.opened, error: file?.error, onOpen: (opened) => session.openFile("model", opened) },
      onBack: replaced && (() => session.restore(replaced)),
      onOpen: (text) => session.open(text),
      onType: (text) => {
        this.view = "text";
        session.type(text);
      },
      onDraw: (change) => session.draw(change),
      onView: (chosen) => {
        if (chosen !== view) session.repicture();
        this.view = chosen;
      },
    });
  }

  private inputs() {
    const { look, session } = this;
    const { form, operation, outcome, samples } = session;
    if (form) {
      const { error } = outcome;
      const invalid = error instanceof FieldMistake ? error.field : /^(?:options\.)?(\w+)/.exec(pathOf(error))?.[1];
      const { model, fields, file } = session;
      const [onEdit, onOpen] = [session.edit.bind(session), session.openFile.bind(session)];
      return operationForm(
        look,
        { form, model, fields, invalid, file, onEdit, onOpen },
        Object.keys(samples.value ?? {}),
      );
    }
    if (!session.model) return nothing;
    const types = operation.forms.flatMap(({ models }) => models);
    const open = button({
      label: look.say(words.openExample),
      onClick: () => session.open(textOf(offerOf(types), look.language)),
    });
    return notice("warning", html`${look.say(words.otherType, operation.name, types.join(", "))}${open}`);
  }

  private result() {
    const { look, session } = this;
    const { error, value, stopped } = session.outcome;
    if (!session.form)
      return html`<p class="hint">${look.say(session.parsed.pending ? common.loading : words.noResult)}</p>`;
    if (error instanceof FieldMistake)
      return notice("error", look.say(common.placed, error.field, describeWithPlace(error.cause, look.language)));
    if (error) return notice("error", describeWithPlace(error, look.language));
    if (stopped || !value) return html`<p class="hint">${look.say(stopped ? words.stopped : common.loading)}</p>`;
    const { result, model } = value;
    const learned = result.model && literal(result.model, "json");
    const text = result.text ?? learned;
    const save = () => download("result.json", "application/json", literal(result, "json"));
    return html`<div class="stack result ${session.outcome.current ? "" : "stale"}">
      ${result.warnings.map((warning) => notice("warning", describeWarning(warning, look.language)))}
      ${guard([value], () => resultTables(look, result, model))}
      ${text ? html`<pre class="scroll" tabindex="0">${text}</pre>` : nothing}
      ${result.trace ? workedSteps(look, { trace: result.trace, position: this.position, onMove: (position) => (this.position = position) }) : nothing}
      <div class="row">
        ${learned ? button({ label: look.say(words.useModel), kind: "main", onClick: () => session.open(learned) }) : nothing}
        ${button({ label: look.say(words.saveResult), icon: "download", onClick: save })}
      </div>
    </div>`;
  }

  protected override render() {
    const { look, session, hash, linkError } = this;
    const section = (title: Words, content: unknown, aside: unknown = nothing) =>
      html`<section class="stack"><div class="row"><h2>${look.say(title)}</h2>${aside}</div>${content}</section>`;
    const unused = takesModel(session.operation) ? nothing : html`<p class="hint">${look.say(words.modelUnused)}</p>`;
    const menu = operationMenu(look, session.operation.name, session.parsed.value?.model, (name) => {
      this.position = 0;
      session.choose(name);
    });
    const sharing = sharingPanel(look, {
      selected: this.takeaway,
      link: hash ? new URL(hash, location.href) : undefined,
      call: session.form && session.call,
      copying: this.copying,
      onSelect: (selected) => ([this.takeaway, this.copying] = [selected, undefined]),
      onCopied: (outcome) => (this.copying = outcome),
    });
    const dismiss = button({ label: look.say(words.dismiss), onClick: () => (this.linkError = undefined) });
    return html`<div class="frame stack" aria-busy=${[...this.computations].some(({ pending }) => pending)}>
      ${linkError ? notice("error", html`${describeWithPlace(linkError, look.language)}${dismiss}`) : nothing}
      ${section(words.model, this.modelSection())}
      ${section(words.operation, [menu, unused, this.inputs()])}
      ${section(words.result, this.result(), progress(look, session.outcome))}
      ${section(words.share, sharing)}
    </div>`;
  }
}
