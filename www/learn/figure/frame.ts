// figure.html: one hands-on figure, for a blog that allows a frame but no script. The hash holds its attributes.
import type { FigureElement } from "./element.ts";

const { observedAttributes } = customElements.get("stepstones-figure") as typeof FigureElement;
const figure = document.createElement("stepstones-figure");

function follow(): void {
  const keys = new URLSearchParams(location.hash.slice(1));
  for (const name of observedAttributes) figure.setAttribute(name, keys.get(name) ?? "");
  document.documentElement.lang = keys.get("lang") || navigator.language;
}

addEventListener("hashchange", follow);
follow();
document.querySelector("main")?.replaceChildren(figure);
