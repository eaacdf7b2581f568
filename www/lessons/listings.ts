// One code language for all of a lesson's listings, shared with the player.
import { recall, remember } from "../lib/storage.ts";

function choose(language: string | undefined): void {
  for (const tab of document.querySelectorAll<HTMLInputElement>(".listing input")) {
    if (tab.value === language) tab.checked = true;
  }
}

async function copy(listing: Element, button: HTMLElement): Promise<void> {
  const code = listing.querySelector(":checked + label + pre");
  if (!code) return;
  button.dataset.label ??= button.textContent ?? "";
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = button.dataset.done ?? "";
  } catch {
    // An in-app browser may refuse the clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = button.dataset.failed ?? "";
  }
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2000);
}

export function wireListings(): void {
  choose(recall("code"));
  for (const listing of document.querySelectorAll(".listing")) {
    listing.addEventListener("change", (event) => {
      const [{ value }, { top }] = [event.target as HTMLInputElement, listing.getBoundingClientRect()];
      remember("code", value);
      choose(value);
      // The listings above have changed their heights.
      scrollBy(0, listing.getBoundingClientRect().top - top);
    });
    const button = listing.querySelector<HTMLElement>(".copy");
    button?.addEventListener("click", () => copy(listing, button));
  }
}
