// One spell of editing on the picture. It keeps its picture and the page's input in step.
import { signal } from "@preact/signals";
import { EditorStage, type Text } from "#engine";
import { drawn, editInput, isBlank, isDark, lang, player, problem } from "#store";
import type { Gestures } from "../controls/widget.ts";
import { asRefusal, text } from "../lib/words.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import { Surface } from "./surface.ts";

/** The player takes a while to run a large input, so it gets one only when the editing pauses. */
const PAUSE_MS = 600;
/** A press outside the editor may act on the input, so a waiting edit is published first. */
const LEAVING = ["pointerdown", "click", "keydown", "drop", "pagehide"];
const STALE = text(
  "The text has an error. Mend it or undo it, and the picture can be edited again.",
  "입력에 오류가 있습니다. 고치거나 되돌리면 그림을 다시 편집할 수 있습니다.",
);

interface Message {
  words?: Text;
  isRefusal?: boolean;
}

export class Session implements Gestures {
  /** What the last edit did, or why it was refused, or else how to edit. */
  readonly message = signal<Message>({});
  /** What the page's text has lost by being rewritten. */
  readonly loss = signal<Text | undefined>(undefined);
  readonly #ending = new AbortController();
  readonly surface = new Surface(this, () => this.#draw(false), this.#ending.signal);
  #stage?: EditorStage;
  /** The problem that the stage is of, and the input that it is in step with. */
  #loaded: { problem?: string; input?: string; recipe?: string; case?: string } = {};
  #said: Message = {};
  #isLarge = false;
  #burst = {};
  #timer = 0;

  /** Call it once the surface is in the page. Gives the function that ends the session. */
  start(): () => void {
    const leave = (event: Event) => {
      const isShortcut = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey);
      if (isShortcut || !event.composedPath().includes(this.surface.box)) this.#publish();
    };
    for (const type of LEAVING) addEventListener(type, leave, { capture: true, signal: this.#ending.signal });
    const stops = [drawn.subscribe(() => this.#follow()), isDark.subscribe(() => this.#draw(false))];
    return () => {
      for (const stop of stops) stop();
      this.#publish();
      this.#ending.abort();
      this.#free();
    };
  }

  begin(key: string, continues = false): void {
    if (!continues) this.#burst = {};
    this.surface.controls.dropRefused(key);
    this.#stage?.begin(key);
  }

  apply(value: string, isDragged = false): boolean {
    try {
      this.#said = { words: this.#stage?.apply(value) };
    } catch (thrown) {
      this.#said = { words: asRefusal(thrown).text, isRefusal: true };
    }
    this.#changed(!isDragged);
    return !this.#said.isRefusal;
  }

  end(kept: boolean): void {
    this.#stage?.end(kept);
    if (!kept && !this.#said.isRefusal) this.#said = {};
    this.#changed(true);
  }

  #changed(glides: boolean): void {
    this.#draw(glides);
    clearTimeout(this.#timer);
    if (this.#isLarge) this.#timer = setTimeout(() => this.#publish(), PAUSE_MS);
    else this.#publish();
  }

  #publish(): void {
    const rewrite = this.#stage?.takeText();
    if (!rewrite || this.#loaded.problem !== problem.value.id) return;
    const draft = { input: rewrite.text, case: rewrite.case?.toString() };
    const isFirstLoss = rewrite.loss !== undefined && this.loss.value === undefined;
    this.#loaded = { problem: problem.value.id, ...draft };
    [this.#isLarge, this.loss.value] = [draft.input.length > LONGEST_SHOWN_TEXT, rewrite.loss];
    editInput(draft, this.#burst, isFirstLoss);
  }

  /** Takes up an input that came from elsewhere: typed, undone, or another problem's. */
  #follow(): void {
    const { view = {}, error } = drawn.value ?? {};
    const wanted = { problem: problem.value.id, input: view.input, recipe: view.recipe, case: view.case };
    const isNew = wanted.problem !== this.#loaded.problem;
    const isLoaded =
      !isNew && (["input", "recipe", "case"] as const).every((it) => wanted[it] === this.#loaded[it]);
    const isStale = error !== undefined && !isBlank.value;
    if (isNew) this.#free();
    if (!isLoaded && !isStale) {
      this.#load(
        isBlank.value ? problem.value.blank : (view.input ?? player.internals.source?.text() ?? ""),
        view.case,
      );
      this.#loaded = wanted;
    }
    const wasStale = this.surface.box.inert;
    this.surface.box.inert = isStale;
    if (!isLoaded || wasStale || this.surface.lang !== lang.value) this.#draw(!isNew);
  }

  #load(input: string, chosen?: string): void {
    const number = Number(chosen) || undefined;
    if (this.#stage) this.#stage.load(input, number);
    else this.#stage = new EditorStage(problem.value.id, input, number);
    [this.#isLarge, this.#said, this.loss.value] = [input.length > LONGEST_SHOWN_TEXT, {}, undefined];
    this.surface.controls.letGo();
  }

  #free(): void {
    this.surface.clear();
    this.#stage?.free();
    [this.#stage, this.#loaded] = [undefined, {}];
  }

  #draw(glides: boolean): void {
    const hint = this.surface.show(this.#stage, glides);
    if (this.surface.box.inert) this.message.value = { words: STALE, isRefusal: true };
    else this.message.value = this.#said.words?.en ? this.#said : { words: hint };
  }
}
