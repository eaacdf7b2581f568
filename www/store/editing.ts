// When the picture editor stands in the player's place.
import { signal } from "@preact/signals";
import { change, showInput } from "./actions.ts";
import { isPlaying, player, showPicture } from "./player.ts";
import { isBlank, isChart, place, problem, view } from "./view.ts";

export const isEditing = signal(false);

export function setEditing(opens: boolean): void {
  if (opens) player.pause();
  else showPicture(true);
  // A growth chart has no input of its own.
  if (opens && isChart.value) change({ chart: undefined }, "replace");
  // The blank picture is an input too, and plays as it is.
  if (!opens && isBlank.value) showInput({ input: problem.value.blank }, "replace");
  isEditing.value = opens;
}

/** Asking to see something else closes the editor. Another problem's input is edited in turn. */
export function connectEditing(): void {
  let last = { problem: "", run: "" };
  view.subscribe(({ approach, versus }) => {
    const now = { problem: problem.value.id, run: `${approach} ${versus}` };
    const isAnotherRun = now.problem === last.problem && now.run !== last.run;
    if (isAnotherRun || place.value === "check" || isChart.value) isEditing.value = false;
    last = now;
  });
  isPlaying.subscribe((plays) => {
    if (plays) isEditing.value = false;
  });
}
