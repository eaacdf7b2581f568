// Where the reader last was, for the way back from Compare, from a lesson, or on another day.
import type { View } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import { problemOf } from "./view.ts";

export function rememberVisit({ problem, approach, versus, chart }: View): void {
  const { id, approaches } = problemOf(problem);
  const isWatched = !versus && chart === undefined;
  remember("problem", id);
  if (approach && isWatched && approaches.some((it) => it.id === approach)) {
    remember(`watched.${id}`, approach, "sessionStorage");
  }
}

export const lastProblem = (): string => recall("problem") ?? problemOf(undefined).id;

/** In this tab. Until the reader has seen another, it is the first idea. */
export const lastApproach = (id: string): string =>
  recall(`watched.${id}`, "sessionStorage") ?? problemOf(id).intro.firstIdea;
