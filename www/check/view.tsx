// Check my code. Its state is in source.ts, checking.ts, search.ts and trace/tracing.ts, and outlasts these components.
import type { VNode } from "preact";
import traceStyles from "../trace/panel.css";
import { TracePanel } from "../trace/panel.tsx";
import { offerPart } from "../ui/part.tsx";
import { forgetCheck, startCheck } from "./checking.ts";
import { Fallbacks } from "./fallbacks.tsx";
import { Interrupted } from "./interrupted.tsx";
import { stepButton } from "./parts.tsx";
import { Result } from "./result.tsx";
import { runtimes } from "./runtimes.ts";
import { Solution } from "./solution.tsx";
import { connectSource, editor, openings, shown } from "./source.ts";
import editorStyles from "./styles/editor.css";
import exampleStyles from "./styles/examples.css";
import reportStyles from "./styles/report.css";
import viewStyles from "./styles/view.css";

function Checker(): VNode {
  return (
    <div class="stack ck" data-problem={shown.value.problem}>
      <Interrupted />
      <div class="stack ck-work">
        <Solution />
        <Result />
      </div>
      <TracePanel onClose={() => stepButton.current?.focus()} />
      <Fallbacks />
    </div>
  );
}

offerPart(Checker, viewStyles + editorStyles + reportStyles + exampleStyles + traceStyles, async () => {
  await runtimes.start();
  editor.onSubmit = startCheck;
  openings.subscribe(forgetCheck);
  connectSource();
});
