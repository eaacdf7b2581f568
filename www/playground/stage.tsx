// The picture, with what stands over and under it in each place.
import type { VNode } from "preact";
import {
  change,
  drawn,
  goTo,
  hasReport,
  isChart,
  isEditing,
  place,
  player,
  reason,
  say,
  trouble,
  view,
} from "#store";
import { CheckPlace } from "../check/place.tsx";
import { editor } from "../edit/toggle.tsx";
import { leftOutNotice } from "../lib/link.ts";
import { Button } from "../ui/controls.tsx";
import { Mount } from "../ui/mount.tsx";
import { Approaches, Cost } from "./about.tsx";
import { inputError } from "./reading.tsx";
import { CompareToolbar, RaceOffer, Rivals, WatchToolbar } from "./toolbar.tsx";

/** Over the picture, which would otherwise pass for the one that the link meant. */
function LinkNotice(): VNode | null {
  const { without } = view.value;
  const words = trouble.value?.code === "bad-link" ? trouble.value.text : without && leftOutNotice(without);
  return words ? (
    <p class="alert" role="alert">
      {say(words)}
    </p>
  ) : null;
}

function backToReport(): void {
  goTo("check");
  // The checker is drawn by the next frame.
  requestAnimationFrame(() => {
    const report = document.querySelector<HTMLElement>(".ck-report");
    report?.scrollIntoView({ block: "nearest" });
    report?.focus({ preventScroll: true });
  });
}

/** The mistake or the question that the input on show is about. */
function Banner(): VNode | null {
  if (!reason.value || isChart.value) return null;
  const { title, detail, wrong, isFromReport } = reason.value;
  return (
    <div class="banner" role="note" tabIndex={-1}>
      <p>
        <strong>{say(title)}</strong> {detail && say(detail)}{" "}
        {isFromReport && hasReport.value && (
          <Button look="small quiet" onClick={backToReport}>
            {say("Back to the report", "검사 결과로 돌아가기")}
          </Button>
        )}
      </p>
      {wrong !== undefined && (
        <p class="costs">
          <Cost look="bad" name={say("✕ Wrong answer", "✕ 오답")} value={wrong} />
          <Cost
            look="good"
            name={
              drawn.value?.reachesAnswer
                ? say("✓ Right answer, drawn below", "✓ 아래 그림의 정답")
                : say("✓ Right answer", "✓ 정답")
            }
            value={drawn.value?.reading?.summary.answer}
          />
        </p>
      )}
    </div>
  );
}

function WholeRun(): VNode | null {
  const { from, to } = view.value;
  return (from ?? to) === undefined ? null : (
    <Button onClick={() => change({ from: undefined, to: undefined })}>
      {say("This link shows a part. Show the whole run", "이 링크는 일부만 보여 줍니다. 전체 보기")}
    </Button>
  );
}

/** Tells the player how much of the first screen the page takes above it. */
function measureAbove(above: HTMLElement | null): (() => void) | undefined {
  if (!above) return undefined;
  const sizes = new ResizeObserver(() =>
    player.style.setProperty("--above", `${Math.ceil(above.getBoundingClientRect().bottom + scrollY)}px`),
  );
  for (const part of [above, ...document.querySelectorAll(".top")]) sizes.observe(part);
  return () => sizes.disconnect();
}

export function Stage(): VNode {
  const [now, Editor] = [place.value, isEditing.value && editor.component.value];
  const isErrorElsewhere = inputError.value && drawn.value?.hasPicture;
  return (
    <div class="stage">
      <div class="above" ref={measureAbove}>
        <LinkNotice />
        {now === "watch" && <WatchToolbar />}
        {now === "compare" && <CompareToolbar />}
        {now !== "check" && <Banner />}
      </div>
      <div
        hidden={now === "check"}
        class={Editor ? "edited" : isErrorElsewhere ? "error-elsewhere" : undefined}
      >
        <Mount element={player} />
      </div>
      {now === "check" ? (
        <CheckPlace />
      ) : Editor ? (
        <Editor />
      ) : (
        <div class="under">
          <WholeRun />
          {now === "learn" && <WatchToolbar />}
          {now === "compare" && <Rivals />}
          {now === "compare" && <RaceOffer />}
          <Approaches />
        </div>
      )}
    </div>
  );
}
