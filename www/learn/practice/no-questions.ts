import { h } from "../../lib/dom.ts";
import { text } from "../../lib/words.ts";
import type { Practice } from "../../player/practice.ts";

const NOTICE = text("This problem has no practice questions.", "이 문제에는 연습 문제가 없습니다.");

/** Practice on a problem that has none: it says so, and never stops the play. */
export function noQuestions(): Practice {
  const box = h("p", {});
  return {
    css: "",
    box,
    nextStop: () => undefined,
    show(_step, _range, lang) {
      box.textContent = NOTICE[lang];
      return undefined;
    },
    focus() {},
    free() {},
  };
}
