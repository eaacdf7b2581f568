// The ways between Watch, Compare and Check.
import type { View } from "../lib/link.ts";
import { change, showInput, showRace } from "./actions.ts";
import { isSameInput, lastInput } from "./inputs.ts";
import { player, position, showPicture } from "./player.ts";
import { isReadyRace, type Place, place, problem, problemOf, type Reason, view } from "./view.ts";

/** In steps. Nobody would watch a longer run to its end. */
const LONGEST_WATCHED = 200;

/** What Watch showed before Compare. */
let watched: View = {};

/** A view's approach, and another to race it against. */
export function rivalsOf(view: View): View {
  const { intro, defaultApproach } = problemOf(view.problem);
  const [usual = intro.race] = intro.questions;
  const approach = view.approach ?? defaultApproach;
  return { approach, versus: view.versus || (approach === usual.versus ? usual.approach : usual.versus) };
}

const OF_PLACE: View = { view: undefined, versus: undefined, chart: undefined, quiz: undefined };

/** Our small inputs cannot tell two approaches apart. Any other is there because the reader wants it. */
function enterCompare(): void {
  const { examples, teaching, intro } = problem.value;
  const { input, trap } = view.value;
  watched = { ...view.value, at: position.value };
  if (trap || (input !== undefined && [...examples, teaching?.input, ""].includes(input)))
    showRace(intro.race);
  else change({ ...OF_PLACE, ...rivalsOf(view.value) });
}

function enter(patch: View): void {
  const { id } = problem.value;
  const [last, isKnown] = [lastInput(id), watched.problem === id];
  const at = isKnown && isSameInput(watched, last) ? watched.at : undefined;
  if (isReadyRace(view.value))
    showInput(last, "push", { ...patch, ...(isKnown && { approach: watched.approach, at }) });
  else change(patch);
}

export function goTo(wanted: Exclude<Place, "learn">): void {
  if (wanted === place.value) return;
  if (wanted === "compare") enterCompare();
  else enter({ ...OF_PLACE, view: wanted === "check" ? wanted : undefined });
}

/** Plays an input that the checker found, with what it said of it. The first idea may take too long over it, or run out of memory. */
export async function playInput(input: string, finding?: Reason): Promise<void> {
  showInput({ input }, "push", { ...OF_PLACE, at: "0" }, finding);
  await player.ready;
  if (player.answer === undefined || player.steps > LONGEST_WATCHED)
    change({ approach: problem.value.defaultApproach }, "replace");
  showPicture(true);
  player.play();
}
