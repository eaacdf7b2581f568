// A check's card. It reads none of the checker's state, so the tables of verdicts draw it alone.
import type { Signal } from "@preact/signals";
import type { ComponentChildren, Ref, VNode } from "preact";
import type { Example, Report, Tally, Text } from "#engine";
import { say } from "#store";
import { grouped } from "../lib/words.ts";
import { Fold } from "../ui/controls.tsx";
import { ChartFigure, SaveChart } from "./chart.tsx";
import { ErrorBox, Fields, Printed } from "./evidence.tsx";
import { Grades } from "./grades.tsx";
import { CauseBox, CopyButton, Progress } from "./parts.tsx";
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
  /** What to do with an input that is folded away. It stands beside the fold. */
  foldAction?: ComponentChildren;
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
      tabIndex={-1}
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

const note = (text: Text): VNode => <p class="ck-hint">{say(text)}</p>;

/** The verdict, the evidence and the next action, and then a fold for the rest. */
function Body({ report, code, goTo, showsChart, isUnfolded, ...slots }: BodyProps): VNode {
  const { summary, finding, line, error, example, cause, printed, chart, tallies, hints, asides } = report;
  const isInputShown = example !== undefined && !isLong(example);
  const areAnswersShown = isInputShown || example?.returned !== undefined;
  const hasDetails = Boolean(example || chart || printed || tallies.length || asides.length);
  return (
    <>
      <div class="ck-verdict">
        <span class="ck-sign" aria-hidden="true">
          {SIGNS[toneOf(report)]}
        </span>
        <h2>{say(report.title)}</h2>
      </div>
      <Grades grades={report.grades} />
      {say(summary) && <p>{say(summary)}</p>}
      {Boolean(line || error) && (
        <ErrorBox error={error} line={line} code={code} goTo={goTo}>
          {finding === "endless" && <p class="ck-small">{say(words.stoppedAt)}</p>}
        </ErrorBox>
      )}
      {example && areAnswersShown && <Fields example={example} hasInput={isInputShown} />}
      {hints.map(note)}
      {cause && <CauseBox cause={cause} />}
      {chart && showsChart && <ChartFigure chart={chart} />}
      {slots.children}
      {hasDetails && (
        <div class="ck-details">
          {slots.foldAction}
          <Fold title={say(words.details(asides.length))} isOpen={isUnfolded}>
            {asides.map(note)}
            {cause && <p class="ck-small">{say(words.causeBasis)}</p>}
            {chart && !showsChart && <ChartFigure chart={chart} />}
            {chart && <SaveChart chart={chart} />}
            {example && !isInputShown && <Fields example={example} hasAnswers={!areAnswersShown} />}
            {example && <Copies {...example} />}
            {printed && <Printed printed={printed} />}
            {tallies.length > 0 && <Tallies tallies={tallies} />}
          </Fold>
        </div>
      )}
    </>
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
