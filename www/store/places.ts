// The ways between Watch, Compare and Check.
import type { View } from "../lib/link.ts";
import { change, showInput, showRace } from "./actions.ts";
import { isSameInput, lastInput } from "./inputs.ts";
import { player, position, showPicture } from "./player.ts";
import { isReadyRace, type Place, place, problem, problemOf, type Reason, view } from "./view.ts";
import { lastApproach } from "./visits.ts";

/** In steps. Nobody would watch a longer run to its end. */
const LONGEST_WATCHED = 200;

/** What Watch showed before Compare, for the way back to its step. */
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

/** A ready-made race stays behind. */
function enter(patch: View): void {
  const { id } = problem.value;
  const [input, approach] = [lastInput(id), lastApproach(id)];
  const isAsLeft = watched.problem === id && watched.approach === approach && isSameInput(watched, input);
  if (isReadyRace(view.value))
    showInput(input, "push", { ...patch, approach, at: isAsLeft ? watched.at : undefined });
  else change(patch);
}

export function goTo(wanted: Exclude<Place, "learn">): void {
  if (wanted === place.value) return;
  if (wanted === "compare") enterCompare();
  else enter({ ...OF_PLACE, view: wanted === "check" ? wanted : undefined });
}

/** The first idea may take too long over an input, or run out of memory. */
function leaveIfUnwatchable(): void {
  const { intro, defaultApproach } = problem.value;
  const drags = view.value.approach === intro.firstIdea && player.steps > LONGEST_WATCHED;
  if (drags || player.answer === undefined) change({ approach: defaultApproach }, "replace");
}

/** The approach to play, and whether it gives way to one that can show the input. */
interface Picture {
  approach?: string;
  givesWay?: boolean;
}

/** Plays an input that the checker found, with what it said of it. */
export async function playInput(
  input: string,
  finding?: Reason,
  { approach, givesWay = true }: Picture = {},
): Promise<void> {
  showInput({ input }, "push", { ...OF_PLACE, ...(approach && { approach }), at: "0" }, finding);
  await player.ready;
  if (givesWay) leaveIfUnwatchable();
  showPicture(true);
  player.play();
}
