// The checker's panel that steps through a learner's code, on an input of their choice.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { lang, say } from "#store";
import { Progress } from "../check/parts.tsx";
import { explain } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { Mount } from "../ui/mount.tsx";
import { useChange } from "../ui/use-change.ts";
import {
  closeTrace,
  fault,
  recorded,
  recording,
  shareTrace,
  startRecording,
  subject,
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
      <p class="bad tr-error" role="status">
        {trace?.difference && say(trace.difference)}
      </p>
      {trace && <Mount element={trace.viewer} />}
      <div class="ck-actions tr-input">
        <label>
          <span class="ck-name">{say(words.arguments)}</span>
          <textarea
            rows={2}
            spellcheck={false}
            autocapitalize="off"
            translate={false}
            placeholder={opened.longInput && `${opened.longInput.slice(0, 120)}…`}
            value={typed.value}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
            }}
            onKeyDown={({ key, ctrlKey, metaKey }) =>
              key === "Enter" && (ctrlKey || metaKey) && startRecording()
            }
          />
        </label>
        <Button onClick={running?.stop ?? startRecording}>{say(running ? words.cancel : words.again)}</Button>
        {trace && (
          <Button onClick={() => shareTrace(trace.viewer, opened.submission)}>{say(words.share)}</Button>
        )}
      </div>
      {running && <Progress running={running} />}
      <p class="bad tr-error" role="alert">
        {fault.value && explain(fault.value, lang.value)}
      </p>
    </div>
  );
}
