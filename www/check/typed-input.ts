// The input that the learner last typed for a problem, under the examples' results or under a trace.
import { kept } from "#store";

const keyOf = (problem: string): string => `check.input.${problem}`;

export const typedInput = (problem: string): string | undefined => kept.load(keyOf(problem));

export const keepTypedInput = (problem: string, text: string): void => kept.save(keyOf(problem), text);
