// All of sharing that is in the playground's first load.
import { fill, h, icon } from "../lib/dom.ts";
import { load, wayOn } from "../lib/load.ts";
import { asRefusal } from "../lib/words.ts";
import type { App } from "../playground/app.ts";
import { button } from "../playground/widgets.ts";
import type { open, SharedTrace, Subject } from "./dialog.ts";

/** A player's tag, or the start of a link that we wrote. */
const OUR_FIGURE = /<stepstones-player\s|#fmt=1&(amp;)?problem=|#problem=\w+&(amp;)?fmt=1/;

/** Says why the dialog did not arrive. Its own styles may be what is missing, so this has only the page's. */
function showFailure(app: App, thrown: unknown, retry: () => void): void {
  const { label, take } = wayOn(thrown, retry);
  const again = button(() => {
    box.close();
    take();
  }, "button primary");
  const close = button(() => box.close());
  fill(again, app.say(label));
  fill(close, app.say("Close", "닫기"));
  const box = h(
    "dialog",
    { className: "card", ariaLabel: app.say("Share", "공유"), onclose: () => box.remove() },
    h(
      "div",
      { className: "list" },
      h("p", { role: "alert" }, app.say(asRefusal(thrown).text)),
      h("div", { className: "chips" }, again, close),
    ),
  );
  document.body.append(box);
  box.showModal();
}

export function shareButton(app: App): HTMLElement {
  async function openDialog(subject: Subject = {}): Promise<void> {
    if (share.ariaBusy) return;
    share.ariaBusy = "true";
    try {
      const openOn = await load<typeof open>("share/dialog.js");
      await openOn(app, subject);
    } catch (thrown) {
      showFailure(app, thrown, () => openDialog(subject));
    }
    share.ariaBusy = null;
  }

  const share = button(() => openDialog(), "button primary");
  document.addEventListener("sharetrace", (event) =>
    openDialog({ trace: (event as CustomEvent<SharedTrace>).detail }),
  );
  // A figure of ours is no input, so pasting one anywhere on the page opens it for editing.
  const onPaste = (event: ClipboardEvent) => {
    if (app.mode === "check" || document.querySelector("dialog[open]")) return;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!OUR_FIGURE.test(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    void openDialog({ pasted });
  };
  document.addEventListener("paste", onPaste, { capture: true });
  app.onChange(() => fill(share, icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"), app.say("Share", "공유")));
  return share;
}
