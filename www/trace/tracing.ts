// The checker's trace: the code that it follows, the input that was typed for it, and the viewer that plays it.
import { action, effect, signal } from "@preact/signals";
import type { Text } from "#engine";
import { lang, sharing, theme } from "#store";
import type { Submission } from "../check/jobs.ts";
import { prepared } from "../check/preparing.ts";
import { Running } from "../check/running.ts";
import { runtimes } from "../check/runtimes.ts";
import { editor } from "../check/source.ts";
import { loadLearn } from "../lib/learn.ts";
import { asRefusal, type Fault } from "../lib/words.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import type { TracePlayer } from "./element.ts";
import { pack } from "./packing.ts";
import { record } from "./recording.ts";
import { words } from "./words.ts";

/** The panel is open while this is set. An empty box stands for `firstInput`, which may be too long to show. */
export const subject = signal<{ problem: string; firstInput: string } | undefined>(undefined);
/** What the box holds. */
export const typed = signal("");
export const recording = signal<Running | undefined>(undefined);
export const fault = signal<Fault | undefined>(undefined);
/** The last trace stays until another is ready. Its viewer keeps its step while it is out of the page. */
export const recorded = signal<{ viewer: TracePlayer; difference?: Text } | undefined>(undefined);

effect(() => {
  recorded.value?.viewer.setAttribute("lang", lang.value);
  recorded.value?.viewer.setAttribute("theme", theme.value);
});

export const closeTrace = action((): void => {
  recording.value?.drop();
  subject.value = recording.value = fault.value = recorded.value = undefined;
});

/** An input that the engine wrote, as a box holds it. A grid's rows go on one line. */
export const boxed = (input: string): string =>
  input.length > LONGEST_SHOWN_TEXT ? "" : input.replace(/\n\s+|\n(?=\])/g, "");

/** `firstInput` is the engine's text. What the learner typed goes in `text`, and stays as it is. */
export function openTrace(
  { problem }: Pick<Submission, "problem">,
  firstInput: string,
  text = boxed(firstInput),
): void {
  closeTrace();
  subject.value = { problem, firstInput };
  traceOn(text);
}

export function traceOn(text: string): void {
  recording.value?.drop();
  [recording.value, typed.value] = [undefined, text];
  void startRecording();
}

/** Records the code as it now is in the editor. */
export async function startRecording(): Promise<void> {
  if (!subject.value || recording.value) return;
  const { submission, refused } = prepared(startRecording, editor.code);
  fault.value = refused;
  // Tidying may show the code to be in another language, which closes the panel.
  if (refused || !subject.value) return;
  const [{ firstInput }, run] = [subject.value, new Running(words.recording)];
  recording.value = run;
  try {
    const traced = record(submission, typed.value || firstInput, (task) => {
      run.tell(words.recording);
      return runtimes.run(submission.language, task, run.signal, run.tell);
    });
    const [{ trace, difference }] = await Promise.all([traced, loadLearn()]);
    run.signal.throwIfAborted();
    const viewer = recorded.value?.viewer ?? document.createElement("stepstones-trace");
    viewer.setAttribute("trace", trace);
    recorded.value = { viewer, difference };
  } catch (thrown) {
    if (recording.value !== run) return;
    fault.value = run.signal.aborted ? { text: words.cancelled } : asRefusal(thrown);
    run.drop();
  }
  recording.value = undefined;
}

export async function shareTrace(viewer: TracePlayer, problem: string): Promise<void> {
  viewer.pause();
  const { step } = viewer;
  sharing.value = { trace: { problem, step, trace: await pack(viewer.getAttribute("trace") ?? "") } };
}
