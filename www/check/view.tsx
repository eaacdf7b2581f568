// Check my code. Its state is in source.ts, checking.ts, search.ts and trace/tracing.ts, and outlasts these components.
import type { VNode } from "preact";
import { say } from "#store";
import traceStyles from "../trace/panel.css";
import { TracePanel } from "../trace/panel.tsx";
import { Fold } from "../ui/controls.tsx";
import { offerPart } from "../ui/part.tsx";
import { TestBlock } from "./block.tsx";
import { forgetCheck, isOpen, startCheck } from "./checking.ts";
import { Interrupted } from "./interrupted.tsx";
import { stepButton } from "./parts.tsx";
import { TrapQuiz } from "./quiz.tsx";
import { Result } from "./result.tsx";
import { runtimes } from "./runtimes.ts";
import { Solution } from "./solution.tsx";
import { connectSource, editor, openings, shown } from "./source.ts";
import editorStyles from "./styles/editor.css";
import reportStyles from "./styles/report.css";
import viewStyles from "./styles/view.css";
import { words } from "./words.ts";

function Checker(): VNode {
  return (
    <div class="stack ck" data-problem={shown.value.problem}>
      <Interrupted />
      <div class="stack ck-work">
        <Solution />
        <Result />
      </div>
      <TracePanel onClose={() => stepButton.current?.focus()} />
      <div>
        <Fold title={say(words.blockHeading)} isOpen={isOpen.block}>
          {isOpen.block.value && <TestBlock />}
        </Fold>
        <Fold title={say(words.quizHeading)} isOpen={isOpen.quiz}>
          {isOpen.quiz.value && <TrapQuiz />}
        </Fold>
      </div>
    </div>
  );
}

offerPart(Checker, viewStyles + editorStyles + reportStyles + traceStyles, async () => {
  await runtimes.start();
  editor.onSubmit = startCheck;
  openings.subscribe(forgetCheck);
  connectSource();
});
