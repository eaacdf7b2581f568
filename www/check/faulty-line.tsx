// The report's box on the faulty line: the search while it runs, then the line, and the change on request.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Repair } from "#engine";
import { say } from "#store";
import { Button } from "../ui/controls.tsx";
import { isStale, startCheck } from "./checking.ts";
import { checkButton, Line, PassingButton } from "./parts.tsx";
import { words } from "./report-words.ts";
import { endSearch, revealChange, type Search } from "./search.ts";
import { editor, rewrite } from "./source.ts";

export function FaultyLine({ summary, running, repair, isRevealed }: Search): VNode {
  const status = useRef<HTMLParagraphElement>(null);
  return (
    <div class={repair ? "stack ck-repair ck-found" : "stack ck-repair"}>
      {repair && (
        <div class="row">
          <h3 class="ck-name">{say(words.lineToSee)}</h3>
          {!isRevealed && (
            <PassingButton look="small" heir={status} onClick={revealChange}>
              {say(words.showChange)}
            </PassingButton>
          )}
        </div>
      )}
      <p ref={status} class={repair && !isRevealed ? "ck-if-room" : undefined} role="status" tabIndex={-1}>
        {say(summary)}
      </p>
      {running && (
        <div class="row">
          <progress aria-label={say(words.repair)} value={running.progress.value.share ?? 0} />
          <PassingButton look="small" heir={status} onClick={() => endSearch(words.repairStopped)}>
            {say(words.stopRepair)}
          </PassingButton>
        </div>
      )}
      {repair?.lines.map((line) => (
        <Line {...line} goTo={(number) => editor.goTo(number)} />
      ))}
      {repair && isRevealed && <Change {...repair} />}
    </div>
  );
}

function Change({ pieces, suffix, code }: Repair): VNode {
  function apply(): void {
    rewrite(code);
    checkButton.current?.focus();
    void startCheck();
  }
  const version = (side: "removed" | "added", Mark: "del" | "ins"): VNode => (
    <pre translate={false}>
      {pieces.map((piece) => [piece.kept, piece[side] && <Mark>{piece[side]}</Mark>])}
      {suffix}
    </pre>
  );
  return (
    <>
      <div class="ck-change" role="status">
        <p class="ck-name">{say(words.before)}</p>
        {version("removed", "del")}
        <p class="ck-name">{say(words.after)}</p>
        {version("added", "ins")}
      </div>
      {!isStale.value && <Button onClick={apply}>{say(words.applyChange)}</Button>}
    </>
  );
}
