// The checker's panel that steps through a learner's code, on an input of their choice.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { lang, problem, say } from "#store";
import { InputBox, Progress } from "../check/parts.tsx";
import { keepTypedInput, typedInput } from "../check/typed-input.ts";
import { words as checkWords } from "../check/words.ts";
import { explain } from "../lib/words.ts";
import { Button, Options } from "../ui/controls.tsx";
import { Mount } from "../ui/mount.tsx";
import { useChange } from "../ui/use-change.ts";
import {
  boxed,
  closeTrace,
  fault,
  recorded,
  recording,
  shareTrace,
  startRecording,
  subject,
  traceOn,
  typed,
} from "./tracing.ts";
import { words } from "./words.ts";

export function TracePanel({ onClose }: { onClose(): void }): VNode | null {
  const [panel, heading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  const [opened, trace, running] = [subject.value, recorded.value, recording.value];
  useChange(opened, () => {
    heading.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
  });
  useChange(trace, async () => {
    await trace?.viewer.ready;
    // Someone who has gone elsewhere meanwhile is left there.
    if (panel.current?.contains(document.activeElement)) panel.current.scrollIntoView();
  });
  if (!opened) return null;

  function close(): void {
    closeTrace();
    onClose();
  }

  return (
    <div ref={panel} class="stack tr">
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>
          {say(words.heading)}
        </h2>
        <Button look="small" onClick={close}>
          {say(words.close)}
        </Button>
      </div>
      <ReadyInputs firstInput={opened.firstInput} />
      <p class="bad tr-error" role="status">
        {trace?.difference && say(trace.difference)}
      </p>
      {trace && <Mount element={trace.viewer} />}
      <div class="ck-actions tr-input">
        <InputBox
          label={words.arguments}
          placeholder={boxed(opened.firstInput) || `${opened.firstInput.slice(0, 120)}…`}
          value={typed.value}
          onText={(text) => {
            typed.value = text;
            keepTypedInput(opened.problem, text);
          }}
          onRun={startRecording}
        />
        <Button onClick={running?.stop ?? startRecording}>{say(running ? words.cancel : words.again)}</Button>
        {trace && (
          <Button onClick={() => shareTrace(trace.viewer, opened.problem)}>{say(words.share)}</Button>
        )}
      </div>
      {running && <Progress running={running} />}
      <p class="bad tr-error" role="alert">
        {fault.value && explain(fault.value, lang.value)}
      </p>
    </div>
  );
}

/** The examples, and the way back from them: to the input that the panel opened on, or to the learner's own. */
function ReadyInputs({ firstInput }: { firstInput: string }): VNode | null {
  const { id, examples } = problem.value;
  const [first, own] = [boxed(firstInput), typedInput(id)];
  const names = new Map(examples.map((input, index) => [boxed(input), checkWords.example(index + 1)]));
  if (own?.trim() && !names.has(own)) names.set(own, words.ownInput);
  if (!names.has(first)) names.set(first, words.firstInput);
  const options = [...names].map(([text, name]) => ({
    label: say(name),
    isChosen: text === typed.value,
    choose: () => traceOn(text),
  }));
  if (options.every(({ isChosen }) => isChosen)) return null;
  return <Options label={say(words.readyInputs)} options={options} />;
}
