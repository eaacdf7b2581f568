// The class of <stepstones-player>: its public members, and when its attributes are drawn.
import { onDensityChange } from "../lib/density.ts";
import { loadEngine } from "../lib/engine.ts";
import { reducedMotion } from "../lib/motion.ts";
import { recall, remember } from "../lib/storage.ts";
import { asRefusal, type Refusal, refusal, text } from "../lib/words.ts";
import { prefersDark } from "./appearance.ts";
import { ATTRIBUTES, isOn, OF_INPUT, SOURCE, STAGE } from "./attributes.ts";
import { Face } from "./face.ts";
import { Playhead } from "./playhead.ts";
import { type PracticeStarter, practiceSupply } from "./practice.ts";
import { openRun, type Run, rangeOf, release, startOf, tell } from "./run.ts";
import { type Settings, settingsOf } from "./settings.ts";

// The browser's own message would recommend the far looser 'unsafe-eval'.
const NO_WASM = text(
  "Stepstones needs a recent browser, and a page that allows 'wasm-unsafe-eval'.",
  "Stepstones를 보려면 최신 브라우저가 필요하고, 페이지가 'wasm-unsafe-eval'을 허용해야 합니다.",
);

export class Player extends HTMLElement {
  static observedAttributes: readonly string[] = [...ATTRIBUTES, "fit", "class"];
  /** A change to one of these opens the run again. */
  static runAttributes: readonly string[] = STAGE;

  /** The second script calls this on whichever class was defined first. */
  static providePractice(start: PracticeStarter): void {
    practiceSupply.provide(start);
  }

