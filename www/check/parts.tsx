// What several of the checker's components have in common.
import { useSignal } from "@preact/signals";
import { type ComponentProps, createRef, type RefObject, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cause, Text } from "#engine";
import { say } from "#store";
import { Button } from "../ui/controls.tsx";
import { words } from "./report-words.ts";
import type { Running } from "./running.ts";

/** The buttons that the focus goes back to from other components. */
export const checkButton = createRef<HTMLButtonElement>();
export const stepButton = createRef<HTMLButtonElement>();

type PassingProps = ComponentProps<typeof Button> & { heir: RefObject<HTMLElement | null> };

/** A button that does not last. If it goes while it has the focus, `heir` gets that. */
export function PassingButton({ heir, ...rest }: PassingProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const handOver = (): void => {
    if (button.current === document.activeElement) heir.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => handOver, []);
  return <Button ref={button} {...rest} />;
}

export function Progress({ running }: { running: Running }): VNode {
  const { activity, share } = running.progress.value;
  return (
    <div>
      <progress aria-label={say(words.progress)} value={share} />
      <p class="ck-small">{say(activity)}</p>
    </div>
  );
}

interface InputBoxProps {
  label: Text;
  value: string;
  placeholder?: string;
  isInvalid?: boolean;
  onText(text: string): void;
  /** On Ctrl+Enter, or Cmd+Enter. */
  onRun(): unknown;
}

/** Where the learner types an input for their code. */
export function InputBox({ label, value, placeholder, isInvalid, onText, onRun }: InputBoxProps): VNode {
  return (
    <label class="stack ck-input">
      <span class="ck-name">{say(label)}</span>
      <textarea
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        translate={false}
        aria-invalid={isInvalid}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && onRun()}
      />
    </label>
  );
}

interface LineProps {
  number: number;
  source: string;
  goTo(line: number): void;
}

/** A line of the learner's code, and the way to it in the editor. */
export function Line({ number, source, goTo }: LineProps): VNode {
  return (
    <p class="ck-line">
      <Button look="small" onClick={() => goTo(number)}>
        {say(words.line(number))}
      </Button>
      <code translate={false}>{source}</code>
    </p>
  );
}

interface CopyProps {
  value: string;
  /** What a screen reader calls it, where `face` is only "Copy". */
  label?: Text;
  face?: Text;
  look?: string;
}

export function CopyButton({ value, label, face = words.copy, look }: CopyProps): VNode {
  const outcome = useSignal<Text>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      outcome.value = words.copied;
    } catch {
      outcome.value = words.notCopied;
    }
    setTimeout(() => {
      outcome.value = undefined;
    }, 1500);
  }
  return (
    <Button look={look} aria-label={say(label ?? face)} onClick={copy}>
      {say(outcome.value ?? face)}
    </Button>
  );
}

interface ValueProps {
  name: string;
  shown: string;
  /** An argument has none, and its name is code. */
  kind?: "expected" | "returned";
  /** The whole value, for a button that copies it. */
  copies?: string;
}

/** A row of `.ck-fields`. */
export function Value({ name, shown, kind, copies }: ValueProps): VNode {
  return (
    <div class={kind ? `ck-field ck-${kind}` : "ck-field"}>
      <span class="ck-name" translate={kind !== undefined}>
        {name}
      </span>
      <code translate={false}>{shown}</code>
      {copies && <CopyButton look="small" label={words.copyOf(name)} value={copies} />}
    </div>
  );
}

export function CauseBox({ cause, basis }: { cause: Cause; basis?: Text }): VNode {
  return (
    <div class="ck-cause" data-cause={cause.id}>
      <p>
        <span class="ck-name">{say(words.cause)}</span> <strong>{say(cause.name)}</strong>
      </p>
      <p>{say(cause.lesson)}</p>
      {basis && <p class="ck-small">{say(basis)}</p>}
    </div>
  );
}
