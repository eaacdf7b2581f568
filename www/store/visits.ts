// Where the reader last was, for the way back from Compare, from a lesson, or on another day.
import type { View } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import { problem, problemOf } from "./view.ts";

/** Storage may be blocked. */
const watched = new Map<string, string>();

export function rememberVisit({ approach, versus, chart }: View): void {
  const { id, approaches } = problem.value;
  remember("problem", id);
  if (!approach || versus || chart !== undefined || !approaches.some((it) => it.id === approach)) return;
  watched.set(id, approach);
  remember(`watched.${id}`, approach, "sessionStorage");
}

export const lastProblem = (): string => recall("problem") ?? problem.value.id;

/** In this tab. Until the reader has seen another, it is the first idea. */
export const lastApproach = (id: string): string =>
  recall(`watched.${id}`, "sessionStorage") ?? watched.get(id) ?? problemOf(id).intro.firstIdea;
