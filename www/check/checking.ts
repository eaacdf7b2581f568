// The check: the one that runs, and the report or the message that the last one left.
import { action, computed, signal } from "@preact/signals";
import type { Checked, Report, Text } from "#engine";
import { hasReport } from "#store";
import { wayOn } from "../lib/load.ts";
import { asRefusal } from "../lib/words.ts";
import { closeTrace } from "../trace/tracing.ts";
import { shownHint } from "./hints.ts";
import { check, type Submission } from "./jobs.ts";
import { hasBlock, runtimeOf } from "./languages.ts";
import { detect } from "./pasted.ts";
import { type Message, type Prepared, prepared } from "./preparing.ts";
import { Running } from "./running.ts";
import { runtimes } from "./runtimes.ts";
import { endSearch, startSearch } from "./search.ts";
import { code, editor } from "./source.ts";
import { words } from "./words.ts";

export interface Finished extends Checked {
  submission: Submission;
}

export const running = signal<Running | undefined>(undefined);
export const message = signal<Message | undefined>(undefined);
/** The last reason for not running the code at all. */
export const refusal = signal<Message | undefined>(undefined);
/** What the running check has found so far. */
export const known = signal<Checked | undefined>(undefined);
export const finished = signal<Finished | undefined>(undefined);
finished.subscribe((held) => {
  hasReport.value = held !== undefined;
});
/** Whether the code has been edited since its report. */
export const isStale = computed(() => finished.value?.submission.code !== code.value);
/** The folds for code that the page cannot judge. One that is opened comes up, and stays until the next check. */
export const isOpen = { block: signal(false), quiz: signal(false) };
export const isOffered = { block: signal(false), quiz: signal(false) };
const FOLDS = ["block", "quiz"] as const;
for (const fold of FOLDS) {
  isOpen[fold].subscribe((opens) => {
    if (opens) isOffered[fold].value = true;
  });
}

export const forgetCheck = action((): void => {
  running.value?.drop();
  running.value = message.value = known.value = finished.value = shownHint.value = undefined;
  for (const fold of FOLDS) isOpen[fold].value = isOffered[fold].value = false;
  endSearch();
  closeTrace();
  editor.blame();
});

/** The trap inputs come along with the block, for someone who has no computer at hand. */
export function showRefusal(refused: Message | undefined): void {
  message.value = refusal.value = refused;
  if (refused?.fallback) isOpen[refused.fallback].value = isOffered.quiz.value = true;
}

/** Only the learner's own compiler, or the judge, can settle what ours could not. Gives what to say of that. */
function offerOtherWays({ language, code }: Submission, { verdict, finding }: Report): Text[] {
  // Code that bears no language's marks, and does not run, may be in one that we do not know.
  const mayBeForeign = finding === "cannot-run" && detect(code) === undefined;
  if (mayBeForeign || finding === "unavailable" || finding === "runtime-stopped") isOffered.quiz.value = true;
  if (verdict !== "incomplete" || finding === "stopped" || !hasBlock(language)) return [];
  isOpen.block.value = true;
  const limit = finding && runtimeOf(language).limits?.[finding];
  return limit ? [words.orBlock(limit)] : [];
}

const finish = action(({ submission, isTidied }: Prepared, checked: Checked): void => {
  checked.report.asides.push(
    ...(isTidied ? [words.tidied] : []),
    ...offerOtherWays(submission, checked.report),
  );
  finished.value = { ...checked, submission };
  if (!isStale.value) editor.blame(checked.report.line ?? 0);
});

/** What was known by then stays on show. */
function fail(ready: Prepared, thrown: unknown): void {
  const [{ language }, kept, reason] = [ready.submission, known.value, asRefusal(thrown).text];
  // The engine words what it knows for a learner who presses Stop.
  if (kept?.report.finding === "stopped") kept.report.title = words.unfinished;
  if (kept) finish(ready, kept);
  const broken = kept ? reason : words.broken(reason);
  message.value = {
    text: hasBlock(language) ? words.orBlock(broken) : broken,
    offer: wayOn(thrown, startCheck),
  };
  isOffered.quiz.value = true;
  isOpen.block.value = hasBlock(language);
}

export async function startCheck(): Promise<void> {
  if (running.value) return;
  const ready = prepared(startCheck);
  const { submission, refused } = ready;
  forgetCheck();
  showRefusal(refused);
  if (refused) return;

  const run = new Running(words.starting);
  const onKnown = (checked: Checked): void => {
    if (running.value === run) known.value = checked;
  };
  running.value = run;
  try {
    const checked = await check(runtimes, submission, run.signal, run.tell, onKnown);
    if (running.value !== run) return;
    finish(ready, checked);
    if (checked.failingInput) void startSearch(submission, checked.failingInput);
  } catch (thrown) {
    if (running.value !== run) return;
    if (!run.signal.aborted) fail(ready, thrown);
    else if (known.value) finish(ready, known.value);
    else message.value = { text: words.stopped };
  }
  running.value = known.value = undefined;
}
