// The input that the learner last typed for a problem, under the examples' results or under a trace.
import { kept } from "#store";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";

const keyOf = (problem: string): string => `check.input.${problem}`;

export const typedInput = (problem: string): string | undefined => kept.load(keyOf(problem));

/** A very long one lasts only for the visit, or it could leave no room in storage for a draft. */
export function keepTypedInput(problem: string, text: string): void {
  if (text.length > LONGEST_SHOWN_TEXT) kept.hold(keyOf(problem), text);
  else kept.save(keyOf(problem), text);
}
