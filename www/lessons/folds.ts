// The folded parts open for a link into them, for print, and on request.

const folds = (selector: string) => [...document.querySelectorAll<HTMLDetailsElement>(selector)];

function reveal(onArrival: (target: Element) => void): void {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  for (const fold of folds("details")) if (fold.contains(target)) fold.open = true;
  target.scrollIntoView();
  onArrival(target);
}

/** `onArrival` gets the element that the address names. */
export function wireFolds(onArrival: (target: Element) => void): void {
  addEventListener("hashchange", () => reveal(onArrival));
  reveal(onArrival);
  document.querySelector(".unfold")?.addEventListener("click", () => {
    for (const fold of folds(".part")) fold.open = true;
  });
  addEventListener("beforeprint", () => {
    const closed = folds("details:not([open])");
    const set = (open: boolean) => {
      for (const fold of closed) fold.open = open;
    };
    set(true);
    addEventListener("afterprint", () => set(false), { once: true });
  });
}
