// The other ways to test code, which show only where the page cannot judge it.
import type { VNode } from "preact";
import { say } from "#store";
import { Fold } from "../ui/controls.tsx";
import { TestBlock } from "./block.tsx";
import { isOffered, isOpen } from "./checking.ts";
import { TrapQuiz } from "./quiz.tsx";
import { words } from "./report-words.ts";
import { written } from "./source.ts";

export function Fallbacks(): VNode | null {
  const [hasBlock, hasQuiz] = [isOffered.block.value, isOffered.quiz.value || written.value === "other"];
  if (!hasBlock && !hasQuiz) return null;
  return (
    <div>
      {hasBlock && (
        <Fold title={say(words.blockHeading)} isOpen={isOpen.block}>
          {isOpen.block.value && <TestBlock />}
        </Fold>
      )}
      {hasQuiz && (
        <Fold title={say(words.quizHeading)} isOpen={isOpen.quiz}>
          {isOpen.quiz.value && <TrapQuiz />}
        </Fold>
      )}
    </div>
  );
}
