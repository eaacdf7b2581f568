// The search for the faulty line, which goes on after its report is on show.
import { signal } from "@preact/signals";
import type { FailingInput, Repair, Text } from "#engine";
import { asRefusal } from "../lib/words.ts";
import { repair, type Submission } from "./jobs.ts";
import { words } from "./report-words.ts";
import { Running } from "./running.ts";
import { runtimes } from "./runtimes.ts";
import { code, editor } from "./source.ts";

export interface Search {
  summary: Text;
  running?: Running;
  repair?: Repair;
  /** The change shows only on request, since the learner may want to find it. */
  isRevealed?: boolean;
}

export const search = signal<Search | undefined>(undefined);

export async function startSearch(submission: Submission, failingInput: FailingInput): Promise<void> {
  const running = new Running(words.repairing);
  const tell = (share: number): void => running.tell(words.repairing, share);
  search.value = { summary: words.repairing, running };
  const ended: Search = await repair(runtimes, submission, failingInput, running.signal, tell).catch(
    (thrown) => ({ summary: asRefusal(thrown).text }),
  );
  if (running.signal.aborted) return;
  search.value = ended;
  if (ended.repair && code.value === submission.code)
    editor.blame(...ended.repair.lines.map(({ number }) => number));
}

/** With a `summary`, the report keeps its box on the search. */
export function endSearch(summary?: Text): void {
  search.value?.running?.stop();
  search.value = summary && { summary };
}

export function revealChange(): void {
  search.value &&= { ...search.value, isRevealed: true };
}
