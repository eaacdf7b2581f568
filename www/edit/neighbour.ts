// Which control the focus moves to.
import type { ControlInfo } from "#engine";

/** Where `key` leads among `controls`. With no key, the nearest control of the same kind as one that has gone. */
export function neighbour(from: ControlInfo, controls: ControlInfo[], key?: string): ControlInfo | undefined {
  const [x, y] = from.area;
  const distance = ({ area }: ControlInfo) => Math.hypot(area[0] - x, area[1] - y);
  const nearest = (fits: (control: ControlInfo) => boolean) =>
    controls.filter(fits).sort((one, other) => distance(one) - distance(other))[0];
  const kind = (control: ControlInfo) => control.key.replace(/\d+/g, "");
  switch (key) {
    case "ArrowLeft":
      return controls[controls.indexOf(from) - 1];
    case "ArrowRight":
      return controls[controls.indexOf(from) + 1];
    case "ArrowUp":
      return nearest(({ area }) => area[1] < y - 1);
    case "ArrowDown":
      return nearest(({ area }) => area[1] > y + 1);
    case "Home":
      return controls[0];
    case "End":
      return controls.at(-1);
    default:
      return nearest((control) => kind(control) === kind(from));
  }
}
