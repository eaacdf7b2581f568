// The two answers, as the judge gives them.
import type { VNode } from "preact";
import type { Grade, Report, Text } from "#engine";
import { say } from "#store";
import { words } from "./report-words.ts";

const SIGNS = { passed: "✓", failed: "✗", unknown: "–" };
const LOOKS = { passed: "good", failed: "bad", unknown: "muted" };

function Row({ name, mark, note }: { name: Text } & Grade): VNode {
  return (
    <>
      <dt>{say(name)}</dt>
      <dd data-mark={mark}>
        <b class={LOOKS[mark]} role="img" aria-label={say(words.grades[mark])}>
          {SIGNS[mark]}
        </b>{" "}
        <span class={mark === "unknown" ? "muted" : undefined}>{say(note)}</span>
      </dd>
    </>
  );
}

/** While a check runs, its grades are worded for a Stop, which has not come. */
function soFar(grades: Report["grades"]): NonNullable<Report["grades"]> {
  const or = (grade: Grade | undefined, note: Text): Grade =>
    grade && grade.mark !== "unknown" ? grade : { mark: "unknown", note };
  const correctness = or(grades?.correctness, words.underWay);
  const pending = { passed: words.underWay, unknown: words.waits, failed: grades?.efficiency.note };
  return { correctness, efficiency: or(grades?.efficiency, pending[correctness.mark] ?? words.waits) };
}

export function Grades({
  grades,
  isRunning = false,
}: Pick<Report, "grades"> & { isRunning?: boolean }): VNode | null {
  const shown = isRunning ? soFar(grades) : grades;
  if (!shown) return null;
  return (
    <dl class="ck-grades" aria-live={isRunning ? "polite" : undefined}>
      <Row name={words.correctness} {...shown.correctness} />
      <Row name={words.efficiency} {...shown.efficiency} />
    </dl>
  );
}
