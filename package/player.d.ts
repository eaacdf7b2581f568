/** An input or attribute that the player refused. */
export interface PlayerError extends Error {
  /** Stable across releases. */
  code: string;
  /** The parameter or attribute at fault. */
  field?: string;
  line?: number;
  column?: number;
}

/**
 * `<stepstones-player>`. Importing this module defines it. Its attributes are in docs/embedding.md;
 * `quiz` also needs `stepstones/dist/stepstones-learn.js`.
 */
export interface StepstonesPlayer extends HTMLElement {
  /** Settles once the current attributes are drawn, or their error is shown. */
  readonly ready: Promise<void>;
  /** From 0 to `steps`. Setting it draws at once. */
  step: number;
  readonly steps: number;
  /** The current step as the attribute `at` would name it, such as `4.2`. */
  readonly position: string;
  /** Absent for a chart, an error, or a run that stopped at the step budget. */
  readonly answer: number | number[] | undefined;
  readonly error: PlayerError | null;
  /** Stays true while the player rests off screen or on a note. False while a question waits. */
  readonly playing: boolean;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "stepstones-player": StepstonesPlayer;
  }

  interface HTMLElementEventMap {
    stepchange: CustomEvent<{ step: number; steps: number }>;
    /** The reader changed an attribute with the player's own controls, or took a new `recipe` in practice. */
    settingchange: CustomEvent<{ name: string; value: string }>;
  }
}
