// Which control the focus moves to.
import type { Control } from "#engine";

/** Where `key` leads among `controls`. With no key, the nearest control of the same kind as one that has gone. */
export function neighbour(from: Control, controls: Control[], key?: string): Control | undefined {
  const x = ({ area }: Control) => area?.[0] ?? 0;
  const y = ({ area }: Control) => area?.[1] ?? 0;
  const distance = (control: Control) => Math.hypot(x(control) - x(from), y(control) - y(from));
  const nearest = (fits: (control: Control) => boolean) =>
    controls.filter(fits).sort((one, other) => distance(one) - distance(other))[0];
  const kind = (control: Control) => control.key.replace(/\d+/g, "");
  switch (key) {
    case "ArrowLeft":
      return controls[controls.indexOf(from) - 1];
    case "ArrowRight":
      return controls[controls.indexOf(from) + 1];
    case "ArrowUp":
      return nearest((control) => y(control) < y(from) - 1);
    case "ArrowDown":
      return nearest((control) => y(control) > y(from) + 1);
    case "Home":
      return controls[0];
    case "End":
      return controls.at(-1);
    default:
      return nearest((control) => kind(control) === kind(from));
  }
}
