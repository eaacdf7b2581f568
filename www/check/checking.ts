// The check: the one that runs, and the report or the message that the last one left.
import { action, computed, signal } from "@preact/signals";
import { type Checked, otherProblem, type Text } from "#engine";
import { wayOn } from "../lib/load.ts";
import { asRefusal } from "../lib/words.ts";
import { closeTrace } from "../trace/tracing.ts";
import { check, type Submission } from "./jobs.ts";
import { hasBlock, LANGUAGES, runsHere, runtimeOf } from "./languages.ts";
import { parameters, tidy } from "./pasted.ts";
import { Running } from "./running.ts";
import { runtimes } from "./runtimes.ts";
import { endSearch, startSearch } from "./search.ts";
import { carryTo, code, editor, rewrite, shown, written } from "./source.ts";
import { words } from "./words.ts";

/** Why there is no report, and what the learner can do about it. */
interface Message {
  text: Text;
  offer?: { label: Text; take(): void };
}

export interface Finished extends Checked {
  submission: Submission;
}

export const running = signal<Running | undefined>(undefined);
export const message = signal<Message | undefined>(undefined);
export const finished = signal<Finished | undefined>(undefined);
/** Whether the code has been edited since its report. */
export const isStale = computed(() => finished.value?.submission.code !== code.value);
/** The folds for code that cannot run here. A check opens the one that can help. */
export const isOpen = { block: signal(false), quiz: signal(false) };

export const forgetCheck = action((): void => {
  running.value?.stop();
  running.value = message.value = finished.value = undefined;
  endSearch();
  closeTrace();
  editor.blame();
});

function orBlock(reason: Text): Text {
  isOpen.block.value = true;
  return words.orBlock(reason);
}

/** Why the code will not be run at all. */
function refusal(): Message | undefined {
  if (code.value.trim() === "") return { text: words.empty };
  const other = otherProblem(shown.value.problem, parameters(code.value));
  if (other) {
    const take = (): void => {
      carryTo(other.id);
      void startCheck();
    };
    return { text: words.otherProblem(other.title), offer: { label: words.checkThere, take } };
  }
  const language = written.value;
  if (runsHere(language) && runtimes.isBuilt(language)) return undefined;
  if (hasBlock(language)) return { text: orBlock(words.notBuilt(LANGUAGES[language].name)) };
  isOpen.quiz.value = true;
  return { text: words.otherLanguage };
}

function finish(submission: Submission, checked: Checked): void {
  const [{ language }, { verdict, finding, hints, line }] = [submission, checked.report];
  // Only the learner's own compiler can settle what ours could not.
  if (hasBlock(language) && (verdict === "incomplete" || finding === "slow")) {
    const limit = finding && runtimeOf(language).limits?.[finding];
    hints.push(limit ? words.orBlock(limit) : words.useBlock);
    isOpen.block.value = true;
  }
  finished.value = { ...checked, submission };
  if (!isStale.value) editor.blame(line ?? 0);
  if (checked.failingInput) void startSearch(submission, checked.failingInput);
}

export async function startCheck(): Promise<void> {
  if (running.value) return;
  const tidied = tidy(code.value, shown.value.language);
  const isTidied = tidied !== code.value;
  if (isTidied) rewrite(tidied);
  forgetCheck();
  message.value = refusal();
  if (message.value) return;

  const [submission, run] = [{ ...shown.value, code: code.value }, new Running(words.starting)];
  running.value = run;
  try {
    const checked = await check(runtimes, submission, run.signal, run.tell);
    if (running.value !== run) return;
    if (isTidied) checked.report.hints.push(words.tidied);
    finish(submission, checked);
  } catch (thrown) {
    if (running.value !== run) return;
    const broken = words.broken(asRefusal(thrown).text);
    message.value = run.signal.aborted
      ? { text: words.stopped }
      : { text: hasBlock(submission.language) ? orBlock(broken) : broken, offer: wayOn(thrown, startCheck) };
  }
  running.value = undefined;
}
