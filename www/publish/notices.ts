// What an author would not otherwise notice about a figure before it is in their post.
import { leftOutNotice } from "../lib/link.ts";
import { grouped } from "../lib/words.ts";
import type { Desk, Notice } from "./desk.ts";
import type { Share } from "./share.ts";

export function limitedRange(share: Share): Notice | false {
  const [first, last] = [grouped(share.first), grouped(share.last)];
  return (
    share.hasRange && {
      message: share.say(
        `Readers can reach only steps ${first} to ${last}.`,
        `독자는 ${first}~${last}단계만 볼 수 있습니다.`,
      ),
      mend: [share.say("Whole run", "전체 보기"), () => share.setRange(0, share.stage.steps)],
    }
  );
}

export function lateStart(share: Share): Notice | false {
  const [step, { shownStep }] = [grouped(share.step), share];
  if (shownStep !== share.step) {
    return {
      message: share.say(`It opens at step ${step}.`, `글에서는 ${step}단계부터 시작합니다.`),
      mend: [share.say("Open at this step", "지금 단계부터 시작"), () => share.setStep(shownStep)],
    };
  }
  return (
    share.step > share.first &&
    !share.isChart && {
      message: share.say(`It opens at step ${step}, as shown.`, `지금 보이는 ${step}단계에서 시작합니다.`),
      mend: [share.say("Open at the start", "처음부터 시작"), () => share.setStep(share.first)],
    }
  );
}

/** `isShown` tells whether the image has the caption that begins at a step. */
export function missingNotes(share: Share, isShown: (start: number) => boolean): Notice | false {
  const hidden = share.style.captions ? (start: number) => !isShown(start) : () => true;
  const count = share.stage.noteSteps().filter(hidden).length;
  const message = share.say(
    `${count} of your captions ${count === 1 ? "is" : "are"} not in this image.`,
    `내가 쓴 설명 ${count}개가 이 이미지에 들어가지 않습니다.`,
  );
  return count > 0 && { message };
}

export function tooSmallOnPhone(share: Share, suitsPhone: boolean): Notice | false {
  const width = share.form === "sheet" ? 480 : 720;
  const name = width === 480 ? share.say("Use Small", "작게 만들기") : share.say("Use Medium", "보통 크기로");
  return (
    !suitsPhone && {
      message: share.say(
        "At this size, the letters will be too small to read on a phone.",
        "이 크기는 휴대폰에서 글자가 너무 작아 읽기 어렵습니다.",
      ),
      mend: [name, () => share.change({ width })],
    }
  );
}

export function showLeftOut(desk: Desk, leftOut: string[]): void {
  const elsewhere = desk.say(
    "A script, an HTML file or an image has no such limit.",
    "스크립트, HTML 파일, 이미지에는 이런 제한이 없습니다.",
  );
  desk.notice("link", leftOut.length > 0 && { message: `${desk.say(leftOutNotice(leftOut))} ${elsewhere}` });
}
