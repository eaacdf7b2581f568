import { type Signal, signal } from "@preact/signals";
import type { Text } from "#engine";
import type { OnProgress } from "./runtimes.ts";

/** Why a run was aborted, if the learner did not ask for that. */
export const DROPPED = new DOMException("The page has moved on.", "AbortError");

/** A check, a search or a recording that is under way: how far it has come, and the way to stop it. */
export class Running {
  readonly #stopper = new AbortController();
  readonly signal = this.#stopper.signal;
  readonly progress: Signal<{ activity: Text; share?: number }>;

  constructor(activity: Text) {
    this.progress = signal({ activity });
  }

  readonly stop = (): void => this.#stopper.abort();

  /** Ends the run, and leaves any download that it began for the next. */
  readonly drop = (): void => this.#stopper.abort(DROPPED);

  readonly tell: OnProgress = (activity, share) => {
    this.progress.value = { activity, share };
  };
}
