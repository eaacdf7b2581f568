// The column beside the editor: what a check does, and then its report.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "#store";
import { type Finished, finished, isStale, known, message, running } from "./checking.ts";
import { FaultyLine } from "./faulty-line.tsx";
import { useInView } from "./in-view.ts";
import { isFaultless, NextSteps, PlayButton } from "./next.tsx";
import { ReportCard } from "./report.tsx";
import { words } from "./report-words.ts";
import { search } from "./search.ts";
import { editor } from "./source.ts";

/** The report that did not fit the screen with its chart. */
const crowded = signal<Finished | undefined>(undefined);
const isUnfolded = signal(false);
finished.subscribe(() => {
  [crowded.value, isUnfolded.value] = [undefined, false];
});

export function Result(): VNode {
  const card = useRef<HTMLElement>(null);
  const [ended, searched] = [finished.value, search.value];
  const showsChart = ended?.report.verdict === "slow" && crowded.value !== ended;
  useLayoutEffect(() => {
    if (showsChart && !isUnfolded.value && (card.current?.offsetHeight ?? 0) > innerHeight)
      crowded.value = ended;
  }, [ended]);
  useInView(card);
  if (!ended && !running.value) return <Plan />;

  const example = ended?.report.example;
  return (
    <div class="stack">
      <ReportCard
        ref={card}
        report={(ended ?? known.value)?.report}
        running={ended ? undefined : running.value}
        code={ended?.submission.code ?? ""}
        goTo={(line) => editor.goTo(line)}
        showsChart={showsChart}
        isUnfolded={isUnfolded}
        foldAction={
          ended &&
          example &&
          (example.miniature || isFaultless(ended.report)) && (
            <PlayButton checked={ended} input={example.text} look="small quiet" />
          )
        }
        suspect={searched && !searched.running ? (searched.repair?.lines[0]?.number ?? "none") : undefined}
      >
        {ended && <NextSteps finished={ended} />}
        {searched && <FaultyLine {...searched} />}
      </ReportCard>
      {ended && isStale.value && <p class="ck-small">{say(words.stale)}</p>}
    </div>
  );
}

function Plan(): VNode {
  // On a phone it would stand between a message and the fold that the message points to.
  return (
    <section class={message.value ? "ck-plan ck-aside" : "ck-plan"}>
      <h2 class="ck-name">{say(words.planHeading)}</h2>
      <ol>
        {words.plan.map(([name, detail]) => (
          <li>
            <strong>{say(name)}</strong>
            <span class="muted">{say(detail)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
