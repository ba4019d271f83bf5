import type { Mark } from "../../../wasm/src/types.js";
import { isBlank, type Marks } from "../../exercises/mark.js";

/** By the ids of cells. A name is kept as the trace has it, so nothing here depends on the language. */
export type Typed = Readonly<Record<string, string | readonly string[]>>;

export const sameAnswer = (a: Typed[string] = "", b: Typed[string] = "") => JSON.stringify(a) === JSON.stringify(b);

export const sameAnswers = (a: Typed, b: Typed) => Object.keys({ ...a, ...b }).every((id) => sameAnswer(a[id], b[id]));

/** A reader's work on one problem. */
export class Attempt {
  typed: Typed = {};
  /** What was typed when Check was last pressed. It is a new object for each press. */
  submitted: Typed | undefined;
  /** Answers that are marked because they were restored, and not because Check was pressed. */
  private restored: Typed | undefined;
  /** The last marks, and the answers that they are of. */
  marked: { answers: Typed; marks: Marks } | undefined;
  /** The cells that have been edited since those marks. */
  readonly edited = new Set<string>();
  /** Whether some answer has been read and marked. */
  tried = false;

  showsIdea = false;
  /** What was typed when the second hint was last asked for. */
  stuckAt: Typed | undefined;
  /** The cell that the second hint is beside. */
  hinted: string | undefined;
  showsSolution = false;

  get isEmpty(): boolean {
    return Object.values(this.typed).every(isBlank);
  }

  type(id: string, answer: string | readonly string[]): void {
    this.typed = { ...this.typed, [id]: answer };
    this.edited.add(id);
  }

  /** Replaces what is typed. Answers that had been checked are marked again. */
  restore(answers: Typed, checked: boolean): void {
    for (const id of Object.keys({ ...this.typed, ...answers })) {
      if (!sameAnswer(this.typed[id], answers[id])) this.type(id, answers[id] ?? "");
    }
    if (Object.keys(answers).length === 0) {
      this.submitted = undefined;
      this.marked = undefined;
    } else if (checked && !(this.submitted && sameAnswers(this.submitted, answers))) {
      this.restored = { ...this.typed };
      this.submitted = this.restored;
    }
  }

  /** Returns whether the reader has just asked for these marks: they are not restored, nor the last in another language. */
  record(answers: Typed, marks: Marks): boolean {
    const isNew = this.marked?.answers !== answers;
    this.marked = { answers, marks };
    this.tried ||= Object.values(marks.verdicts).some(({ verdict }) => verdict !== "unreadable");
    if (!isNew) return false;
    for (const id of this.edited) if (this.typed[id] === answers[id]) this.edited.delete(id);
    return answers !== this.restored;
  }

  markOf(id: string): Mark | undefined {
    return this.edited.has(id) ? undefined : this.marked?.marks.verdicts[id];
  }
}
