import type { Request } from "./wire/message.js";

/** Somewhere that a model has been compiled. */
export interface Holder {
  forget(id: number): void;
}

/** What outlives a handle long enough to free it. */
interface Claim {
  id: number;
  holders: Set<Holder>;
}

function release({ id, holders }: Claim): void {
  for (const holder of holders) holder.forget(id);
  holders.clear();
}

// A Cloudflare Worker with an older compatibility date has no registry. There, only dispose() frees a handle.
const collected = typeof FinalizationRegistry === "undefined" ? undefined : new FinalizationRegistry(release);
let lastId = 0;

/**
 * A compiled model. It keeps the request that compiled it, so that any instance of the engine can compile it again:
 * a worker's, or one that replaces an instance that died.
 */
export class Handle {
  readonly id = ++lastId;
  readonly holders = new Set<Holder>();
  /** Gone once the handle is disposed. */
  request: Request | undefined;

  constructor(
    readonly type: string,
    readonly meta: unknown,
  ) {
    collected?.register(this, { id: this.id, holders: this.holders }, this);
  }

  dispose(): void {
    collected?.unregister(this);
    this.request = undefined;
    release(this);
  }

  // Node 20 has the symbol before it has `using`. Where neither exists, this is the key that compilers fall back on.
  [Symbol.dispose ?? Symbol.for("Symbol.dispose")](): void {
    this.dispose();
  }
}
