// What several of the checker's components have in common.
import { useSignal } from "@preact/signals";
import { type ComponentChildren, type ComponentProps, createRef, type RefObject, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cause, Example, Field, Text } from "#engine";
import { say } from "#store";
import { Button } from "../ui/controls.tsx";
import type { Running } from "./running.ts";
import { words } from "./words.ts";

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

export function CopyButton({ name, value, look }: { name: string; value: string; look?: string }): VNode {
  const said = useSignal(words.copy);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      said.value = words.copied;
    } catch {
      said.value = words.notCopied;
    }
    setTimeout(() => {
      said.value = words.copy;
    }, 1500);
  }
  return (
    <Button look={look} aria-label={say(words.copyOf(name))} onClick={copy}>
      {say(said.value)}
    </Button>
  );
}

/** An input's arguments and its right answer, each with a button that copies it in full. */
export function Fields({ example, children }: { example: Example; children?: ComponentChildren }): VNode {
  const row = (field: Field, label?: string): VNode => (
    <div class={label ? "ck-field ck-expected" : "ck-field"}>
      <span class="ck-name" translate={label !== undefined}>
        {label ?? field.name}
      </span>
      <code translate={false}>{field.shown}</code>
      <CopyButton look="small" name={label ?? field.name} value={field.value} />
    </div>
  );
  return (
    <div class="ck-fields">
      {example.params.map((param) => row(param))}
      {row(example.expected, say(words.expected))}
      {children}
    </div>
  );
}

export function CauseBox({ cause, basis }: { cause: Cause; basis?: Text }): VNode {
  return (
    <div class="ck-cause" data-cause={cause.id}>
      <p class="ck-name">{say(words.cause)}</p>
      <p>
        <strong>{say(cause.name)}</strong>
      </p>
      <p>{say(cause.lesson)}</p>
      {basis && <p class="ck-small">{say(basis)}</p>}
    </div>
  );
}
