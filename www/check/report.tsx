// A check's card. It reads none of the checker's state, so the tables of verdicts draw it alone.
import type { Signal } from "@preact/signals";
import type { ComponentChildren, Ref, VNode } from "preact";
import type { Example, Report, Tally } from "#engine";
import { say } from "#store";
import { grouped } from "../lib/words.ts";
import { Fold } from "../ui/controls.tsx";
import { ChartFigure, SaveChart } from "./chart.tsx";
import { Grades } from "./grades.tsx";
import { CauseBox, CopyButton, Line, Progress, Value } from "./parts.tsx";
import { words } from "./report-words.ts";
import type { Running } from "./running.ts";

interface BodyProps {
  report: Report;
  /** The code that was checked. */
  code: string;
  goTo(line: number): void;
  /** Whether the chart stands outside the fold. */
  showsChart?: boolean;
  isUnfolded?: Signal<boolean>;
  /** What to do next. */
  children?: ComponentChildren;
  /** What to do with an input that is folded away. */
  foldedAction?: ComponentChildren;
}

interface Props extends Omit<BodyProps, "report"> {
  ref?: Ref<HTMLElement>;
  /** While the check is `running`, what is known so far. */
  report?: Report;
  running?: Running;
  /** What the search for the faulty line has ended at. */
  suspect?: number | "none";
}

const SIGNS = { good: "✓", bad: "✗", warn: "!" };

/** In characters. A longer input would crowd the rest off a phone's screen. */
const LONGEST_SHOWN = 160;

const isLong = ({ miniature, params }: Example): boolean =>
  miniature !== undefined || params.reduce((sum, { value }) => sum + value.length, 0) > LONGEST_SHOWN;

export const correctnessOf = (report?: Report): "passed" | "failed" | undefined =>
  report?.grades?.correctness.mark === "unknown" ? undefined : report?.grades?.correctness.mark;

function toneOf({ verdict, finding }: Report): keyof typeof SIGNS {
  // The judge may never ask the input behind "too-large", so it is a warning.
  const isBad = verdict === "wrong" || (verdict === "error" && finding !== "too-large");
  return isBad ? "bad" : finding ? "warn" : "good";
}

export function ReportCard({ ref, report, running, suspect, ...rest }: Props): VNode {
  const ended = running ? undefined : report;
  return (
    <section
      ref={ref}
      class={`card stack ck-report ${ended ? `ck-${toneOf(ended)}` : ""}`}
      aria-label={say(words.report)}
      data-correctness={correctnessOf(report)}
      data-verdict={ended?.verdict}
      data-finding={ended?.finding}
      data-suspect-line={suspect}
    >
      {running && <Grades grades={report?.grades} isRunning />}
      {running && <Progress running={running} />}
      {ended && <Body report={ended} {...rest} />}
    </section>
  );
}

/** The verdict, the evidence and the next action, and then a fold for the rest. */
function Body({ report, code, goTo, showsChart, isUnfolded, ...slots }: BodyProps): VNode {
  const { verdict, finding, line, error, example, cause, printed, chart, tallies, hints, asides } = report;
  const isInputShown = example !== undefined && !isLong(example);
  const areAnswersShown = isInputShown || example?.returned !== undefined;
  // A short input that fails speaks for itself.
  const isSummaryShown = !(isInputShown && (finding === "wrong-answer" || finding === "exception"));
  // The first note explains a fault, and the last is the likeliest to warn of one on the judge.
  const note = verdict === "slow" ? undefined : hints.at(verdict === "correct" ? -1 : 0);
  const notes = [...hints, ...asides].filter((other) => other !== note);
  const summary = <p>{say(report.summary)}</p>;
  const hasDetails = Boolean(example || chart || printed || tallies.length || notes.length);
  return (
    <>
      <div class="ck-verdict">
        <span class="ck-sign" aria-hidden="true">
          {SIGNS[toneOf(report)]}
        </span>
        <h2>{say(report.title)}</h2>
      </div>
      <Grades grades={report.grades} />
      {isSummaryShown && summary}
      {Boolean(line || error) && (
        <div class="ck-error">
          {error && (
            <code class="ck-thrown" translate={false}>
              {error}
            </code>
          )}
          {finding === "endless" && <p class="ck-small">{say(words.stoppedAt)}</p>}
          {line ? <Line number={line} source={lineOf(code, line)} goTo={goTo} /> : null}
        </div>
      )}
      {example && areAnswersShown && <Fields example={example} hasInput={isInputShown} hasAnswers />}
      {note && <p class="ck-hint">{say(note)}</p>}
      {cause && <CauseBox cause={cause} />}
      {chart && showsChart && <ChartFigure chart={chart} />}
      {slots.children}
      {hasDetails && (
        <Fold title={say(words.details(notes.length))} isOpen={isUnfolded}>
          {!isSummaryShown && summary}
          {notes.map((other) => (
            <p class="ck-hint">{say(other)}</p>
          ))}
          {cause && <p class="ck-small">{say(words.causeBasis)}</p>}
          {chart && !showsChart && <ChartFigure chart={chart} />}
          {chart && <SaveChart chart={chart} />}
          {example && !isInputShown && <Fields example={example} hasInput hasAnswers={!areAnswersShown} />}
          {slots.foldedAction}
          {example && <Copies {...example} />}
          {printed && <Printed printed={printed} />}
          {tallies.length > 0 && <Tallies tallies={tallies} />}
        </Fold>
      )}
    </>
  );
}

const lineOf = (code: string, line: number): string => code.split("\n")[line - 1]?.trim().slice(0, 200) ?? "";

function Fields({
  example,
  hasInput,
  hasAnswers,
}: {
  example: Example;
  hasInput: boolean;
  hasAnswers: boolean;
}): VNode {
  const { params, expected, returned } = example;
  return (
    <div class="ck-fields">
      {hasInput && params.map(({ name, shown }) => <Value name={name} shown={shown} />)}
      {hasAnswers && <Value kind="expected" name={say(words.expected)} shown={expected.shown} />}
      {hasAnswers && returned && <Value kind="returned" name={say(words.returned)} shown={returned} />}
    </div>
  );
}

function Copies({ params, expected }: Example): VNode {
  return (
    <div class="stack">
      <p class="ck-small">{say(words.forTheJudge)}</p>
      <div class="ck-actions">
        {[...params, { ...expected, name: say(words.expected) }].map(({ name, value }) => (
          <CopyButton look="small" face={words.copyOf(name)} value={value} />
        ))}
      </div>
    </div>
  );
}

function Printed({ printed }: { printed: string }): VNode {
  return (
    <div>
      <h3 class="ck-name">{say(words.printed)}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls. */}
      <pre class="ck-output" tabIndex={0} translate={false}>
        {printed}
      </pre>
    </div>
  );
}

function Tallies({ tallies }: { tallies: Tally[] }): VNode {
  return (
    <div>
      <h3 class="ck-name">{say(words.tallies)}</h3>
      <ul class="ck-tallies">
        {tallies.map(({ name, run, passed }) => (
          <li class={passed < run ? "ck-failed" : undefined}>
            <span>{say(name)}</span>
            <strong>{`${grouped(passed)} / ${grouped(run)}`}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
