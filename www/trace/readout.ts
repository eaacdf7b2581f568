// A step as text: the output for everyone, and the picture's contents for screen readers.
import type { TraceReading, VariableText } from "#engine";
import { fill, h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { words } from "./words.ts";

export class Readout {
  readonly #name = h("strong");
  readonly #printed = h("pre", { tabIndex: 0, role: "group", translate: false });
  readonly #line = h("p", { translate: false });
  readonly #variables = h("ul", { translate: false });
  readonly #stack = h("ol", { translate: false });
  readonly output = h("div", { className: "output", hidden: true }, this.#name, this.#printed);
  readonly unseen = h("div", { className: "unseen" }, this.#line, this.#variables, this.#stack);

  show({ line, source, variables, stack, printed }: TraceReading, lang: Lang): void {
    this.#line.textContent = `${words.line(line)[lang]}: ${source}`;
    this.#variables.ariaLabel = words.variables[lang];
    fill(this.#variables, ...variables.map((variable) => item(variable, lang)));
    this.#stack.ariaLabel = words.stack[lang];
    fill(this.#stack, ...stack.map((call) => h("li", {}, call)));
    this.output.hidden = printed === undefined;
    this.#name.textContent = this.#printed.ariaLabel = words.printed[lang];
    if (this.#printed.textContent === printed) return;
    this.#printed.textContent = printed ?? "";
    this.#printed.scrollTop = this.#printed.scrollHeight;
  }
}

function item({ name, value, owner, isChanged, isInScope }: VariableText, lang: Lang): HTMLElement {
  const shown = h("span", {}, value);
  if (isInScope) shown.dataset.variable = name;
  if (isChanged) shown.dataset.changed = "";
  const notes = [!isInScope && owner, isChanged && words.changed[lang]].filter(Boolean).join(", ");
  return h("li", {}, `${name} = `, shown, notes && ` (${notes})`);
}
