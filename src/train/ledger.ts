import { SignalboxError } from "../runtime/errors.js";
import type { Document } from "../store/document.js";
import type { Store } from "../store/store.js";
import { trainDocument, type TrainState } from "./state.js";
import { forgetOldest } from "./transitions.js";

/** A train's state while it runs. Changes collect in `state`, and only what was saved survives a crash. */
export class Ledger {
  state: TrainState;
  readonly #document: Document<TrainState>;
  #saved = "";

  constructor(
    private readonly store: Store,
    base: string,
    private readonly isReadOnly: boolean,
  ) {
    this.#document = trainDocument(base);
    this.state = structuredClone(this.#document.empty);
  }

  /** Discards whatever was not saved. */
  async load(): Promise<void> {
    this.state = await this.store.read(this.#document);
    this.#saved = JSON.stringify(this.state);
  }

  /** The lock allows one writer. The revision stops one that has lost the lock and does not know it yet. */
  async save(): Promise<void> {
    forgetOldest(this.state);
    if (this.isReadOnly || JSON.stringify(this.state) === this.#saved) return;
    const { revision } = this.state;
    await this.store.update(this.#document, (stored) => {
      if (stored.revision === revision) return { ...this.state, revision: revision + 1 };
      throw new SignalboxError("Another train has taken over this branch, so this one stopped.", "Nothing is lost.");
    });
    this.state.revision = revision + 1;
    this.#saved = JSON.stringify(this.state);
  }
}