  #face: Face = new Face(this, {
    toggle: () => this.#toggle(),
    nudge: (by) => this.#playhead.nudge(by),
    jump: (step) => {
      this.pause();
      this.#playhead.go(step);
    },
    set: (name, value) => this.#choose(name, value),
  });
  #playhead: Playhead = new Playhead(this.#face.picture, {
    onStep: () => {
      this.#face.showStep(this.#playhead);
      this.#announce();
    },
    onPlay: () => {
      this.#face.showPlaying(this.#playhead);
      this.#emit("playchange", { playing: this.playing });
    },
  });

  #run: Run = {};
  #settings: Settings = { speed: 1, by: "step", loop: false, captions: "on", quiz: false };
  #error?: Refusal;
  #trouble?: Refusal;
  /** The attributes that have changed since they were last drawn. */
  #changed = new Set<string>();
  #ready?: { promise: Promise<void>; resolve(): void };
  #hasEngine = false;
  /** The step to show once there is a stage: set too early, or left when the element was removed. */
  #resume?: number;
  /** The reader's last language for code. It is read once, so a choice in another player changes nothing here. */
  #usualCode?: string;
  #isVisible = true;
  /** Ends all listening when the element leaves its document. */
  #connection?: AbortController;

  constructor() {
    super();
    this.#invalidate("problem");
  }

  /** Settles once the current attributes are drawn, or their error is shown. */
  get ready(): Promise<void> {
    return this.#ready?.promise ?? Promise.resolve();
  }

  get step(): number {
    return this.#run.stage?.step ?? this.#resume ?? 0;
  }

  set step(step: number) {
    this.#update();
    if (this.#run.stage) this.#playhead.go(Number(step));
    else this.#resume = Number(step);
  }

  get steps(): number {
    return this.#run.stage?.steps ?? 0;
  }

  /** The current step as `at` would name it. */
  get position(): string {
    return this.#run.stage?.position(this.step) ?? "0";
  }

  get answer(): number | number[] | undefined {
    return this.#error ? undefined : this.#run.stage?.answer;
  }

  get error(): Refusal | null {
    return this.#error ?? null;
  }

  get playing(): boolean {
    return this.#playhead.isPlaying;
  }

  /** For the playground, which is built with the same engine. The player owns and frees these. */
  get internals(): Run {
    return this.#run;
  }

  /** For a page whose link gave no attributes worth drawing: shows `error` instead, until it is taken back. */
  refuse(error: Refusal | undefined): void {
    this.#trouble = error;
    this.#invalidate();
  }

  play(): void {
    this.#update();
    this.#playhead.play();
  }

  pause(): void {
    this.#playhead.pause();
  }

  /** Makes what the attributes ask to be played. A subclass may play a show of another kind. */
  protected openRun(): Run {
    return openRun(this, this.#touched(SOURCE) ? undefined : this.#run.source);
  }

  /** Lets a subclass draw its own parts, once the attributes or their error have been. */
  protected drawn(): void {}

  connectedCallback(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    this.#watch(this.#connection.signal);
    this.#face.adoptStyles();
    this.#invalidate();
    // A step that was set before the script loaded would hide the property for good.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#resume = this.#run.stage?.step ?? this.#resume;
    this.#face.picture.rest();
    this.#take({});
    this.#allowPlay();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "class") return void this.#face.arrange();
    // Setting `at` again goes back there.
    if (old === value && name !== "at") return;
    const isRun = this.#runAttributes.includes(name);
    if (name === "at" || isRun) this.#resume = undefined;
    if (name === "code") this.#usualCode = undefined;
    this.#invalidate(name);
    // Decided now rather than when drawn, so that a later pause() wins.
    if (name === "autoplay" || (isRun && !this.playing)) {
      this.#playhead.autoplay(isOn(this.getAttribute("autoplay")) && !reducedMotion.matches);
    }
  }

  get #runAttributes(): readonly string[] {
    return (this.constructor as typeof Player).runAttributes;
  }

  #touched(names: readonly string[]): boolean {
    return names.some((name) => this.#changed.has(name));
  }

  #watch(signal: AbortSignal): void {
    const { ResizeObserver, IntersectionObserver } = this.ownerDocument.defaultView ?? window;
    const resizes = new ResizeObserver(() => this.#face.layOut());
    const sightings = new IntersectionObserver((entries) => {
      this.#isVisible = entries.at(-1)?.isIntersecting ?? true;
      this.#allowPlay();
    });
    resizes.observe(this.#face.picture.ruler);
    sightings.observe(this);
    for (const observer of [resizes, sightings])
      signal.addEventListener("abort", () => observer.disconnect());
    onDensityChange(() => this.#face.layOut(), signal);
    for (const changing of [prefersDark, practiceSupply]) {
      changing.addEventListener("change", () => this.#invalidate(), { signal });
    }
  }

  /** Several changes in a row are drawn once. */
  #invalidate(name?: string): void {
    if (name) this.#changed.add(name);
    this.#ready ??= deferred();
    loadEngine().then(
      () => {
        this.#hasEngine = true;
        this.#update();
      },
      (cause) => this.#settle(Object.assign(refusal("no-wasm", "", NO_WASM), { cause })),
    );
  }

  #update(): void {
    if (!this.#ready || !this.#hasEngine || !this.isConnected) return;
    const [stage, step] = [this.#run.stage, this.step];
    try {
      this.#apply();
      this.#changed.clear();
      this.#settle(undefined);
    } catch (thrown) {
      this.#settle(asRefusal(thrown));
    }
    if (stage !== this.#run.stage || step !== this.step) this.#announce();
  }

  /** Throws before it changes anything, so that the last good picture stays. */
  #apply(): void {
    if (this.#trouble) throw this.#trouble;
    const settings = settingsOf(this, () => (this.#usualCode ??= recall("code") ?? ""));
    const isNew = !this.#run.stage || this.#touched(this.#runAttributes);
    if (isNew) this.#run.stage?.shed();
    const run = isNew ? this.openRun() : this.#run;
    const { stage } = run;
    if (!stage) return;
    try {
      const [range, start] = [rangeOf(this, stage), startOf(this, stage, this.playing)];
      if (settings.code) stage.code(settings.code);
      tell(this, stage);
      const step = this.#resume ?? (isNew || this.#changed.has("at") ? start : stage.step);
      this.#take(run);
      [this.#settings, this.#resume] = [settings, undefined];
      this.#playhead.configure(range, settings, step, isNew);
    } catch (thrown) {
      release(run, this.#run);
      throw thrown;
    }
    this.#applyQuiz(settings.quiz);
  }

  #take(run: Run): void {
    if (run !== this.#run) this.#applyQuiz(false);
    release(this.#run, run);
    this.#run = run;
    this.#face.picture.stage = run.stage;
  }

  #applyQuiz(isWanted: boolean): void {
    const playhead = this.#playhead;
    if (!isWanted) {
      playhead.practice?.free();
      playhead.practice = undefined;
      return;
    }
    if (this.#changed.has("quiz") || this.#touched(this.#runAttributes)) void practiceSupply.request();
    playhead.practice ??= practiceSupply.make?.({
      element: this,
      playOn: (words) => {
        this.#face.showStep(playhead);
        playhead.playAfter(words);
      },
      restart: (recipe) => {
        if (recipe) this.#choose("recipe", recipe);
        this.step = 0;
        this.play();
        // The button that was pressed has gone.
        playhead.practice?.box.focus({ preventScroll: true });
      },
    });
  }

  /** Shows the stage and the error, if there is one, and settles `ready`. */
  #settle(error: Refusal | undefined): void {
    this.#error = error;
    this.#face.show({ settings: this.#settings, source: this.#run.source, error }, this.#playhead);
    this.drawn();
    this.#allowPlay();
    this.#ready?.resolve();
    this.#ready = undefined;
  }

  #allowPlay(): void {
    const awaitsQuiz = this.#settings.quiz && !this.#playhead.practice && practiceSupply.isComing;
    this.#playhead.allow(this.#isVisible && this.#run.stage !== undefined && !this.#error && !awaitsQuiz);
    this.#face.showPlaying(this.#playhead);
  }

  #toggle(): void {
    if (this.playing) this.pause();
    else if (this.#playhead.isAsking) this.#playhead.practice?.focus();
    else this.play();
  }

  #announce(): void {
    this.#emit("stepchange", { step: this.step, steps: this.steps });
  }

  /** A change that the reader made with the player's own controls. */
  #choose(name: string, value: string): void {
    if (name === "code") remember("code", value);
    if (name === "recipe") this.removeAttribute("input");
    if (name === "input" || name === "recipe")
      for (const outdated of OF_INPUT) this.removeAttribute(outdated);
    this.setAttribute(name, value);
    this.#emit("settingchange", { name, value });
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
  }
}

/** `Promise.withResolvers` is newer than the browsers that the rest needs. */
function deferred(): { promise: Promise<void>; resolve(): void } {
  let resolve = (): void => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
