// All of sharing that is in the playground's first load.
import { fill, icon } from "../lib/dom.ts";
import { load } from "../lib/load.ts";
import type { App } from "../playground/app.ts";
import { button } from "../playground/widgets.ts";
import type { open } from "./dialog.ts";

export function shareButton(app: App): HTMLElement {
  const show = (en = "Share", ko = "공유") =>
    fill(share, icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"), app.say(en, ko));
  const share = button(async () => {
    if (share.ariaBusy) return;
    share.ariaBusy = "true";
    try {
      await (await load<typeof open>("share/dialog.js"))(app);
      show();
    } catch {
      show("Offline? Retry", "연결 실패, 재시도");
    }
    share.ariaBusy = null;
  }, "button primary");
  app.onChange(() => show());
  return share;
}
