/** An input or attribute that the player refused. */
export interface PlayerError extends Error {
  /** Stable across releases. */
  code: string;
  /** The parameter or attribute at fault. */
  field?: string;
  line?: number;
  column?: number;
}

/** `<stepstones-player>`. Importing this module defines it. */
export interface StepstonesPlayer extends HTMLElement {
  /** Settles once the current attributes are drawn, or their error is shown. */
  readonly ready: Promise<void>;
  /** From 0 to `steps`. Setting it draws at once. */
  step: number;
  readonly steps: number;
  readonly answer: number | ArrayLike<number> | undefined;
  readonly error: PlayerError | null | undefined;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "stepstones-player": StepstonesPlayer;
  }

  interface HTMLElementEventMap {
    stepchange: Event;
  }
}
