// The report's button for the lesson's next hint, and the box that takes its place.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { say } from "#store";
import { lessonAddress } from "../playground/lesson.ts";
import { Button } from "../ui/controls.tsx";
import { useChange } from "../ui/use-change.ts";
import { hintsOf, nextHint, showHint, shownHint } from "./hints.ts";
import { words } from "./report-words.ts";

const isLast = (problem: string, index: number): boolean => index === hintsOf(problem).length - 1;

export function HintButton({
  problem,
  needed,
  look,
}: {
  problem: string;
  needed: number;
  look?: string;
}): VNode | null {
  if (shownHint.value !== undefined || hintsOf(problem).length === 0) return null;
  const index = nextHint(problem, needed);
  return (
    <Button look={look} onClick={() => showHint(problem, index)}>
      {say(isLast(problem, index) ? words.lastHint : words.showHint)}
    </Button>
  );
}

export function HintBox({ problem }: { problem: string }): VNode | null {
  const [box, prose] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [index = -1, all] = [shownHint.value, hintsOf(problem)];
  // The button that was pressed may be gone, and a screen reader should read the hint.
  useChange(index, () => {
    prose.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  });
  const hint = all[index];
  if (!hint) return null;
  return (
    <div ref={box} class="ck-lesson" data-hint={index + 1}>
      <div class="row">
        <h3 class="ck-name">{say(words.hint(index + 1, all.length))}</h3>
        {/* A tab of its own, since the report does not outlive this page. */}
        <a href={lessonAddress("hints")} target="_blank" rel="noopener">
          {say(words.inLesson)}
        </a>
      </div>
      {/* The build makes this from our own lesson. */}
      <div ref={prose} tabIndex={-1} dangerouslySetInnerHTML={{ __html: say(hint) }} />
      <div class="ck-actions">
        {index > 0 && (
          <Button look="small" onClick={() => showHint(problem, index - 1)}>
            {say(words.earlierHint)}
          </Button>
        )}
        {!isLast(problem, index) && (
          <Button look="small" onClick={() => showHint(problem, index + 1)}>
            {say(isLast(problem, index + 1) ? words.lastHint : words.nextHint)}
          </Button>
        )}
      </div>
    </div>
  );
}
