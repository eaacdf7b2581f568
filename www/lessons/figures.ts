// The live figures: each takes its still picture's place, and its link follows its step.
import type { Player } from "../player/player.ts";

export const players = () => [...document.querySelectorAll("stepstones-player")];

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

/** The figure under an approach's heading or, if it has none there, the one that the rules show. */
function figureOf(heading: Element): Player | undefined {
  const own = players().filter(
    (it) => `approach-${it.getAttribute("approach")}` === heading.id && !it.hasAttribute("quiz"),
  );
  return own.find((it) => heading.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING) ?? own[0];
}

/** Shows the run that the playground's link names, and gives its figure. The lesson's own is a press away. */
export function showRun(heading: Element, run: URLSearchParams): Element | undefined {
  const player = figureOf(heading);
  const figure = player?.closest("figure");
  if (!player || !figure || !/^\d+(\.\d+)?$/.test(run.get("at") ?? "")) return undefined;
  const lessons = new URLSearchParams(figure.dataset.run);
  const squeezed = (keys: URLSearchParams) => keys.get("input")?.replace(/\s/g, "");
  const apply = (keys: URLSearchParams) => {
    for (const name of ["input", "recipe", "at", "to"]) setOrRemove(player, name, keys.get(name));
    for (const back of figure.querySelectorAll("button")) back.hidden = squeezed(keys) === squeezed(lessons);
  };
  for (const back of figure.querySelectorAll("button")) back.onclick = () => apply(lessons);
  apply(run);
  return figure;
}

export function setOrRemove(player: Element, name: string, value: string | null): void {
  if (value === null) player.removeAttribute(name);
  else player.setAttribute(name, value);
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
