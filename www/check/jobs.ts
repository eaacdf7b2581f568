// Lends a sandbox to the engine's two searches: for a failing input, and for a faulty line.
import {
  type Checked,
  checkSolution,
  efficientListing,
  findRepair,
  type Job,
  type Lead,
  type Search,
  type Trial,
} from "#engine";
import { type Language, runtimeOf } from "./languages.ts";
import { newerNotes } from "./newer.ts";
import type { OnProgress, Runtimes } from "./runtimes.ts";
import type { Covered } from "./sandbox/protocol.ts";
import { syntaxOf } from "./syntax.ts";

export interface Submission {
  problem: string;
  language: Language;
  code: string;
}

export async function check(
  runtimes: Runtimes,
  { problem, language, code }: Submission,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Checked> {
  const listing = efficientListing(problem, language);
  const run = ({ program, inputs, limitMs, light, activity, progress }: Job) => {
    onProgress(activity, progress);
    const withoutTestCalls = program === "without-test-calls";
    const task = { code: program === "listing" ? listing : code, withoutTestCalls, inputs, limitMs, light };
    return runtimes.run(language, task, signal, onProgress);
  };
  try {
    const { slowdown, hasShallowStack = false } = runtimeOf(language);
    const checked = await checkSolution(problem, slowdown, hasShallowStack, run);
    checked.report.hints.push(...newerNotes(code, language), ...(runtimeOf(language).notes?.(code) ?? []));
    const { onTiming } = runtimeOf(language);
    if (onTiming && checked.report.charts.length > 0) checked.report.hints.push(onTiming);
    return checked;
  } finally {
    await runtimes.refresh(language);
  }
}

export async function repair(
  runtimes: Runtimes,
  { problem, language, code }: Submission,
  lead: Lead,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Search> {
  const { dialect, repairMs } = runtimeOf(language);
  // Trials are short, so Stop acts between two of them and spares the runtime a restart.
  const toItsEnd = new AbortController().signal;
  const run = async ({ progress, ...trial }: Trial) => {
    signal.throwIfAborted();
    onProgress(progress);
    const outcomes = await runtimes.run(language, { ...trial, withoutTestCalls: true }, toItsEnd);
    return outcomes.map((outcome: Covered) => ({ outcome, lines: outcome.lines ?? [] }));
  };
  try {
    const syntax = syntaxOf(code, language);
    return await findRepair(problem, { code, syntax, dialect, lead, budgetMs: repairMs }, run);
  } finally {
    await runtimes.refresh(language);
  }
}
