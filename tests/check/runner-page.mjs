// The checker without its view, in a page at the site's root. runner.mjs bundles it.
import { download, manifest } from "../../www/check/download.ts";
import { check } from "../../www/check/jobs.ts";
import { showReport } from "../../www/check/report.ts";
import { Runtimes } from "../../www/check/runtimes.ts";
import { loadTools } from "../../www/lib/tools.ts";

/** Only code that never ends meets this limit, however busy the machine is. */
const AMPLE_MS = 60_000;
const MS_PER_CHARACTER = 0.001;

const { signal } = new AbortController();

async function start() {
  const listed = await manifest();
  const [files] = await Promise.all([download("editor", listed.editor), loadTools()]);
  return new Runtimes(files, listed);
}
const started = start();

/** Gives an outcome for every input. */
export async function run(language, task) {
  const runtimes = await started;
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
function onTestBudget(runtimes, submission) {
  return {
    refresh: (language) => runtimes.refresh(language),
    async run(language, task) {
      const outcomes =
        task.code === submission.code
          ? await runtimes.run(language, { ...task, limitMs: AMPLE_MS }, signal)
          : task.inputs.map(() => ({ end: "returned", text: "" }));
      return outcomes.map((outcome, at) => ({ ...outcome, ms: task.inputs[at].length * MS_PER_CHARACTER }));
    },
  };
}

/** The card of the submission's report. */
export async function reportOn(submission, isInRealTime) {
  const runtimes = isInRealTime ? await started : onTestBudget(await started, submission);
  const { report } = await check(runtimes, submission, signal, () => {});
  return showReport(report, { lang: "en", code: submission.code });
}
