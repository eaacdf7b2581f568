// The author's own heading and captions.
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { readNotes, storyLimits, writeNotes } from "#engine";
import { say } from "#store";
import { grouped } from "../lib/words.ts";
import { Button, Options } from "../ui/controls.tsx";
import { showStep, tell } from "./edits.ts";
import { OwnCode } from "./own-code.tsx";
import { figure, first, inRange, isOurs, last, shownStep, speaking, stage, steps, view } from "./state.ts";
import { Writing } from "./writing.tsx";

const END = "end";
/** A position past its round's end means that end. */
const PAST_END = 4_000_000_000;

/** The name under which a caption at `step` is stored: its round's number, or `end` for the last step. */
function roundAt(step: number): string {
  return step === steps.value ? END : (stage.value.position(step).split(".")[0] ?? "0");
}

/** The step that shows what came of a round. */
function stepOf(round: string): number {
  if (round === END) return steps.value;
  const end = Math.min(stage.value.stepAt("at", `${round}.${PAST_END}`), steps.value - 1);
  return Math.max(stage.value.stepAt("at", round), end);
}

function nameOf(round: string): string {
  if (round === END) return say("The end", "마지막");
  return round === "0" ? say("The start", "시작") : `${speaking().round()} ${grouped(Number(round))}`;
}

const notes = computed(() => readNotes(view.value.notes ?? ""));

/** The rounds that have a caption, or one that does not fit yet. */
function Captioned({ current }: { current: string }): VNode | null {
  const unfit = Object.keys(figure.value.unfit ?? {}).flatMap(
    (subject) => /^note\.(\d{1,9}|end)$/.exec(subject)?.[1] ?? [],
  );
  const options = [...new Set([...notes.value.map(({ round }) => round), ...unfit])].map((round) => ({
    label: nameOf(round),
    detail: unfit.includes(round) ? say("too long", "너무 김") : undefined,
    isChosen: round === current,
    choose: () => showStep(stepOf(round)),
  }));
  return options.length > 0 ? (
    <Options label={say("Your captions", "내 설명 목록")} options={options} />
  ) : null;
}

/** Stands under the preview, and writes the caption of the round that the preview shows. */
export function CaptionBar(): VNode {
  const round = roundAt(shownStep.value);
  const moveTo = (step: number) => showStep(stepOf(roundAt(inRange(step))));
  function write(text: string): void {
    const all = [...notes.value.filter((note) => note.round !== round), { round, text }];
    tell({ notes: writeNotes(readNotes(writeNotes(all))), captions: undefined });
  }
  return (
    <div class="caption-bar">
      <div class="rounds">
        <Button
          look="quiet"
          icon="M15 5l-7 7 7 7"
          label={say("Previous round", "이전 라운드")}
          aria-disabled={round === roundAt(first.value)}
          onClick={() => moveTo(stage.value.stepAt("at", round) - 1)}
        />
        <strong aria-live="polite">{nameOf(round)}</strong>
        <Button
          look="quiet"
          icon="M9 5l7 7-7 7"
          label={say("Next round", "다음 라운드")}
          aria-disabled={round === roundAt(last.value)}
          onClick={() => moveTo(stepOf(round) + 1)}
        />
        <Captioned current={round} />
      </div>
      <Writing
        kind="prose"
        name={say("Your caption", "내 설명")}
        placeholder={say(
          "Your caption for this round. Leave it empty to keep ours.",
          "이 라운드의 설명을 적으세요. 비워 두면 기본 설명이 나옵니다.",
        )}
        limit={storyLimits().note}
        subject={`note.${round}`}
        read={() => notes.value.find((note) => note.round === round)?.text ?? ""}
        write={write}
      />
    </div>
  );
}

export function AuthorTools(): VNode {
  return (
    <>
      <Writing
        kind="line"
        name={say("Heading", "제목")}
        placeholder={say("Attempt 1: why it was too slow", "첫 번째 시도: 왜 느렸을까")}
        limit={storyLimits().heading}
        subject="heading"
        read={() => view.value.heading ?? ""}
        write={(heading) => tell({ heading })}
      />
      <small>
        {say(
          "To write a caption, choose a round under the preview and type there.",
          "설명은 미리 보기 아래에서 라운드를 고른 뒤 적습니다.",
        )}
      </small>

      {isOurs.value && <OwnCode />}
    </>
  );
}
