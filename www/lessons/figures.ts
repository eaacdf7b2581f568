// The live figures: each takes its still picture's place, and its link follows its step.
import type { Player } from "../player/player.ts";

const RUN = ["input", "recipe", "at", "to"];

export const players = () => [...document.querySelectorAll("stepstones-player")];

/** Keeps what stands under a figure true to its run: the link, and the way back to the lesson's example. */
function wireCaption(player: Player, figure: HTMLElement): void {
  const [link, back] = [figure.querySelector("a"), figure.querySelector("button")];
  const example = new URLSearchParams(figure.dataset.run);
  if (!link || !back) return;
  const update = () => {
    const keys = new URLSearchParams(link.hash.slice(1));
    keys.set("at", player.position);
    // Practice can move on to a new input.
    for (const name of ["input", "recipe"]) {
      const value = player.getAttribute(name);
      if (value === null) keys.delete(name);
      else keys.set(name, value);
    }
    link.hash = `${keys}`;
    const [shown, own] = [keys, example].map((run) => run.get("input")?.replace(/\s/g, ""));
    back.hidden = shown === own || player.hasAttribute("quiz");
  };
  back.onclick = () => setRun(player, example);
  player.addEventListener("stepchange", update);
  update();
}

export function setRun(player: Element, run: URLSearchParams): void {
  for (const name of RUN) {
    const value = run.get(name);
    if (value === null) player.removeAttribute(name);
    else player.setAttribute(name, value);
  }
}

/** A figure that has not come alive has no position of its own yet. */
export function runOf(player: Player): URLSearchParams {
  const set = RUN.filter((name) => player.hasAttribute(name));
  const run = new URLSearchParams(set.map((name) => [name, player.getAttribute(name) ?? ""]));
  if (player.steps) run.set("at", player.position);
  return run;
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
  setRun(player, run);
  return figure;
}

export async function wireFigures(): Promise<void> {
  const { theme } = document.documentElement.dataset;
  for (const figure of document.querySelectorAll("stepstones-player, stepstones-figure")) {
    if (theme) figure.setAttribute("theme", theme);
  }
  await customElements.whenDefined("stepstones-player");
  for (const player of players()) {
    const figure = player.closest("figure");
    await player.ready;
    if (figure) wireCaption(player, figure);
    // Where wasm cannot run, the still picture is the better figure.
    figure?.classList.toggle("alive", player.error === null);
  }
}
