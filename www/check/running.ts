import { type Signal, signal } from "@preact/signals";
import type { Text } from "#engine";
import type { OnProgress } from "./runtimes.ts";

/** A check, a search or a recording that is under way: how far it has come, and the way to stop it. */
export class Running {
  readonly #stopper = new AbortController();
  readonly signal = this.#stopper.signal;
  readonly progress: Signal<{ activity: Text; share?: number }>;

  constructor(activity: Text) {
    this.progress = signal({ activity });
  }

  readonly stop = (): void => this.#stopper.abort();

  readonly tell: OnProgress = (activity, share) => {
    this.progress.value = { activity, share };
  };
}
