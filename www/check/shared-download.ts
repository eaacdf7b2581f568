// A language's download while it is under way. Runs come to wait for it, and may leave before it ends.
import type { Blobs } from "./download.ts";
import { DROPPED } from "./running.ts";
import type { OnProgress } from "./runtimes.ts";

export class SharedDownload {
  readonly #stopper = new AbortController();
  readonly #waiting = new Set<{ onProgress?: OnProgress }>();
  readonly #files: Promise<Blobs>;
  #progress: Parameters<OnProgress> | undefined;

  constructor(obtain: (signal: AbortSignal, tell: OnProgress) => Promise<Blobs>) {
    this.#files = obtain(this.#stopper.signal, (...progress) => {
      this.#progress = progress;
      for (const { onProgress } of this.#waiting) onProgress?.(...progress);
    });
    // One file's failure ends the others.
    this.#files.catch(() => this.#stopper.abort());
  }

  /** Whether it was stopped, or failed. */
  get isLost(): boolean {
    return this.#stopper.signal.aborted;
  }

  endUnlessAwaited(): void {
    if (this.#waiting.size === 0) this.#stopper.abort();
  }

  wait(signal: AbortSignal, onProgress?: OnProgress): Promise<Blobs> {
    const waiter = { onProgress };
    this.#waiting.add(waiter);
    if (this.#progress) onProgress?.(...this.#progress);
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => {
        this.#waiting.delete(waiter);
        if (signal.reason !== DROPPED) this.endUnlessAwaited();
        reject(signal.reason);
      });
      this.#files.then(resolve, reject);
    });
  }
}
