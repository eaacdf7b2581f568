// Tells a learner who comes back that the page died while their code ran.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "#store";
import { text } from "../lib/words.ts";
import { Fold } from "../ui/controls.tsx";
import { TestBlock } from "./block.tsx";
import { interruption } from "./interruption.ts";
import { hasBlock, LANGUAGES } from "./languages.ts";
import { checkButton, PassingButton } from "./parts.tsx";

const words = {
  closed: (language: string) =>
    text(
      `The page closed while your ${language} code was running.`,
      `${language} 코드를 실행하던 중에 페이지가 닫혔습니다.`,
    ),
  kept: text("Your code is saved.", "코드는 저장되어 있습니다."),
  advice: text(
    "The usual cause is a lack of memory. Close other tabs and apps, and try again.",
    "대개 메모리가 부족할 때 생기는 일입니다. 다른 탭과 앱을 닫고 다시 시도해 보세요.",
  ),
  useBlock: text("If it happens again, test on a computer", "또 닫힌다면: 컴퓨터에서 테스트하기"),
  dismiss: text("Got it", "확인"),
};

const isBlockOpen = signal(false);

function dismiss(): void {
  interruption.value = undefined;
}

export function Interrupted(): VNode | null {
  if (!interruption.value) return null;
  const { language, isKept } = interruption.value;
  return (
    <div class="card stack" role="status" data-interrupted={language}>
      <p>
        <strong>{say(words.closed(LANGUAGES[language].name))}</strong> {isKept && say(words.kept)}
      </p>
      <p class="ck-small">{say(words.advice)}</p>
      {hasBlock(language) && (
        <Fold title={say(words.useBlock)} isOpen={isBlockOpen}>
          {isBlockOpen.value && <TestBlock />}
        </Fold>
      )}
      <div class="ck-actions">
        <PassingButton look="small" heir={checkButton} onClick={dismiss}>
          {say(words.dismiss)}
        </PassingButton>
      </div>
    </div>
  );
}
