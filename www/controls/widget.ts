// What the buttons, fields and sliders have in common.
import type { Control } from "#engine";

/** A press, a drag, or typing in a field: any number of values between a beginning and an end. */
export interface Gestures {
  /** One that `continues` is undone together with the one before. */
  begin(key: string, continues?: boolean): void;
  /** Tells whether the value was taken. */
  apply(value: string, isDragged?: boolean): boolean;
  end(kept: boolean): void;
}

/** The element that stands for one control. */
export interface Widget {
  readonly element: HTMLElement;
  show(control: Control): void;
  /** Forgets a gesture that is under way. */
  letGo?(): void;
}
