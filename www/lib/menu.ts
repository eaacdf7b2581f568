// How an open menu answers to keys and presses, in the playground and in the lessons.

/** `menu` holds its opener first, and then its panel. Gives the function that stops the listening. */
export function listenToMenu(menu: HTMLElement, close: () => void): () => void {
  const listening = new AbortController();
  const controls = () =>
    [...menu.querySelectorAll<HTMLElement>("summary, button, input, a")].filter((it) => it.offsetParent);
  const leave = ({ target }: Event) => menu.contains(target as Node) || close();
  const onKey = (event: KeyboardEvent) => {
    const all = controls();
    const at = all.indexOf(event.target as HTMLElement);
    if (event.isComposing) return;
    if (event.key === "Escape") {
      close();
      all[0]?.focus();
    } else if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.value)
      all[at + 1]?.click();
    else if (event.key === "ArrowDown") all[at + 1]?.focus();
    else if (event.key === "ArrowUp") all[at - 1]?.focus();
    else return;
    event.preventDefault();
  };
  for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, leave, listening);
  document.addEventListener("keydown", onKey, listening);
  // A phone's keyboard would cover the list.
  if (matchMedia("(pointer: fine)").matches) menu.querySelector("input")?.focus();
  return () => listening.abort();
}
