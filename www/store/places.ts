// The ways between Watch, Compare and Check.
import type { View } from "../lib/link.ts";
import { change, showInput, showRace } from "./actions.ts";
import { draftOf } from "./inputs.ts";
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

/** The examples are too small to tell two approaches apart. Any other input is there because the reader wants it. */
function compare(): void {
  const { examples, teaching, intro } = problem.value;
  const { input } = view.value;
  if (input !== undefined && [...examples, teaching?.input, ""].includes(input)) {
    watched = view.value;
    showRace(intro.race);
  } else {
    change({ view: undefined, quiz: undefined, ...rivalsOf(view.value) });
  }
}

export function goTo(wanted: Exclude<Place, "learn">): void {
  if (wanted === place.value) return;
  if (wanted === "compare") return compare();
  const { id, intro } = problem.value;
  const patch = { view: wanted === "check" ? wanted : undefined, versus: undefined, chart: undefined, quiz: undefined };
  if (place.value !== "compare" || view.value.recipe !== intro.race.recipe) return change(patch);
  const before = watched.problem === id ? watched : view.value;
  showInput(before === watched ? draftOf(before) : {}, "push", { ...patch, approach: before.approach });
}

/** Plays an input that the checker found, with what it said of it. */
export function playInput(input: string, finding?: Reason): void {
  showInput({ input }, "push", { view: undefined, versus: undefined, quiz: undefined, at: "0" }, finding);
  showPicture();
  player.play();
}
