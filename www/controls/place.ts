import type { Control } from "#engine";

export type Area = NonNullable<Control["area"]>;

/** `area` is in the scene's units. The picture's styles give the length of one, as `--unit`. */
export function place(element: HTMLElement, area: Area): void {
  const [left, top, width, height] = area.map((length) => `calc(${length} * var(--unit))`);
  Object.assign(element.style, { left, top, width, height });
}
