// Small builders for the view. Strings always become text nodes.
import type { Cause, Field, Text } from "#check-engine";
import type { Lang } from "./mount.ts";
import { words } from "./words.ts";

type Child = Node | string | false | null | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (properties)
    Object.assign(node, typeof properties === "string" ? { className: properties } : properties);
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

export const button = (className: string, label: string, onclick: () => void): HTMLButtonElement =>
  element("button", { type: "button", className, onclick }, label);

export function copyButton(
  name: string,
  value: () => string,
  lang: Lang,
  className = "ck-copy",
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
  element(
    "div",
    `ck-field ${className}`,
    element("span", "ck-name", label),
    element("code", "", field.shown),
    copyButton(label, () => field.value, lang),
  );

export function causeBox(cause: Cause, basis: Text | undefined, lang: Lang): HTMLElement {
  const box = element(
    "div",
    "ck-cause",
    element("p", "ck-name", words.cause[lang]),
    element("p", "", element("strong", "", cause.name[lang])),
    element("p", "", cause.lesson[lang]),
    basis && element("p", "ck-small", basis[lang]),
  );
  box.dataset.cause = cause.id;
  return box;
}
