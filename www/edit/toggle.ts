// The picture editor's part of the first load: the button that fetches it and opens it.

import { fill, h } from "../lib/dom.ts";
import { load, wayOn } from "../lib/load.ts";
import { asRefusal, type Refusal } from "../lib/words.ts";
import type { App } from "../playground/app.ts";
import { button } from "../playground/widgets.ts";
import type { History } from "./history.ts";
import type { PictureEditor, StartEditor } from "./view.ts";

/** The button, and the place where a failed download is reported. */
export function editToggle(app: App, history: History): { toggle: HTMLElement; alert: HTMLElement } {
  let editor: Promise<PictureEditor> | undefined;
  let failure: Refusal | undefined;
  const [toggle, retry, alert] = [
    button(open),
    button(() => wayOn(failure, open).take()),
    h("div", { className: "alert" }),
  ];

  async function open(): Promise<void> {
    if (toggle.ariaBusy) return;
    toggle.ariaBusy = "true";
    editor ??= load<StartEditor>("edit.js").then((start) => start(app, history, toggle));
    try {
      (await editor).toggle();
      failure = undefined;
    } catch (thrown) {
      [editor, failure] = [undefined, asRefusal(thrown)];
    }
    toggle.ariaBusy = null;
    render();
  }

  function render(): void {
    toggle.textContent = app.say("Edit picture", "그림 편집");
    retry.textContent = app.say(wayOn(failure, open).label);
    const lead = app.say("The editor did not load. ", "편집기를 불러오지 못했습니다. ");
    fill(alert, failure && h("p", { role: "alert" }, lead, app.say(failure.text)), failure && retry);
  }

  toggle.ariaPressed = "false";
  app.onChange(render);
  return { toggle, alert };
}
