// The live figures: each takes its still picture's place, and its link follows its step.
import type { Player } from "../player/player.ts";

const players = () => [...document.querySelectorAll("stepstones-player")];

function keepLinkAtStep(player: Player, link: HTMLAnchorElement): void {
  player.addEventListener("stepchange", () => {
    const keys = new URLSearchParams(link.hash.slice(1));
    keys.set("at", player.position);
    // Practice can move on to a new input.
    for (const name of ["input", "recipe"]) {
      const value = player.getAttribute(name);
      if (value === null) keys.delete(name);
      else keys.set(name, value);
    }
    link.hash = `${keys}`;
  });
}

/** The playground's link to an approach names its input and step. A figure of that same run goes there. */
export function followLink(target: Element): void {
  const asked = new URLSearchParams(location.search);
  const player = players().find((it) => `approach-${it.getAttribute("approach")}` === target.id);
  const at = asked.get("at") ?? "";
  if (/^\d+(\.\d+)?$/.test(at) && player?.getAttribute("input") === asked.get("input")) {
    player.setAttribute("at", at);
  }
}

export async function wireFigures(): Promise<void> {
  const { theme } = document.documentElement.dataset;
  for (const figure of document.querySelectorAll("stepstones-player, stepstones-figure")) {
    if (theme) figure.setAttribute("theme", theme);
  }
  await customElements.whenDefined("stepstones-player");
  for (const player of players()) {
    const figure = player.closest("figure");
    const link = figure?.querySelector("a");
    if (link) keepLinkAtStep(player, link);
    await player.ready;
    // Where wasm cannot run, the still picture is the better figure.
    figure?.classList.toggle("alive", player.error === null);
  }
}
