// All of sharing that is in the playground's first load.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { place, say, sharing } from "#store";
import { Button } from "../ui/controls.tsx";
import { SHARE } from "../ui/icons.ts";
import { Failure, Part } from "../ui/part.tsx";
import { asModal } from "./modal.ts";

/** A player's tag, or the start of a link that we wrote. */
const OUR_FIGURE = /<stepstones-player\s|#fmt=1&(amp;)?problem=|#problem=\w+&(amp;)?fmt=1/;

const dialog = new Part("share/dialog.js");

/** A figure of ours is no input, so pasting one anywhere on the page opens it for editing. */
function takePastedFigure(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (place.value === "check" || sharing.value || !OUR_FIGURE.test(pasted)) return;
  event.preventDefault();
  event.stopPropagation();
  sharing.value = { pasted };
}

document.addEventListener("paste", takePastedFigure, { capture: true });

export function ShareButton(): VNode {
  const share = (): void => {
    sharing.value ??= {};
  };
  return (
    <Button look="quiet" icon={SHARE} aria-busy={dialog.isLoading.value || undefined} onClick={share}>
      {say("Share", "공유")}
    </Button>
  );
}

export function ShareDialog(): VNode | null {
  const [subject, Dialog, failure] = [sharing.value, dialog.component.value, dialog.failure.value];
  useEffect(() => void (subject && dialog.request()), [subject]);
  if (subject && Dialog) return <Dialog />;
  if (!subject || !failure) return null;
  return (
    <dialog class="card" ref={asModal} aria-label={say("Share", "공유")}>
      <form method="dialog" class="stack">
        <Failure failure={failure} retry={() => dialog.request()} />
        <Button type="submit">{say("Close", "닫기")}</Button>
      </form>
    </dialog>
  );
}
