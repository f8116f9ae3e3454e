import { SignalboxError } from "../../runtime/errors.js";
import type { Document } from "../../store/document.js";
import type { Store } from "../../store/store.js";
import { Projection, reduce, type Event } from "../model/reduce.js";
import { trainDocument, type Context, type TrainState } from "../model/state.js";
import type { Meters } from "./meter.js";

/** A train's state while it runs. Events collect in it, and only what was saved survives a crash. */
export class StateStore {
  readonly #document: Document<TrainState>;
  #state: TrainState;
  #saved = "";

  constructor(
    private readonly store: Store,
    private readonly meters: Meters,
    private readonly context: () => Context,
    private readonly listener: { noteEvent(event: Event): void },
  ) {
    this.#document = trainDocument(context().base);
    this.#state = this.#document.empty;
  }

  get state(): TrainState {
    return this.#state;
  }

  record(...events: Event[]): void {
    this.#state = reduce(this.#state, events, this.context());
    for (const event of events) this.listener.noteEvent(event);
  }

  project(): Projection {
    return new Projection(this.#state, this.context());
  }

  /** Discards whatever was not saved. */
  async load(): Promise<void> {
    this.#state = await this.store.read(this.#document);
    this.meters.pushes.carryOn(this.#state.pushesPaidAt);
    this.meters.writes.carryOn(this.#state.writesPaidAt);
    this.#saved = worthSaving(this.#state);
  }

  /** The lock allows one writer. The revision stops one that has lost the lock and does not know it yet. */
  async save(): Promise<void> {
    if (worthSaving(this.#state) === this.#saved) return;
    const { pushes, writes } = this.meters;
    const values = { revision: this.#state.revision + 1, pushesPaidAt: pushes.paidAt(), writesPaidAt: writes.paidAt() };
    await this.store.update(this.#document, (stored) => {
      if (stored.revision === this.#state.revision) return { ...this.#state, ...values };
      throw new SignalboxError("Another train has taken over this branch, so this one stopped.", "Nothing is lost.");
    });
    this.record({ type: "noted", values });
    this.#saved = worthSaving(this.#state);
  }
}

/** A count, or what can be read again, is not worth a push of its own, and is saved with whatever changes next. */
function worthSaving(state: TrainState): string {
  const candidates = state.candidates.map((candidate) => ({ ...candidate, passedSoFar: undefined }));
  return JSON.stringify({ ...state, candidates, statusCounts: undefined });
}
