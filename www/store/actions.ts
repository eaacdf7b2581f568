// Every way in which what the page shows can change.
import { batch } from "@preact/signals";
import type { View } from "../lib/link.ts";
import type { Refusal } from "../lib/words.ts";
import { SOURCE, STAGE } from "../player/attributes.ts";
import { type Choice, keepChoice } from "./choices.ts";
import { type Draft, draftOf, holdInput, isOwnShown, lastInput, saveInput } from "./inputs.ts";
import {
  isReadyRace,
  place,
  problem,
  problemOf,
  type Reason,
  type Showing,
  showing,
  trouble,
  view,
} from "./view.ts";

/** Whether a change is a new entry for the Back button, or amends the current one. */
export type Visit = "push" | "replace";
type About = Pick<Showing, "trouble" | "finding">;

/** A link's range and autoplay end with its run. */
const OF_RUN: View = {
  from: undefined,
  to: undefined,
  autoplay: undefined,
  loop: undefined,
  figure: undefined,
};
const OF_APPROACH: View = { heading: undefined, notes: undefined, listing: undefined, without: undefined };

/** The reader's own speed, while a ready-made race plays at the top one. */
let beforeRace: Pick<View, "speed"> = {};

/** Fills in what a link may leave out. */
function completed(given: View): View {
  const { id, defaultApproach, traps, examples } = problemOf(given.problem);
  const trap = traps.find((it) => it.id === given.trap);
  const input = given.input ?? (given.recipe === undefined ? (trap?.input ?? examples[0]) : undefined);
  return {
    ...given,
    problem: given.problem ?? id,
    approach: given.approach ?? defaultApproach,
    input,
    // A trap's answers are true only of its own input.
    trap: input === trap?.input ? trap?.id : undefined,
  };
}

/** Shows a whole view. */
export function open({ at, ...given }: View, visit: Visit, { trouble, finding }: About = {}): void {
  const whole = completed(given);
  holdInput(whole);
  showing.value = {
    view: whole,
    at,
    visit: showing.value.visit + Number(visit === "push"),
    trouble,
    finding,
  };
}

/** Changes part of the view, and drops what that outdates. */
export function change(patch: View, visit: Visit = "push", about: About = showing.value): void {
  const changes = (name: keyof View) => name in patch && patch[name] !== view.value[name];
  const next = { ...view.value, ...patch };
  const endsRace = isReadyRace(view.value) && !isReadyRace(next) && next.speed === "max";
  const outdated = {
    ...(STAGE.some((name) => name in patch) && OF_RUN),
    // An author's words and code are about one approach, and their captions about one input too.
    ...(changes("approach") && OF_APPROACH),
    ...(SOURCE.some(changes) && { notes: undefined }),
    ...(endsRace && { speed: beforeRace.speed }),
  };
  open({ ...view.value, ...outdated, ...patch }, visit, about);
}

/** Shows an input, and leaves the saved one as it is. */
export function showInput(draft: Draft, visit: Visit, patch: View = {}, finding?: Reason): void {
  change({ problem: problem.value.id, chart: undefined, ...draftOf(draft), ...patch }, visit, { finding });
}

/** Takes the learner's own edit, and keeps it for their next visit. `replaces` says that little of the text is left. */
export function setInput(draft: Draft, visit: Visit, replaces = false): void {
  const { id } = problem.value;
  batch(() => {
    saveInput(id, draft, replaces || !isOwnShown());
    showInput(draft, visit);
  });
}

/** Shows a ready-made race from its start. At any speed but the top one it would hardly end. */
export function showRace({ approach, versus, recipe }: View): void {
  if (view.value.speed !== "max") beforeRace = { speed: view.value.speed };
  showInput({ recipe }, "push", {
    view: undefined,
    quiz: undefined,
    approach,
    versus,
    speed: "max",
    at: "0",
  });
}

export function showTrouble(trouble: Refusal): void {
  change({}, "replace", { ...showing.value, trouble });
}

/** Opens on the first idea, which gives nothing away. Only the checker stays open. */
export function setProblem(id: string): void {
  if (id === view.value.problem && trouble.value?.code !== "bad-link") return;
  const { lang, theme, by, code } = view.value;
  const kept = { view: place.value === "check" ? "check" : undefined, lang, theme, by, code };
  open({ problem: id, approach: problemOf(id).intro.firstIdea, ...kept, ...lastInput(id) }, "push");
}

/** Whether the reader's choice shows in a view. A code language does not open the code, nor relabel an author's. */
export const showsChoice = (name: Choice, { code, listing }: View): boolean =>
  name !== "code" || (code !== undefined && !listing);

export function choose(name: Choice, value: string): void {
  batch(() => {
    keepChoice(name, value);
    if (showsChoice(name, view.value)) change({ [name]: value }, "replace");
  });
}
