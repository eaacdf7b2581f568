import { fill, h } from "../lib/dom.ts";

export interface Choice {
  label: string;
  /** A line under the label. */
  detail?: string;
  isChosen: boolean;
  choose(): void;
}

/** A row of buttons, one of them pressed. They are kept while their labels stay, so that focus stays too. */
export function showChoices(row: HTMLElement, choices: Choice[], className = "chip"): void {
  const labels = choices.map((choice) => choice.label);
  if (labels.join("\n") !== [...row.children].map((button) => button.firstChild?.textContent).join("\n")) {
    fill(row, ...labels.map((label) => h("button", { type: "button", className }, label, h("small"))));
  }
  choices.forEach(({ detail, isChosen, choose }, index) => {
    const button = Object.assign(row.children[index] as HTMLElement, {
      ariaPressed: `${isChosen}`,
      onclick: choose,
    });
    fill(button.lastChild as HTMLElement, detail || undefined);
    // A narrow row scrolls sideways.
    if (isChosen && row.scrollWidth > row.clientWidth)
      row.scrollLeft = button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2;
  });
}

export function button(onclick: () => void, className = "button"): HTMLButtonElement {
  return h("button", { type: "button", className, onclick });
}

export function outsideLink(href: string, label: string): HTMLElement {
  return h("a", { href, target: "_blank", rel: "noopener" }, label);
}
