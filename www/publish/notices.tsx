// What an author would not otherwise notice about a figure before it is in their post.
import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "#store";
import { leftOutNotice } from "../lib/link.ts";
import { grouped } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { best, form, platform } from "./destination.ts";
import { change, setRange, setStep } from "./edits.ts";
import { image, imageLink } from "./image.ts";
import { FORMS } from "./platforms.ts";
import type { Link } from "./post.ts";
import { useAwaited } from "./signals.ts";
import { filmRange, first, hasRange, isChart, isClipped, last, shownStep, step, steps } from "./state.ts";

type Mend = [name: string, act: () => void];

export function Notice({ message, mend }: { message: string; mend?: Mend }): VNode {
  function take(button: HTMLElement): void {
    // The button goes with its notice.
    button.closest(".easel")?.querySelector<HTMLElement>(".preview")?.focus({ preventScroll: true });
    mend?.[1]();
  }
  return (
    <p class="notice">
      {message}
      {mend && <Button onClick={(event) => take(event.currentTarget)}>{mend[0]}</Button>}
    </p>
  );
}

export function Unsuited(): VNode | null {
  const [{ name, forms }, better] = [platform.value, FORMS[best.value]];
  const message = say(
    `${name.en} does not show this form in a post. ${better.en} works there.`,
    `${name.ko} 글에서는 이 형식이 보이지 않습니다. ${better.ko} 형식을 추천합니다.`,
  );
  return forms.includes(form.value) ? null : <Notice message={message} />;
}

export function LimitedRange(): VNode | null {
  const [from, to] = [grouped(first.value), grouped(last.value)];
  const message = say(
    `Readers can reach only steps ${from} to ${to}.`,
    `독자는 ${from}~${to}단계만 볼 수 있습니다.`,
  );
  const mend: Mend = [say("Whole run", "전체 보기"), () => setRange(0, steps.value)];
  return hasRange.value ? <Notice message={message} mend={mend} /> : null;
}

export function Clipped(): VNode | null {
  const [from, to, all] = [...filmRange.value, steps.value].map(grouped);
  const message = say(
    `It shows steps ${from} to ${to} of ${all}.`,
    `${all}단계 중 ${from}~${to}단계를 담습니다.`,
  );
  const mend: Mend = [say("Whole run", "전체 담기"), () => change({ isWhole: true })];
  return isClipped.value && (from !== "0" || to !== all) ? <Notice message={message} mend={mend} /> : null;
}

export function LateStart(): VNode | null {
  const at = grouped(step.value);
  if (shownStep.value !== step.value) {
    const mend: Mend = [say("Open at this step", "지금 단계부터 시작"), () => setStep(shownStep.value)];
    return (
      <Notice message={say(`It opens at step ${at}.`, `글에서는 ${at}단계부터 시작합니다.`)} mend={mend} />
    );
  }
  const message = say(`It opens at step ${at}, as shown.`, `지금 보이는 ${at}단계에서 시작합니다.`);
  const mend: Mend = [say("Open at the start", "처음부터 시작"), () => setStep(first.value)];
  return step.value > first.value && !isChart.value ? <Notice message={message} mend={mend} /> : null;
}

export function LeftOut({ link }: { link: ReadonlySignal<Promise<Link>> }): VNode | null {
  const [{ leftOut = [] } = {}] = useAwaited(() => link.value);
  const elsewhere = say(
    "A script, an HTML file or an image has no such limit.",
    "스크립트, HTML 파일, 이미지에는 이런 제한이 없습니다.",
  );
  return leftOut.length > 0 ? <Notice message={`${say(leftOutNotice(leftOut))} ${elsewhere}`} /> : null;
}

export function ImageNotices(): VNode {
  const { missingNotes: count = 0, suitsPhone = true } = image.value ?? {};
  const missing = say(
    `${count} of your captions ${count === 1 ? "is" : "are"} not in this image.`,
    `내 설명 ${count}개가 이 이미지에 들어가지 않습니다.`,
  );
  const tooSmall = say(
    "At this size, the letters will be too small to read on a phone.",
    "이 크기는 휴대폰에서 글자가 너무 작아 읽기 어렵습니다.",
  );
  const mend: Mend =
    form.value === "sheet"
      ? [say("Use Small", "작게 만들기"), () => change({ width: 480 })]
      : [say("Use Medium", "보통 크기로"), () => change({ width: 720 })];
  return (
    <>
      {count > 0 && <Notice message={missing} />}
      {!suitsPhone && <Notice message={tooSmall} mend={mend} />}
      <LeftOut link={imageLink} />
    </>
  );
}
