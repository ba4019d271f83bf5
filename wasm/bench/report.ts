import type { Runner } from "./suite.js";

export interface Race {
  work: string;
  ours: Runner;
  /** The fastest of these is the one reported. */
  peers: Runner[];
  /** The ratio that we aim for: the peer's time over ours. */
  target: number;
  /** The largest difference allowed between the answers, relative to max(1, |answer|). */
  tolerance?: number;
  /** The exact answer, to compare ours with where both sides only estimate. */
  exact?: number[];
  /** How many calls one run makes. */
  calls?: number;
}

const WARM_UP_MS = 400;
const ROUND_MS = 1500;
const [LEAST_ROUNDS, MOST_ROUNDS] = [3, 15];

export const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Returns each runner's median time. They take turns, so that a noisy spell on the machine falls on all alike. */
export async function measure(runners: Runner[]): Promise<number[]> {
  for (const runner of runners) {
    for (let spent = 0; spent < WARM_UP_MS; ) spent += await runner.time();
  }
  const times = runners.map((): number[] => []);
  for (let round = 0, spent = 0; round < LEAST_ROUNDS || (round < MOST_ROUNDS && spent < ROUND_MS); round++) {
    for (const [i, runner] of runners.entries()) {
      times[i].push(await runner.time());
      spent += times[i][round];
    }
  }
  return times.map(median);
}

function difference(ours: number[], theirs: number[]): number {
  if (ours.length === 0 || ours.length !== theirs.length) return Number.POSITIVE_INFINITY;
  return ours.reduce((most, x, i) => Math.max(most, Math.abs(x - theirs[i]) / Math.max(1, Math.abs(x))), 0);
}

export const figure = (x: number) => String(Number(x.toPrecision(3)));

/** Prints Markdown tables as the results come in. */
export class Report {
  private readonly missed: string[] = [];
  private readonly disagreed: string[] = [];
  private columns = "";

  async race({ work, ours, peers, target, tolerance = 1e-9, exact, calls = 1 }: Race): Promise<void> {
    const [time, ...peerTimes] = await measure([ours, ...peers]);
    const peerTime = Math.min(...peerTimes);
    const peer = peers[peerTimes.indexOf(peerTime)];
    const gap = difference(await ours.answer(), exact ?? (await peer.answer()));
    const ratio = peerTime / time;
    if (!(gap <= tolerance)) this.disagreed.push(work);
    if (ratio < target) this.missed.push(work);
    this.row({
      Work: work,
      Peer: peer.name,
      "Peer, ms": figure(peerTime / calls),
      "Ours, ms": figure(time / calls),
      Ratio: `${ratio.toFixed(1)}${ratio < target ? " (short)" : ""}`,
      Target: String(target),
      "Answers differ by": gap === 0 ? "0" : gap.toExponential(0),
    });
  }

  /** Reports a figure that has a ceiling rather than a peer. */
  budget(work: string, measured: number, limit: number, unit: string): void {
    if (!(measured <= limit)) this.missed.push(work);
    const over = measured <= limit ? "" : " (over)";
    this.row({ Budget: work, Measured: `${figure(measured)} ${unit}${over}`, Limit: `${limit} ${unit}` });
  }

  /** Sums up, and returns whether all the answers agreed. A missed target is reported, but is no failure. */
  close(): boolean {
    console.log(`\nShort of the target: ${this.missed.join("; ") || "none"}`);
    console.log(`Answers that disagree: ${this.disagreed.join("; ") || "none"}`);
    return this.disagreed.length === 0;
  }

  /** Prints a figure that has neither a peer nor a ceiling. */
  row(cells: Record<string, string>): void {
    const line = (texts: string[]) => `| ${texts.join(" | ")} |`;
    const columns = line(Object.keys(cells));
    if (columns !== this.columns) console.log(`\n${columns}\n|${"---|".repeat(Object.keys(cells).length)}`);
    this.columns = columns;
    console.log(line(Object.values(cells)));
  }
}
