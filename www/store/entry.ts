// What an entry of the browser's history holds beside its address, and the view that the two stand for.
import { checksum, isOmittedInput, OMITTED, type View } from "../lib/link.ts";
import { type Refusal, refusal, text } from "../lib/words.ts";
import { showsChoice } from "./actions.ts";
import { CHOICES, type Choices, choices, freshChoices } from "./choices.ts";
import { knownTexts, lastInput, ownInput } from "./inputs.ts";
import { rivalsOf } from "./places.ts";
import { problemOf, type Reason } from "./view.ts";
import { lastApproach, lastProblem } from "./visits.ts";

/** It outlasts a reload, and does not travel with a link. */
export interface Entry {
  id: string;
  /** The reader's choices when it was written. */
  choices?: Choices;
  finding?: Reason;
  /** The checksum and the chosen case of a text whose values alone are in the address. */
  typed?: { sum: string; case?: string };
}

const NOT_IN_LINK = text(
  `${OMITTED.en} This is the official example.`,
  `${OMITTED.ko} 대신 공식 예제를 보여 드립니다.`,
);

/** A link decides for itself. An entry that we wrote may be older than the reader's latest choices. */
export function withChoices(view: View, entry: Entry | null): View {
  if (!entry) {
    for (const name of CHOICES) if (view[name]) freshChoices.delete(name);
    return view;
  }
  const later = CHOICES.filter(
    (name) => freshChoices.has(name) || choices.value[name] !== entry.choices?.[name],
  );
  const shown = later.filter((name) => choices.value[name] && showsChoice(name, view));
  return { ...view, ...Object.fromEntries(shown.map((name) => [name, choices.value[name]])) };
}

const names = (link: View, ...keys: (keyof View)[]): boolean => keys.some((key) => link[key] !== undefined);

/** Adds the run that an address stands for. One that names a problem and no place has the documented defaults. */
export function withRun(link: View): View {
  const id = link.problem ?? lastProblem();
  const { race, firstIdea } = problemOf(id).intro;
  const view = { ...link, problem: id, view: link.view === "check" ? link.view : undefined };
  const namesInput = names(link, "input", "recipe", "trap", "omitted");
  if (link.view === "compare") {
    const namesRun = namesInput || names(link, "approach", "versus", "chart", "at", "from", "to");
    return namesRun ? { ...view, ...rivalsOf(view) } : { speed: "max", ...race, ...view };
  }
  const goesOn =
    !namesInput && (link.problem === undefined || link.view === "watch" || link.view === "check");
  const approach = link.view ? lastApproach(id) : firstIdea;
  const isUnspoilt = (goesOn || link.view === "check") && !link.versus;
  return { ...(goesOn && lastInput(id)), ...(isUnspoilt && { approach }), ...view };
}

/** Adds the text that an address stands for without holding it. `isOurs` says that this page wrote the address. */
export function withText(
  view: View,
  typed: Entry["typed"],
  isOurs: boolean,
): { view: View; trouble?: Refusal } {
  const [id, whole] = [view.problem ?? "", { ...view, omitted: undefined, sum: undefined }];
  const found = typed && knownTexts(id).find((input) => checksum(input) === typed.sum);
  if (found) return { view: { ...whole, input: found, recipe: undefined, case: typed.case } };
  // The box had been cleared, or its text had an error and has been edited since.
  if (isOurs && view.input === "") return { view: { ...whole, input: undefined, ...ownInput(id) } };
  if (view.omitted === undefined) return { view };
  const input = knownTexts(id).find((input) => isOmittedInput(view, input));
  if (input) return { view: { ...whole, input } };
  return {
    view: { ...whole, case: undefined, notes: undefined },
    trouble: refusal("bad-link", "input", NOT_IN_LINK),
  };
}
