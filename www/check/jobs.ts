// Lends a sandbox to the engine's two searches: for a failing input, and for a faulty line.
import {
  type Checked,
  checkSolution,
  efficientListing,
  type FailingInput,
  findRepair,
  firstArguments,
  type Job,
  type RepairResult,
} from "#engine";
import { type Language, runtimeOf } from "./languages.ts";
import { newerNotes } from "./newer.ts";
import type { OnProgress, Runtimes } from "./runtimes.ts";
import type { RunTask, Task } from "./sandbox/protocol.ts";
import { signatureOf } from "./signature.ts";
import { syntaxOf } from "./syntax.ts";

export interface Submission {
  problem: string;
  language: Language;
  code: string;
}

/** Long enough to see which function a call enters. */
const GLANCE_MS = 200;

/** The engine's job, as a sandbox takes it. */
export function taskOf(
  { problem, language, code }: Submission,
  { program, edited = code, activity, progress, ...job }: Job,
): Task {
  return {
    ...job,
    code: program === "listing" ? efficientListing(problem, language) : edited,
    withoutTestCalls: program === "without-test-calls",
  };
}

/** The first lines of the functions that the first example calls, in order. */
async function linesCalled({ problem, code }: Submission, run: RunTask): Promise<number[]> {
  const inputs = [firstArguments(problem)];
  const task = { code, withoutTestCalls: true, inputs, limitMs: GLANCE_MS, light: true, tracing: true };
  const [outcome] = await run(task);
  const { functions = [], events = "[]" } = outcome?.recording ?? {};
  return (JSON.parse(events) as { call?: [number] }[]).flatMap(
    ({ call }) => functions[call?.[0] ?? -1]?.line ?? [],
  );
}

export async function check(
  runtimes: Runtimes,
  submission: Submission,
  signal: AbortSignal,
  onProgress: OnProgress,
  onKnown: (known: Checked) => void,
): Promise<Checked> {
  const { problem, language, code } = submission;
  const { slowdown, hasShallowStack = false, notes } = runtimeOf(language);
  const run: RunTask = (task) => runtimes.run(language, task, signal, onProgress);
  try {
    const signature = await signatureOf(code, language, () => linesCalled(submission, run));
    const runJob = (job: Job): ReturnType<RunTask> => {
      onProgress(job.activity, job.progress);
      return run(taskOf(submission, job));
    };
    const hints = [...newerNotes(code, language), ...(notes?.(code) ?? [])];
    const noted = (checked: Checked): Checked => {
      checked.report.hints.push(...hints);
      return checked;
    };
    const hear = (known: Checked): void => onKnown(noted(known));
    return noted(await checkSolution(problem, code, signature, slowdown, hasShallowStack, runJob, hear));
  } finally {
    await runtimes.refresh(language);
  }
}

export async function repair(
  runtimes: Runtimes,
  submission: Submission,
  failingInput: FailingInput,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<RepairResult> {
  const { problem, language, code } = submission;
  const { dialect, repairMs } = runtimeOf(language);
  // These jobs are short, so Stop acts between two of them and spares the runtime a restart.
  const toItsEnd = new AbortController().signal;
  try {
    const request = { code, syntax: syntaxOf(code, language), dialect, failingInput, budgetMs: repairMs };
    return await findRepair(problem, request, (job) => {
      signal.throwIfAborted();
      onProgress(job.progress);
      return runtimes.run(language, taskOf(submission, job), toItsEnd);
    });
  } finally {
    await runtimes.refresh(language);
  }
}
