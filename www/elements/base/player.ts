import type { ReactiveController, ReactiveControllerHost } from "lit";

const STEP_MS = 600;

/** The position in a run of steps, which can advance by itself. */
export class Player implements ReactiveController {
  position = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly stepMs = STEP_MS,
  ) {
    host.addController(this);
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  readonly moveTo = (position: number) => {
    this.pause();
    this.position = position;
  };

  /** Plays up to the last of so many steps, from the first if it is already there. */
  play(count: number): void {
    this.moveTo(this.position >= count - 1 ? 0 : this.position);
    this.timer = setInterval(() => {
      if (++this.position >= count - 1) this.pause();
      this.host.requestUpdate();
    }, this.stepMs);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.pause();
  }
}
