// What the report and the panels both show.
import type { Cause, Field, Text } from "#engine";
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { words } from "./words.ts";

export const button = (className: string, label: string, onclick: () => void): HTMLButtonElement =>
  h("button", { type: "button", className, onclick }, label);

/** Code or a value, which the browser's translator must leave as it is. */
export const verbatim = (text: string, className = ""): HTMLElement =>
  h("code", { className, translate: false }, text);

export function copyButton(
  name: string,
  value: () => string,
  lang: Lang,
  className = "button small",
): HTMLButtonElement {
  const flash = (said: Text): void => {
    copy.textContent = said[lang];
    setTimeout(() => copy.replaceChildren(words.copy[lang]), 1500);
  };
  const copy = button(className, words.copy[lang], async () => {
    try {
      await navigator.clipboard.writeText(value());
      flash(words.copied);
    } catch {
      flash(words.notCopied);
    }
  });
  copy.ariaLabel = words.copyOf(name)[lang];
  return copy;
}

/** A name, a value, and a button that copies the value in full. */
export const fieldRow = (field: Field, lang: Lang, label = field.name, className = ""): HTMLElement =>
  h(
    "div",
    { className: `ck-field ${className}` },
    h("span", { className: "ck-name", translate: label !== field.name }, label),
    verbatim(field.shown),
    copyButton(label, () => field.value, lang),
  );

export function causeBox(cause: Cause, basis: Text | undefined, lang: Lang): HTMLElement {
  const box = h(
    "div",
    { className: "ck-cause" },
    h("p", { className: "ck-name" }, words.cause[lang]),
    h("p", {}, h("strong", {}, cause.name[lang])),
    h("p", {}, cause.lesson[lang]),
    basis && h("p", { className: "ck-small" }, basis[lang]),
  );
  box.dataset.cause = cause.id;
  return box;
}
