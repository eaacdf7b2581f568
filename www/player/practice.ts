// What the player knows of practice, which the second script brings. That script may have an engine of
// its own, so only plain values and elements pass between the two.
import type { Lang } from "../lib/words.ts";
import type { Range } from "./run.ts";

export interface Practice {
  readonly box: HTMLElement;
  readonly css: string;
  /** The first step from `from` to `to` at which a question is still to be answered. */
  nextStop(from: number, to: number): number | undefined;
  /** Gives the question that waits at `step`. It takes the place of the caption, which might answer it. */
  show(step: number, range: Range, lang: Lang): string | undefined;
  focus(): void;
  free(): void;
}

/** What practice may ask of its player. */
export interface PracticeHost {
  /** Its attributes name the run. */
  element: HTMLElement;
  /** After an answer: plays on, once there has been time to read `words`. */
  playOn(words: string): void;
  /** Plays from the first step, on a generated input if one is given. */
  restart(recipe?: string): void;
}

export type PracticeMaker = (host: PracticeHost) => Practice;
/** Starts the second script's engine, which waits until some player wants practice. */
export type PracticeStarter = () => Promise<PracticeMaker>;

/** Gets practice for the page's players, and tells them with `change` when it has come or failed to. */
class Supply extends EventTarget {
  make?: PracticeMaker;
  /** Our own pages fetch the second script when it is wanted. In a post nothing is ever fetched. */
  fetch?: () => Promise<unknown>;
  #start?: PracticeStarter;
  #isComing = false;
  #isWanted = false;

  get isComing(): boolean {
    return this.#isComing;
  }

  provide(start: PracticeStarter): void {
    this.#start ??= start;
    if (this.#isWanted) void this.request();
  }

  async request(): Promise<void> {
    this.#isWanted = true;
    if (this.make || this.#isComing || !(this.#start ?? this.fetch)) return;
    this.#isComing = true;
    try {
      if (!this.#start) await this.fetch?.();
      this.make = await this.#start?.();
    } catch {
      // Each player says so in its questions' place, and the next request tries again.
    }
    this.#isComing = false;
    this.dispatchEvent(new Event("change"));
  }
}

export const practiceSupply: Supply = new Supply();
