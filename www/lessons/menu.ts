// The menu of problems opens without this script, which adds its search and its keys.
import { listenToMenu } from "../lib/menu.ts";
import { finds } from "../lib/search.ts";

export function wireMenu(): void {
  const menu = document.querySelector<HTMLDetailsElement>(".problems");
  const [search, noMatch] = [menu?.querySelector("input"), menu?.querySelector("p")];
  if (!menu || !search || !noMatch) return;
  const links = [...menu.querySelectorAll("a")];
  let stop: (() => void) | undefined;
  menu.ontoggle = () => {
    stop?.();
    stop = menu.open ? listenToMenu(menu, () => menu.removeAttribute("open")) : undefined;
  };
  search.oninput = () => {
    for (const link of links)
      link.hidden = !finds(search.value, link.dataset.titles ?? "", link.dataset.lesson ?? "");
    noMatch.hidden = links.some((link) => !link.hidden);
  };
}
