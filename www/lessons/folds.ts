// The folded parts open for a link into them, for print, and on request.

export const folds = (selector = "main details"): HTMLDetailsElement[] => [
  ...document.querySelectorAll<HTMLDetailsElement>(selector),
];

export function unfoldTo(target: Element): void {
  for (const fold of folds()) if (fold.contains(target)) fold.open = true;
}

export function wireFolds(): void {
  document.querySelector(".unfold")?.addEventListener("click", () => {
    for (const fold of folds(".part")) fold.open = true;
  });
  addEventListener("beforeprint", () => {
    const closed = folds("main details:not([open])");
    const set = (open: boolean) => {
      for (const fold of closed) fold.open = open;
    };
    set(true);
    addEventListener("afterprint", () => set(false), { once: true });
  });
}
