import type { ControlInfo } from "#engine";

export function place(element: HTMLElement, [left, top, width, height]: ControlInfo["area"]): void {
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
