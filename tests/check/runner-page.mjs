// The checker without its view, in a page at the site's root. runner.mjs bundles it.
import { h, render } from "preact";
import { check } from "../../www/check/jobs.ts";
import { ReportCard } from "../../www/check/report.tsx";
import { runtimes } from "../../www/check/runtimes.ts";

/** Only code that never ends meets this limit, however busy the machine is. */
const AMPLE_MS = 60_000;
const MS_PER_CHARACTER = 0.0002;

const { signal } = new AbortController();

const started = runtimes.start();

/** Gives an outcome for every input. */
export async function run(language, task) {
  await started;
  const whole = { withoutTestCalls: false, limitMs: AMPLE_MS, light: false, ...task };
  const outcomes = [];
  while (outcomes.length < task.inputs.length) {
    const inputs = task.inputs.slice(outcomes.length);
    outcomes.push(...(await runtimes.run(language, { ...whole, inputs }, signal)));
  }
  return outcomes;
}

/**
 * The test budget: a run costs what its input's length says, not what the clock does, so a report is the same
 * on any machine. Our listing runs only to be timed, so it need not run at all.
 */
function onTestBudget(submission) {
  return {
    refresh: (language) => runtimes.refresh(language),
    async run(language, task) {
      const outcomes =
        task.code === submission.code
          ? await runtimes.run(language, { ...task, limitMs: AMPLE_MS }, signal)
          : task.inputs.map(() => ({ end: "returned", text: "" }));
      return outcomes.map((outcome, at) => ({
        ...outcome,
        ms: task.inputs[at].length * MS_PER_CHARACTER,
        waitedMs: 0,
        work: (outcome.work ?? []).map((work) => ({ ...work, ms: 0 })),
      }));
    },
  };
}

/** The card of the submission's report. */
export async function reportOn(submission, isInRealTime) {
  await started;
  const { report } = await check(
    isInRealTime ? runtimes : onTestBudget(submission),
    submission,
    signal,
    () => {},
    () => {},
  );
  const holder = document.createElement("div");
  render(h(ReportCard, { report, code: submission.code }), holder);
  return holder.firstChild;
}
