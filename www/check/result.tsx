// The column beside the editor: what a check does, and then its report.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { playInput, say } from "#store";
import { openTrace } from "../trace/tracing.ts";
import { useChange } from "../ui/use-change.ts";
import { finished, isStale, message } from "./checking.ts";
import { FaultyLine } from "./faulty-line.tsx";
import { ReportCard } from "./report.tsx";
import { search } from "./search.ts";
import { editor } from "./source.ts";
import { words } from "./words.ts";

export function Result(): VNode {
  const card = useRef<HTMLElement>(null);
  useChange(finished.value, () => card.current?.scrollIntoView({ block: "nearest" }));
  if (!finished.value) return <Plan />;

  const [{ report, submission, stepInput }, searched] = [finished.value, search.value];
  const { cause, example, title } = report;
  const play = (input: string): void =>
    void playInput(input, {
      title: cause?.name ?? title,
      detail: cause?.lesson,
      wrong: input === example?.text ? example.returned : undefined,
    });
  return (
    <div class="stack">
      <ReportCard
        ref={card}
        report={report}
        code={submission.code}
        play={play}
        goTo={(line) => editor.goTo(line)}
        step={stepInput === undefined ? undefined : () => openTrace(submission, stepInput)}
        suspect={searched && !searched.running ? (searched.repair?.lines[0]?.number ?? "none") : undefined}
      >
        {searched && <FaultyLine {...searched} />}
      </ReportCard>
      {isStale.value && <p class="ck-small">{say(words.stale)}</p>}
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
