// The two ways to try the code without a check: on the examples or a typed input, and step by step.
import { signal } from "@preact/signals";
import { type ExampleRun, runExamples, Source } from "#engine";
import { problem, view } from "#store";
import { wayOn } from "../lib/load.ts";
import { asRefusal, type Fault } from "../lib/words.ts";
import { openTrace, subject, typed } from "../trace/tracing.ts";
import { finished, message, refusal, running, showRefusal } from "./checking.ts";
import { taskOf } from "./jobs.ts";
import { type Prepared, prepared } from "./preparing.ts";
import { Running } from "./running.ts";
import { runtimes } from "./runtimes.ts";
import { code, editor, openings } from "./source.ts";
import { words } from "./words.ts";

/** One run of the code on each of a few inputs. */
export interface Results {
  runs: ExampleRun[];
  isTyped: boolean;
  isTidied: boolean;
  /** What `code` was then. */
  draft: string;
  /** The code that ran, which may be the skeleton. */
  source: string;
}

/** The last results stay while the next are under way. */
export const trial = signal<{ running?: Running; results?: Results } | undefined>(undefined);
/** Why the learner's own input could not be read. */
export const inputFault = signal<Fault | undefined>(undefined);

export function closeTrial(): void {
  const run = trial.peek()?.running;
  trial.value = inputFault.value = undefined;
  run?.drop();
}

// A check's report, or a refusal, takes the results' place.
refusal.subscribe((refused) => refused && closeTrial());
running.subscribe((check) => check && closeTrial());
openings.subscribe(closeTrial);

/** The editor's text, unless it is refused. As on the judge, the skeleton runs too. */
function accepted(again: () => unknown): Prepared | undefined {
  const ready = prepared(again, editor.code);
  showRefusal(ready.refused);
  return ready.refused ? undefined : ready;
}

/** Runs the cases in `input`, or else the examples. */
export async function runTheExamples(input?: string): Promise<void> {
  if (trial.value?.running) return;
  const again = (): Promise<void> => runTheExamples(input);
  const ready = accepted(again);
  if (!ready) return;
  const [{ problem, language, code: source }, draft] = [ready.submission, code.value];
  const run = new Running(words.starting);
  let runs: Promise<ExampleRun[]>;
  try {
    runs = runExamples(problem, input, (job) => {
      run.tell(job.activity, job.progress || undefined);
      return runtimes.run(language, taskOf(ready.submission, job), run.signal, run.tell);
    });
  } catch (thrown) {
    inputFault.value = asRefusal(thrown);
    return;
  }
  let results = trial.value?.results;
  [trial.value, inputFault.value] = [{ running: run, results }, undefined];
  try {
    results = { runs: await runs, isTyped: input !== undefined, isTidied: ready.isTidied, draft, source };
  } catch (thrown) {
    if (trial.value?.running !== run) return;
    message.value = run.signal.aborted
      ? { text: words.stopped }
      : { text: asRefusal(thrown).text, offer: wayOn(thrown, again) };
  }
  if (trial.value?.running === run) trial.value = results && { results };
  await runtimes.refresh(language);
}

/** The input that Watch shows, if it has a text that can be read. */
function watchedInput(): string | undefined {
  const { input, case: chosen } = view.value;
  try {
    const source = new Source(problem.value.id, input, undefined, Number(chosen) || undefined);
    const text = source.text();
    source.free();
    return text;
  } catch {
    return undefined;
  }
}

function inputAtHand(): string {
  const failed = finished.value?.report.example && finished.value.stepInput;
  return failed ?? watchedInput() ?? problem.value.examples[0] ?? "";
}

/** Without an `input`, someone who has mended their code goes on with the one that they were looking at. */
export function stepThrough(input?: string): void {
  const ready = accepted(() => stepThrough());
  if (!ready) return;
  if (input === undefined && subject.value)
    openTrace(ready.submission, subject.value.firstInput, typed.value);
  else openTrace(ready.submission, input ?? inputAtHand());
}
