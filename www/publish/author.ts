// The author's own heading and captions. Their tools stay folded until they are wanted.
import { readNotes, storyLimits, writeNotes } from "#engine";
import { h } from "../lib/dom.ts";
import { grouped } from "../lib/words.ts";
import { showChoices } from "../playground/widgets.ts";
import { hasStory } from "./figure.ts";
import { ownCode } from "./own-code.ts";
import { iconAction } from "./parts.ts";
import type { Share } from "./share.ts";
import { Writing } from "./writing.ts";

const END = "end";
/** A position past its round's end means that end. */
const PAST_END = 4_000_000_000;

/** The name under which a caption at `step` is stored: its round's number, or `end` for the last step. */
function roundAt({ stage }: Share, step: number): string {
  return step === stage.steps ? END : (stage.position(step).split(".")[0] ?? "0");
}

/** The step that shows what came of a round. */
function stepOf({ stage }: Share, round: string): number {
  if (round === END) return stage.steps;
  const last = Math.min(stage.stepAt("at", `${round}.${PAST_END}`), stage.steps - 1);
  return Math.max(stage.stepAt("at", round), last);
}

function nameOf(share: Share, round: string): string {
  if (round === END) return share.say("The end", "마지막");
  if (round === "0") return share.say("The start", "시작");
  share.stage.resize(share.width, undefined, share.say("en", "ko"));
  return `${share.stage.round()} ${grouped(Number(round))}`;
}

/** Stands under the preview, and writes the caption of the round that the preview shows. */
export function captionBar(share: Share): HTMLElement {
  const { say } = share;
  const round = () => roundAt(share, share.shownStep);
  const notes = () => readNotes(share.view.notes ?? "");
  const writing = new Writing(share, h("textarea", { rows: 2, ariaLabel: say("Your caption", "내 설명") }), {
    limit: storyLimits().note,
    subject: () => `note.${round()}`,
    read: () => notes().find((note) => note.round === round())?.text ?? "",
    write(text) {
      const all = [...notes().filter((note) => note.round !== round()), { round: round(), text }];
      share.tell({ notes: writeNotes(readNotes(writeNotes(all))), captions: undefined });
    },
  });
  writing.field.placeholder = say(
    "Your caption for this round. Leave it empty to keep ours.",
    "이 장면에 넣을 내 설명. 비워 두면 기본 설명이 나옵니다.",
  );

  function move(isForward: boolean): void {
    const edge = isForward ? stepOf(share, round()) + 1 : share.stage.stepAt("at", round()) - 1;
    const neighbour = Math.min(Math.max(edge, share.first), share.last);
    share.showStep(stepOf(share, roundAt(share, neighbour)));
  }

  const name = h("strong", { ariaLive: "polite" });
  const previous = iconAction("M15 5l-7 7 7 7", say("Previous round", "이전 라운드"), () => move(false));
  const next = iconAction("M9 5l7 7-7 7", say("Next round", "다음 라운드"), () => move(true));
  const written = h("div", {
    className: "chips scrolls",
    role: "group",
    ariaLabel: say("Your captions", "내가 쓴 설명"),
  });
  const bar = h(
    "div",
    { className: "caption-bar" },
    h("div", { className: "rounds" }, previous, name, next, written),
    writing.box,
  );
  share.onChange(() => {
    bar.hidden = !share.isWriting;
    if (bar.hidden) return;
    const current = nameOf(share, round());
    if (name.textContent !== current) name.textContent = current;
    previous.ariaDisabled = `${round() === roundAt(share, share.first)}`;
    next.ariaDisabled = `${round() === roundAt(share, share.last)}`;
    const unfit = Object.keys(share.figure.unfit ?? {}).flatMap(
      (subject) => /^note\.(\d{1,9}|end)$/.exec(subject)?.[1] ?? [],
    );
    const chips = [...new Set([...notes().map((note) => note.round), ...unfit])].map((written) => ({
      label: nameOf(share, written),
      detail: unfit.includes(written) ? say("too long", "너무 김") : undefined,
      isChosen: written === round(),
      choose: () => share.showStep(stepOf(share, written)),
    }));
    showChoices(written, chips);
  });
  return bar;
}

export function authorTools(share: Share): HTMLElement {
  const { say } = share;
  const heading = new Writing(share, h("input", { ariaLabel: say("Heading", "제목") }), {
    limit: storyLimits().heading,
    subject: () => "heading",
    read: () => share.view.heading ?? "",
    write: (heading) => share.tell({ heading }),
  });
  heading.field.placeholder = say("Attempt 1: why it was too slow", "첫 번째 시도: 왜 느렸을까");
  const code = ownCode(share);
  const hint = say(
    "To write a caption, choose a round under the preview and type there.",
    "설명은 미리 보기 아래에서 장면을 고른 뒤 적습니다.",
  );
  const name = share.isTrace
    ? say("Add your own words", "내 제목·설명 넣기")
    : say("Add your own words and code", "내 제목·설명·코드 넣기");
  const tools = h(
    "details",
    { className: "fold author", ontoggle: () => share.setWriting(tools.open) },
    h("summary", {}, name),
    h("div", {}, h("b", {}, say("Heading", "제목")), heading.box, h("small", {}, hint), code),
  );
  share.watch(
    () => [share.openings],
    () => {
      code.hidden = share.isChart || share.isTrace;
      // Whoever opens a figure from a list or a paste has come to edit it.
      if (share.openings > 0 && (hasStory(share.view) || share.figure.unfit)) tools.open = true;
    },
  );
  return tools;
}
