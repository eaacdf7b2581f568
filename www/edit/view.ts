// The picture editor, which stands in the player's place. It keeps its picture and the page's input in step.

import type { Source, Text } from "#engine";
import { EditorStage } from "#engine";
import type { Gestures } from "../controls/widget.ts";
import { fill, h } from "../lib/dom.ts";
import { offer } from "../lib/load.ts";
import { loadTools } from "../lib/tools.ts";
import { asRefusal, text } from "../lib/words.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import type { App } from "../playground/app.ts";
import { button } from "../playground/widgets.ts";
import css from "./edit.css";
import type { History } from "./history.ts";
import { Surface } from "./surface.ts";

/** The player takes a while to run a large input, so it gets one only when the editing pauses. */
const PAUSE_MS = 600;
const STALE = text(
  "The text has an error. Mend it or undo it, and the picture can be edited again.",
  "입력 글에 오류가 있습니다. 고치거나 실행 취소하면 그림을 다시 편집할 수 있습니다.",
);

export class PictureEditor implements Gestures {
  #app: App;
  #history: History;
  #toggle: HTMLElement;
  #surface = new Surface(this, () => this.#draw(false));
  #title = h("h2");
  #done = button(() => this.toggle(), "button primary");
  #message = h("p", { className: "edit-message", role: "status" });
  #rewritten = h("p", { className: "note", role: "status" });
  #box = h("section", { className: "edit", hidden: true });
  #stage?: EditorStage;
  /** The problem that the stage is of, and the player's reading that it is in step with. */
  #problem?: string;
  #source?: Source;
  /** The text that the page last got from here, until the player has read it. */
  #published?: string;
  /** What the player was to show when the editor opened. Asking for something else closes it. */
  #run = "";
  #isLarge = false;
  #burst = {};
  #timer = 0;
  #said?: Text;
  #isRefusal = false;
  /** What the page's text has lost by being rewritten. */
  #loss?: Text;

  constructor(app: App, history: History, toggle: HTMLElement) {
    [this.#app, this.#history, this.#toggle] = [app, history, toggle];
    const bar = h("div", { className: "edit-bar" }, this.#title, ...history.buttons(), this.#done);
    this.#box.append(bar, this.#surface.box, this.#rewritten, this.#message);
    app.player.after(this.#box);
    app.onSettled(() => this.#follow());
    // A press outside the editor may act on the input, so a waiting edit is published first.
    const leave = (event: Event) => {
      const isShortcut = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey);
      if (isShortcut || !event.composedPath().includes(this.#surface.box)) this.#publish();
    };
    for (const type of ["pointerdown", "click", "keydown", "drop", "pagehide"])
      addEventListener(type, leave, true);
    new MutationObserver(() => this.#draw(false)).observe(document.documentElement, {
      attributeFilter: ["data-theme"],
    });
  }

  toggle(): void {
    const [app, opens] = [this.#app, Boolean(this.#box.hidden)];
    this.#show(opens);
    if (opens) {
      app.player.pause();
      [this.#problem, this.#said] = [undefined, undefined];
      // A growth chart has no input of its own.
      app.change({ chart: undefined }, "replace");
    }
    void app.player.ready.then(() => {
      (opens ? this.#box : app.player).scrollIntoView({ block: "nearest" });
      (opens ? this.#surface.box : app.player.shadowRoot?.querySelector("canvas"))?.focus({
        preventScroll: true,
      });
    });
  }

  begin(key: string, continues = false): void {
    if (!continues) this.#burst = {};
    this.#surface.controls.dropRefused(key);
    this.#stage?.begin(key);
  }

  apply(value: string, isDragged = false): boolean {
    try {
      [this.#said, this.#isRefusal] = [this.#stage?.apply(value), false];
    } catch (thrown) {
      [this.#said, this.#isRefusal] = [asRefusal(thrown).text, true];
    }
    this.#changed(!isDragged);
    return !this.#isRefusal;
  }

  end(kept: boolean): void {
    this.#stage?.end(kept);
    if (!kept && !this.#isRefusal) this.#said = undefined;
    this.#changed(true);
  }

  #show(isOpen: boolean): void {
    this.#publish();
    this.#box.hidden = !isOpen;
    this.#toggle.ariaPressed = `${isOpen}`;
    this.#app.player.classList.toggle("edited", isOpen);
  }

  #changed(glides: boolean): void {
    this.#draw(glides);
    clearTimeout(this.#timer);
    if (this.#isLarge) this.#timer = setTimeout(() => this.#publish(), PAUSE_MS);
    else this.#publish();
  }

  #publish(): void {
    const rewrite = this.#stage?.takeText();
    if (!rewrite || this.#problem !== this.#app.problem.id) return;
    const { text: input, loss } = rewrite;
    const isFirstLoss = loss !== undefined && this.#loss === undefined;
    [this.#published, this.#isLarge, this.#loss] = [input, input.length > LONGEST_SHOWN_TEXT, loss];
    this.#showLoss();
    this.#history.edit({ input, case: rewrite.case?.toString() }, this.#burst, isFirstLoss);
  }

  /** Takes up an input that came from elsewhere: typed, undone, or another problem's. */
  #follow(): void {
    if (this.#box.hidden) return;
    const { problem, player, view, mode } = this.#app;
    const [isNew, run] = [problem.id !== this.#problem, `${view.approach} ${view.versus}`];
    if (mode === "check" || view.chart !== undefined || player.playing || (!isNew && run !== this.#run)) {
      this.#show(false);
      return;
    }
    [this.#problem, this.#run] = [problem.id, run];
    if (isNew) {
      this.#stage?.free();
      this.#stage = this.#source = undefined;
    }
    const source = player.error ? undefined : player.internals.source;
    const isOwn = !isNew && view.input !== undefined && view.input === this.#published;
    if (source && source !== this.#source && !isOwn) this.#load(view.input ?? source.text(), view.case);
    [this.#source, this.#published] = [source, undefined];
    this.#surface.box.inert = !source;
    if (!isOwn) this.#draw(!isNew);
  }

  #load(input: string, chosen?: string): void {
    const number = Number(chosen) || undefined;
    if (this.#stage) this.#stage.load(input, number);
    else this.#stage = new EditorStage(this.#app.problem.id, input, number);
    [this.#isLarge, this.#said, this.#loss] = [input.length > LONGEST_SHOWN_TEXT, undefined, undefined];
    this.#surface.controls.letGo();
  }

  #showLoss(): void {
    const words = this.#loss ? this.#app.say(this.#loss) : "";
    if (words !== this.#rewritten.textContent) this.#rewritten.textContent = words;
  }

  #draw(glides: boolean): void {
    if (this.#box.hidden) return;
    const app = this.#app;
    const hint = this.#surface.show(this.#stage, app.lang, glides);
    const said = this.#surface.box.inert ? STALE : this.#said?.en ? this.#said : undefined;
    const words = app.say(said ?? hint ?? STALE);
    if (words !== this.#message.textContent) fill(this.#message, words);
    this.#message.classList.toggle("refused", said === STALE || (said !== undefined && this.#isRefusal));
    this.#showLoss();
    this.#title.textContent = app.say("Editing the input", "입력 편집 중");
    this.#surface.box.ariaLabel = app.say(app.problem.title);
    this.#done.textContent = app.say("Done", "완료");
  }
}

async function start(app: App, history: History, toggle: HTMLElement): Promise<PictureEditor> {
  await loadTools();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return new PictureEditor(app, history, toggle);
}

export type StartEditor = typeof start;
offer(start);
