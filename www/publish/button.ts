// All of sharing that is in the playground's first load.
import { fill, h, icon } from "../lib/dom.ts";
import { load } from "../lib/load.ts";
import { asRefusal } from "../lib/words.ts";
import type { App } from "../playground/app.ts";
import { button } from "../playground/widgets.ts";
import type { open, SharedTrace } from "./dialog.ts";

/** Says why the dialog did not arrive. Its own styles may be what is missing, so this has only the page's. */
function showFailure(app: App, thrown: unknown, retry: () => void): void {
  const again = button(() => {
    box.close();
    retry();
  }, "button primary");
  const close = button(() => box.close());
  fill(again, app.say("Try again", "다시 시도"));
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
  async function openDialog(trace?: SharedTrace): Promise<void> {
    if (share.ariaBusy) return;
    share.ariaBusy = "true";
    try {
      await (await load<typeof open>("share/dialog.js", (offered) => typeof offered === "function"))(
        app,
        trace,
      );
    } catch (thrown) {
      showFailure(app, thrown, () => openDialog(trace));
    }
    share.ariaBusy = null;
  }

  const share = button(() => openDialog(), "button primary");
  document.addEventListener("sharetrace", (event) => openDialog((event as CustomEvent<SharedTrace>).detail));
  app.onChange(() => fill(share, icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"), app.say("Share", "공유")));
  return share;
}
