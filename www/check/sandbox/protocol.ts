// What the page and a sandboxed worker say to each other, and the worker's side of it.
import type { Candidates, Outcome } from "#engine";
import type { Recording } from "../../trace/recording.ts";
import type { Files } from "../download.ts";

export interface Task {
  code: string;
  withoutTestCalls: boolean;
  inputs: string[];
  limitMs: number;
  light: boolean;
  /** Whether each outcome is to tell `heldBytes`. */
  weighs?: boolean;
  /** Whether each outcome is to tell `work`. */
  profiling?: boolean;
  /** Whether each outcome is to list, as `lines`, the first line of every statement that ran. */
  covering?: boolean;
  /** Whether each outcome is to hold, as `recording`, every step of the call of `solution`. */
  tracing?: boolean;
  /** The edits to compile together, one of which gives `code`. */
  candidates?: Candidates | undefined;
}

/** Only a task that is `tracing` gives a recording. */
export type TaskOutcome = Outcome & { recording?: Recording };

/** Runs a task in one language's sandbox. It may end early, after at least one input. */
export type RunTask = (task: Task) => Promise<TaskOutcome[]>;

export type Reply =
  | { kind: "ready" }
  /** The task's code is compiled and its imports are loaded, so the time from here on is the learner's. */
  | { kind: "begun" }
  | { kind: "broken"; reason: string }
  /** `spent` means that the worker must not be used again. */
  | { kind: "outcome"; outcome: Outcome; last: boolean; spent: boolean };

export interface CaseResult {
  outcome: Outcome;
  spent?: boolean;
}

export type RunCase = (task: Task, input: string, begin: () => void) => CaseResult | Promise<CaseResult>;

/** Whether a runtime has overflowed the browser's own stack. Firefox words that its own way. */
export const isStackOverflow = (error: unknown): boolean =>
  /call stack|too much recursion/i.test(String(error));

/** A task ends early after this long, so that progress shows and little work is wasted. */
const TASK_MS = 150;

/** Runs in the worker. It keeps its own references, since the learner's code may replace any global. */
export function serve(start: (files: Files) => Promise<RunCase>): void {
  const now = performance.now.bind(performance);
  const listen = async ({ data, ports: [port] }: MessageEvent<Files>): Promise<void> => {
    if (!port) return;
    const reply: (reply: Reply) => void = port.postMessage.bind(port);
    // A worker that closes itself would only fall silent.
    globalThis.close = () => reply({ kind: "broken", reason: "the worker was closed" });
    try {
      const runCase = await start(data);
      // A runtime that has started has its own copy of whatever it needs.
      for (const name of Object.keys(data)) delete data[name];
      const runTask = async (task: Task): Promise<void> => {
        let deadline = now() + TASK_MS;
        for (let index = 0, last = false; !last; index++) {
          let begun = now();
          const begin = (): void => {
            begun = now();
            if (index > 0) return;
            deadline = begun + TASK_MS;
            reply({ kind: "begun" });
          };
          const ran = runCase(task, task.inputs[index] ?? "", begin);
          // To wait for a runtime that needs no waiting would let the learner's promises run between cases.
          const { outcome, spent = false } = "outcome" in ran ? ran : await ran;
          last = spent || outcome.end === "timed-out" || index + 1 === task.inputs.length || now() > deadline;
          reply({ kind: "outcome", outcome: { ...outcome, waitedMs: now() - begun }, last, spent });
        }
      };
      port.onmessage = ({ data: task }: MessageEvent<Task>) =>
        runTask(task).catch((error) => reply({ kind: "broken", reason: String(error) }));
      reply({ kind: "ready" });
    } catch (error) {
      reply({ kind: "broken", reason: String(error) });
    }
  };
  addEventListener("message", listen, { once: true });
}
