// Runs a learner's code under a recorder, and puts the trace together.
import { type Outcome, Source, type Text, traceShortening } from "#engine";
import type { Submission } from "../check/jobs.ts";
import type { RunTask, Task } from "../check/sandbox/protocol.ts";
import { refusal } from "../lib/words.ts";
import { withFirstEvents } from "./packing.ts";
import limits from "./record/limits.json";
import { words } from "./words.ts";

export type ObjectKind = "list" | "map" | "set" | "record";

/** What a recorder hands over. The events stay JSON, since there may be a million of them. */
export interface Recording {
  functions: { name: string; line: number; parameters?: string[] }[];
  /** Each call in which a generator goes on, with the call in which it paused. */
  resumes?: [number, number][];
  cut: string | null;
  events: string;
}

interface FinishedTrace {
  trace: string;
  difference: Text | undefined;
}

/** The recorder stops itself first, unless the code is stuck in a built-in. */
const RECORDING_MS = limits.milliseconds + 2000;
const PLAIN_MS = 2000;
/** Up to this many characters, an input needs no deep recursion. */
const LIGHT_INPUT = 2000;
const QUOTED_ENDING = 200;

function endingOf(outcome: Outcome, source: Source): object {
  const { end, line } = outcome;
  if (end === "timed-out") return { kind: "unfinished" };
  const text = (outcome.text || end).slice(0, limits.wholeText).toWellFormed();
  if (end === "returned") return { kind: end, text, right: source.isAnsweredBy(outcome) };
  return { kind: "threw", text, line, outOfMemory: end === "memory" };
}

/** The trace of a loop that never ends stops after a few turns, so that it fits in a post. */
function shortened(json: string): string {
  const shortening = traceShortening(json);
  if (!shortening) return json;
  return JSON.stringify({
    ...withFirstEvents(JSON.parse(json), shortening.events),
    repeat: shortening.repeat,
  });
}

/** The recorder changes the build, and with it what undefined behaviour does. */
function differenceOf(plain: Outcome, traced: Outcome): Text | undefined {
  const { end, text, typeName } = plain;
  // An error's or an object's text may hold an address.
  if (end === traced.end && (end !== "returned" || typeName || text === traced.text)) return undefined;
  if (end === "timed-out") return words.plainUnfinished;
  return words.plainEnded((text || end).slice(0, QUOTED_ENDING).toWellFormed());
}

/**
 * Gives the trace's JSON, and how the code ends unrecorded if that differs.
 * Throws a refusal if the input is wrong or nothing could be recorded.
 */
export async function record(
  submission: Submission,
  inputText: string,
  run: RunTask,
): Promise<FinishedTrace> {
  const source = new Source(submission.problem, inputText, undefined, undefined);
  try {
    return await recordOn(source, submission, run);
  } finally {
    source.free();
  }
}

async function recordOn(
  source: Source,
  { problem, language, code }: Submission,
  run: RunTask,
): Promise<FinishedTrace> {
  const [input, args] = [source.text(), source.traceArguments()];
  const task = { code, inputs: [args], light: args.length < LIGHT_INPUT, withoutTestCalls: false };
  const once = async (options: Partial<Task>) => (await run({ ...task, limitMs: PLAIN_MS, ...options }))[0];
  // A test call runs as it does on the judge, since what it leaves in a global may be the fault.
  let plain = await once({});
  task.withoutTestCalls = Boolean(plain?.atTopLevel);
  if (task.withoutTestCalls) plain = await once({});
  const traced = await once({ tracing: true, limitMs: RECORDING_MS });
  if (!plain || !traced?.recording || traced.recording.events === "[]") {
    const error = traced && traced.end !== "returned" ? traced.text : "";
    const why = traced?.end === "timed-out" ? words.stuck : words.notRecorded(error);
    throw refusal("not-recorded", "", why);
  }
  const { functions, resumes, cut, events } = traced.recording;
  // Where the recorder ended the run, only the run without it knows the ending.
  const ending = endingOf(cut ? plain : traced, source);
  const head = {
    format: "stepstones-trace",
    version: 1,
    problem,
    input,
    language,
    source: code,
    functions,
    resumes,
    cut,
    ending,
  };
  const trace = `${JSON.stringify(head).slice(0, -1)},"events":${events}}`;
  if (!cut) return { trace, difference: differenceOf(plain, traced) };
  return { trace: plain.end === "returned" ? trace : shortened(trace), difference: undefined };
}
