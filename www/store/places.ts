// The ways between Watch, Compare and Check.
import type { View } from "../lib/link.ts";
import { change, showInput, showRace } from "./actions.ts";
import { player, showPicture } from "./player.ts";
import { type Place, place, problem, problemOf, type Reason, view } from "./view.ts";

/** What Watch showed before Compare opened on a case of its own. */
let watched: View = {};

/** A view's approach, and another to race it against. */
export function rivalsOf(view: View): View {
  const { race } = problemOf(view.problem).intro;
  const approach = view.approach ?? race.approach;
  return { approach, versus: view.versus || (approach === race.versus ? race.approach : race.versus) };
}

const OF_PLACE: View = { view: undefined, versus: undefined, chart: undefined, quiz: undefined };

/** The examples are too small to tell two approaches apart. Any other input is there because the reader wants it. */
function enterCompare(): void {
  const { examples, teaching, intro } = problem.value;
  const { input } = view.value;
  if (input !== undefined && [...examples, teaching?.input, ""].includes(input)) {
    watched = view.value;
    showRace(intro.race);
  } else {
    change({ ...OF_PLACE, ...rivalsOf(view.value) });
  }
}

/** Compare's own case stays behind. */
function enter(patch: View): void {
  const { id, intro } = problem.value;
  if (place.value !== "compare" || view.value.recipe !== intro.race.recipe) change(patch);
  else if (watched.problem === id) showInput(watched, "push", { ...patch, approach: watched.approach });
  else showInput({}, "push", patch);
}

export function goTo(wanted: Exclude<Place, "learn">): void {
  if (wanted === place.value) return;
  if (wanted === "compare") enterCompare();
  else enter({ ...OF_PLACE, view: wanted === "check" ? wanted : undefined });
}

/** Plays an input that the checker found, with what it said of it. The approach on show may not get to its end. */
export async function playInput(input: string, finding?: Reason): Promise<void> {
  showInput({ input }, "push", { ...OF_PLACE, at: "0" }, finding);
  await player.ready;
  if (player.answer === undefined) change({ approach: problem.value.defaultApproach }, "replace");
  showPicture();
  player.play();
}
