// What the player knows of practice, which the second script brings. That script may have an engine of
// its own, so only plain values and elements pass between the two.
import type { Lang } from "../lib/words.ts";
import type { Range } from "./run.ts";

export interface Practice {
  readonly box: HTMLElement;
  readonly css: string;
  /** The first step from `from` to `to` at which a question is still to be answered. */
  nextStop(from: number, to: number): number | undefined;
  show(step: number, range: Range, lang: Lang): void;
  focus(): void;
  free(): void;
}

/** What practice may ask of its player. */
export interface PracticeHost {
  /** Its attributes name the run. */
  element: HTMLElement;
  /** Plays on, once there has been time to read `words`. */
  playOn(words: string): void;
  /** Starts from the first step, on a generated input if one is given. */
  restart(recipe?: string): void;
}

export type PracticeMaker = (host: PracticeHost) => Practice;

/** Tells the players on the page when practice arrives, or fails to. */
class Supply extends EventTarget {
  make?: PracticeMaker;
  /** Our own pages fetch the second script when it is wanted. In a post nothing is ever fetched. */
  fetch?: () => Promise<unknown>;
  #isFetching = false;

  get isFetching(): boolean {
    return this.#isFetching;
  }

  provide(make: PracticeMaker): void {
    this.make ??= make;
    this.dispatchEvent(new Event("change"));
  }

  request(): void {
    if (this.make || !this.fetch || this.#isFetching) return;
    this.#isFetching = true;
    this.fetch().catch(() => {
      this.#isFetching = false;
      this.dispatchEvent(new Event("change"));
    });
  }
}

export const practiceSupply: Supply = new Supply();
