type Tags = HTMLElementTagNameMap;
export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text, never markup. */
export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** A 24 × 24 icon from an SVG path. */
export function icon(path: string): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(make("path")).setAttribute("d", path);
  return svg;
}

/** Fills a `<select>` from pairs of a value and its label. */
export function choices(
  select: HTMLSelectElement,
  pairs: readonly (readonly [string, string])[],
  value: string,
): void {
  fill(select, ...pairs.map(([value, label]) => h("option", { value }, label)));
  select.value = value;
}

/** Names a control that shows only an icon or a value. */
export function label(control: HTMLElement, name: string): void {
  control.ariaLabel = control.title = name;
}
