// The ways out of the dialog: copying, downloading and the system's share sheet.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { say } from "#store";
import { saveFile } from "../lib/files.ts";
import { Button } from "../ui/controls.tsx";
import { SHARE } from "../ui/icons.ts";
import { useAwaited } from "./signals.ts";
import { report, status } from "./status.ts";

export const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";
export const DOWNLOAD = "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14";
export const CROSS = "M6 6l12 12M18 6 6 18";
const DONE = "M5 12.5l4.5 4.5L19 7.5";

/** Laying out a longer text makes the whole dialog slow. */
const LONGEST_SHOWN = 4000;

/** A page cannot learn whether a download went through, so this says only that it began, and then `advice`. */
export function download(file: File, advice = "", isBad = false): void {
  saveFile(file);
  status.value = { file, message: advice, isBad };
}

/** Shows only if the system has a share sheet that takes files of this `ending` and `type`. */
export function SendButton(props: {
  ending: string;
  type: string;
  file(): Promise<File> | File;
}): VNode | null {
  const { ending, type, file } = props;
  if (!navigator.canShare?.({ files: [new File([], `sample.${ending}`, { type })] })) return null;
  async function send(): Promise<void> {
    try {
      await navigator.share({ files: [await file()] });
    } catch (thrown) {
      const isCancelled = thrown instanceof DOMException && thrown.name === "AbortError";
      if (!isCancelled) report(say("The share sheet did not open.", "공유 창을 열지 못했습니다."), true);
    }
  }
  return (
    <Button icon={SHARE} onClick={send}>
      {say("Send…", "보내기…")}
    </Button>
  );
}

interface CopyProps {
  look?: string;
  label?: string;
  children: ComponentChildren;
  /** Fills the clipboard. */
  write(): Promise<void>;
  /** Where the browser forbids that, says what to do instead. */
  otherwise(button: HTMLElement): string;
}

export function CopyButton({ write, otherwise, ...rest }: CopyProps): VNode {
  const copied = useSignal<object>();
  async function copy(button: HTMLElement): Promise<void> {
    try {
      await write();
      report(say("Copied.", "복사했습니다."));
      copied.value = status.value;
    } catch {
      report(otherwise(button), true);
    }
  }
  const isDone = copied.value && copied.value === status.value;
  return <Button icon={isDone ? DONE : COPY} onClick={(event) => copy(event.currentTarget)} {...rest} />;
}

/** A link is compressed, and a frame measured, a moment after the change that called for it. */
type Pending = ReadonlySignal<Promise<string>>;

/** Copies the newest text, once it has arrived. Its field is the nearest one. */
export function CopyText({
  text,
  ...rest
}: { text: Pending } & Omit<CopyProps, "write" | "otherwise">): VNode {
  function select(button: HTMLElement): string {
    button.closest(".field, dialog")?.querySelector<HTMLElement>("textarea[readonly]")?.focus();
    return say(
      "The browser would not copy. The text is selected: copy it yourself.",
      "브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.",
    );
  }
  const write = async () => navigator.clipboard.writeText(await text.value);
  return <CopyButton write={write} otherwise={select} {...rest} />;
}

interface TextProps {
  name: string;
  text: Pending;
}

export function TextBox({ name, text }: TextProps): VNode {
  const [whole = "", isPending] = useAwaited(() => text.value);
  const hasFocus = useSignal(false);
  // Whoever selects the text by hand must get all of it.
  function selectAll(area: HTMLTextAreaElement): void {
    [hasFocus.value, area.value] = [true, whole];
    area.select();
  }
  return (
    <textarea
      class="to-paste"
      rows={2}
      readOnly
      spellcheck={false}
      translate={false}
      aria-label={name}
      aria-busy={isPending}
      value={hasFocus.value || whole.length <= LONGEST_SHOWN ? whole : `${whole.slice(0, LONGEST_SHOWN)}…`}
      onFocus={(event) => selectAll(event.currentTarget)}
      onBlur={() => {
        hasFocus.value = false;
      }}
    />
  );
}

/** A text with its name and a button of its own. */
export function TextToPaste({ name, text }: TextProps): VNode {
  return (
    <div class="field">
      <b>{name}</b>
      <CopyText look="quiet" label={say(`Copy: ${name}`, `${name} 복사`)} text={text}>
        {say("Copy", "복사")}
      </CopyText>
      <TextBox name={name} text={text} />
    </div>
  );
}
