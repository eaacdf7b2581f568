// What every form shows: its actions with their status, and its preview with what to know about it.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "#store";
import { CaptionBar } from "./author.tsx";
import { form } from "./destination.ts";
import { Unsuited } from "./notices.tsx";
import { isWriting } from "./state.ts";
import { type Status, sizeText, status } from "./status.ts";

interface ActionsProps {
  /** The first is the main one. */
  actions?: ComponentChildren;
  /** What to say while no action has anything to report, such as the file's size. */
  facts?: Status;
}

export function Actions({ actions, facts }: ActionsProps): VNode {
  const { message, isBad, file } = status.value ?? facts ?? {};
  const row = useRef<HTMLDivElement>(null);
  const hadFocus = row.current?.contains(document.activeElement);
  // An action may go as it is pressed.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) row.current?.querySelector("button")?.focus();
  });
  return (
    <div class="outlet">
      <div class="buttons" ref={row}>
        {actions}
      </div>
      <p role="status" class={isBad ? "bad" : "muted"}>
        {file && (
          <>
            {say("Download started: ", "내려받기 시작: ")}
            <span translate={false}>{`${file.name} (${sizeText(file.size)})`}</span>.{" "}
          </>
        )}
        {message}
      </p>
    </div>
  );
}

interface OutputProps extends ActionsProps {
  /** The preview. */
  children: ComponentChildren;
  notices?: ComponentChildren;
}

export function Output({ children, notices, ...rest }: OutputProps): VNode {
  const name = say("Preview", "미리 보기");
  return (
    <>
      <Actions {...rest} />
      <div class="easel">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls. */}
        <section class="preview" tabIndex={0} aria-label={name} data-form={form.value}>
          {children}
        </section>
        {isWriting.value && <CaptionBar />}
        <Unsuited />
        {notices}
      </div>
    </>
  );
}

/** Why a form cannot be made. */
export function Obstacle({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="obstacle" role="alert">
      {children}
    </p>
  );
}
