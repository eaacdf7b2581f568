// The picture editor's part of the first load: the button that fetches it and opens it.

import { load } from "../lib/load.ts";
import { refusal, text } from "../lib/words.ts";
import type { App } from "../playground/app.ts";
import { button } from "../playground/widgets.ts";
import type { History } from "./history.ts";
import type { Editor, Start } from "./view.ts";

export function editToggle(app: App, history: History): HTMLElement {
  let editor: Promise<Editor> | undefined;
  const toggle = button(async () => {
    toggle.ariaBusy = "true";
    editor ??= load<Start>("edit.js").then((start) => start(app, history, toggle));
    try {
      (await editor).toggle();
    } catch {
      editor = undefined;
      const words = text(
        "The editor did not load. Are you offline?",
        "편집기를 불러오지 못했습니다. 연결을 확인해 주세요.",
      );
      app.trouble = refusal("offline", "input", words);
      app.change({}, "replace");
    }
    toggle.ariaBusy = null;
  });
  toggle.ariaPressed = "false";
  app.onChange(() => {
    toggle.textContent = app.say("Edit picture", "그림 편집");
  });
  return toggle;
}
