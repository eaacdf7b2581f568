// A finished check's card. It reads none of the checker's state, so the tables of verdicts draw it alone.
import type { ComponentChildren, Ref, VNode } from "preact";
import type { Chart, Example, Report, Tally } from "#engine";
import { say } from "#store";
import { grouped } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { CauseBox, Fields, Line, stepButton } from "./parts.tsx";
import { words } from "./words.ts";

interface Props {
  ref?: Ref<HTMLElement>;
  report: Report;
  /** The code that was checked. */
  code: string;
  play(inputText: string): void;
  goTo(line: number): void;
  /** Opens the trace of the report's input. It is absent where the code cannot start. */
  step?(): void;
  /** What the search for the faulty line has ended at. */
  suspect?: number | "none";
  /** That search's box. */
  children?: ComponentChildren;
}

const SIGNS = { good: "✓", bad: "✗", warn: "!" };

export function ReportCard({ ref, report, code, play, goTo, step, suspect, children }: Props): VNode {
  const { verdict, finding, line, error, example, cause, printed, charts, tallies } = report;
  // The judge may never ask the input behind "too-large", so it is a warning.
  const isBad = verdict === "wrong" || (verdict === "error" && finding !== "too-large");
  const tone = isBad ? "bad" : finding ? "warn" : "good";
  const stepping = step && (
    <Button ref={stepButton} onClick={step}>
      {say(words.step)}
    </Button>
  );
  return (
    <section
      ref={ref}
      class={`card stack ck-report ck-${tone}`}
      aria-label={say(words.report)}
      data-verdict={verdict}
      data-finding={finding}
      data-suspect-line={suspect}
    >
      <div class="ck-verdict">
        <span class="ck-sign" aria-hidden="true">
          {SIGNS[tone]}
        </span>
        <h2>{say(report.title)}</h2>
      </div>
      <p class="muted">{say(report.summary)}</p>
      {Boolean(line || error) && (
        <div class="ck-error">
          {error && (
            <code class="ck-thrown" translate={false}>
              {error}
            </code>
          )}
          {verdict === "slow" && <p class="ck-small">{say(words.stoppedAt)}</p>}
          {line ? <Line number={line} source={lineOf(code, line)} goTo={goTo} /> : null}
        </div>
      )}
      {report.hints.map((hint) => (
        <p class="ck-hint">{say(hint)}</p>
      ))}
      {charts.length > 0 && <Charts charts={charts} />}
      {example ? (
        <ExampleBox example={example} play={play}>
          {stepping}
        </ExampleBox>
      ) : (
        stepping
      )}
      {children}
      {cause && <CauseBox cause={cause} basis={words.causeBasis} />}
      {printed && (
        <div>
          <h3 class="ck-name">{say(words.printed)}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls. */}
          <pre class="ck-output" tabIndex={0} translate={false}>
            {printed}
          </pre>
        </div>
      )}
      {tallies.length > 0 && <Tallies tallies={tallies} />}
    </section>
  );
}

const lineOf = (code: string, line: number): string => code.split("\n")[line - 1]?.trim().slice(0, 200) ?? "";

function ExampleBox({
  example,
  play,
  children,
}: { example: Example } & Pick<Props, "play" | "children">): VNode {
  const { miniature, returned } = example;
  return (
    <div class="stack">
      <Fields example={example}>
        {returned && (
          <div class="ck-field ck-returned">
            <span class="ck-name">{say(words.returned)}</span>
            <code translate={false}>{returned}</code>
          </div>
        )}
      </Fields>
      <div class="ck-actions">
        {miniature && (
          <Button look="primary" onClick={() => play(miniature)}>
            {say(words.playMiniature)}
          </Button>
        )}
        <Button look={miniature ? "" : "primary"} onClick={() => play(example.text)}>
          {say(words.play)}
        </Button>
        {children}
      </div>
      <p class="ck-small">{say(words.forTheJudge)}</p>
    </div>
  );
}

function Charts({ charts }: { charts: Chart[] }): VNode {
  return (
    <div class="stack">
      <div class="ck-legend">
        <h3 class="ck-name">{say(words.speed)}</h3>
        <p class="ck-small">
          <span class="ck-yours">{say(words.yours)}</span>
          <span>{say(words.ours)}</span>
        </p>
      </div>
      <div class="ck-charts">
        {charts.map(({ name, note, finding, svg }) => (
          <figure class={finding && "ck-hurts"}>
            <figcaption>
              <strong>{say(name)}</strong>
              <span class="ck-small">{say(note)}</span>
            </figcaption>
            {(["light", "dark"] as const).map((theme) => (
              // The engine draws these from numbers alone.
              <div
                class={`ck-${theme}`}
                aria-hidden="true"
                dangerouslySetInnerHTML={{ __html: svg[theme] }}
              />
            ))}
          </figure>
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
