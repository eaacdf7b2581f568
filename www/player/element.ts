// <stepstones-player>: turns its attributes into a stage, and ties that to the picture and the controls.
import { type Code, Source, Stage } from "#engine";
import { fill, h } from "../lib/dom.ts";
import { loadEngine } from "../lib/engine.ts";
import { remember } from "../lib/storage.ts";
import { asRefusal, explain, langOf, type Refusal, refusal, text } from "../lib/words.ts";
import {
  ATTRIBUTES,
  type Attribute,
  caseOf,
  checkRange,
  isOn,
  type Settings,
  SOURCE,
  STAGE,
  settingsOf,
} from "./attributes.ts";
import { Clock, topSpeed } from "./clock.ts";
import codeCss from "./code.css";
import { Listings } from "./code.ts";
import { type Actions, Controls, handleKey } from "./controls.ts";
import { Editor } from "./editor.ts";
import { Picture, reducedMotion } from "./picture.ts";
import playerCss from "./player.css";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
// Unlike a <style>, a constructed sheet is allowed by any Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(playerCss + codeCss);

// The browser's own message would recommend the far looser 'unsafe-eval'.
const NO_WASM = text(
  "Stepstones needs a recent browser, and a page that allows 'wasm-unsafe-eval'.",
  "Stepstones를 보려면 최신 브라우저가 필요하고, 페이지가 'wasm-unsafe-eval'을 허용해야 합니다.",
);

const isStage = (name: string): boolean => (STAGE as readonly string[]).includes(name);

export class Player extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, "fit"];

  #actions: Actions = {
    toggle: () => (this.#isPlaying ? this.pause() : this.play()),
    nudge: (by) => {
      this.pause();
      this.#go(this.#after(by), 1.5);
    },
    jump: (step) => {
      this.pause();
      this.#go(step);
    },
    set: (name, value) => this.#choose(name, value),
  };
  #clock = new Clock({
    isAtEnd: () => this.step >= this.#last,
    advance: (count, speed) => {
      const duration = this.#go(
        this.#settings.speed === "max" ? this.step + count : this.#after(count),
        speed,
      );
      if (this.step >= this.#last && !this.#has("loop")) this.pause();
      return duration;
    },
    finish: () => (this.#has("loop") ? this.#go(this.#first) : this.pause()),
  });
  #picture = new Picture(this.#actions.jump);
  #controls = new Controls(this.#actions);
  #editor = new Editor((input) => this.#choose("input", input));
  #listings = new Listings((language) => this.#choose("code", language));
  #alert = h("p", { className: "error" });
  #stale = h("p", { className: "stale" });
  #root = h(
    "div",
    { className: "player" },
    this.#picture.box,
    this.#controls.caption,
    this.#controls.bar,
    this.#listings.box,
    this.#editor.box,
    h("slot", { name: "footer" }),
  );
  #resizes = new ResizeObserver(() => {
    this.#picture.layOut();
    this.#controls.fitCaption();
  });
  #sightings = new IntersectionObserver((entries) => {
    this.#isVisible = entries.at(-1)?.isIntersecting ?? true;
    this.#syncClock();
  });

  #source?: Source;
  #error?: Refusal;
  #trouble?: Refusal;
  /** The attributes that have changed since they were last drawn. */
  #changed = new Set<Attribute>();
  #ready?: PromiseWithResolvers<void>;
  #hasEngine = false;
  /** The step to show once there is a stage: set too early, or left when the element was removed. */
  #resume?: number;
  #first = 0;
  #last = 0;
  #settings: Settings = { speed: 1, by: "step", captions: "on" };
  #isPlaying = false;
  #isVisible = true;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(h("div", { className: "room" }, this.#root));
    this.#alert.part.add("error");
    this.#picture.box.part.add("picture");
    this.#picture.box.append(this.#stale, this.#alert);
    this.#root.onkeydown = (event) => handleKey(event, this.#actions);
    this.#invalidate("problem");
  }

  /** Settles once the current attributes are drawn, or their error is shown. */
  get ready(): Promise<void> {
    return this.#ready?.promise ?? Promise.resolve();
  }

  get step(): number {
    return this.#picture.stage?.step ?? this.#resume ?? 0;
  }

  set step(step: number) {
    this.#update();
    if (this.#picture.stage) this.#go(Number(step));
    else this.#resume = Number(step);
  }

  get steps(): number {
    return this.#picture.stage?.steps ?? 0;
  }

  /** The current step as `at` would name it. */
  get position(): string {
    return this.#picture.stage?.position(this.step) ?? "0";
  }

  get answer(): number | number[] | undefined {
    return this.#error ? undefined : this.#picture.stage?.answer;
  }

  get error(): Refusal | null {
    return this.#error ?? null;
  }

  get playing(): boolean {
    return this.#isPlaying;
  }

  /** For the playground, which is built with the same engine. The player owns and frees these. */
  get internals(): { source?: Source; stage?: Stage } {
    return { source: this.#source, stage: this.#picture.stage };
  }

  /** For a page whose link gave no attributes worth drawing: shows `error` instead, until it is taken back. */
  refuse(error: Refusal | undefined): void {
    this.#trouble = error;
    this.#invalidate("theme");
  }

  play(): void {
    this.#update();
    if (this.#picture.stage && this.step >= this.#last) this.#go(this.#first);
    this.#isPlaying = true;
    this.#syncClock(true);
  }

  pause(): void {
    this.#isPlaying = false;
    this.#syncClock();
  }

  connectedCallback(): void {
    this.#resizes.observe(this.#picture.ruler);
    this.#sightings.observe(this);
    prefersDark.addEventListener("change", this.#onScheme);
    this.#invalidate("theme");
    // A step that was set before the script loaded would hide the property for good.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    prefersDark.removeEventListener("change", this.#onScheme);
    this.#resume = this.#picture.stage?.step ?? this.#resume;
    this.#picture.rest();
    this.#swap(undefined, undefined);
    this.#syncClock();
  }

  attributeChangedCallback(name: Attribute, old: string | null, value: string | null): void {
    // Setting `at` again goes back there.
    if (old === value && name !== "at") return;
    this.#invalidate(name);
    // Decided now rather than when drawn, so that a later pause() wins.
    if (name === "autoplay" || (isStage(name) && !this.#isPlaying)) {
      this.#isPlaying = this.#has("autoplay") && !reducedMotion.matches;
    }
  }

  #has(name: Attribute): boolean {
    return isOn(this.getAttribute(name));
  }

  #onScheme = (): void => this.#invalidate("theme");

  /** Several changes in a row are drawn once. */
  #invalidate(name: Attribute): void {
    this.#changed.add(name);
    if (name === "at" || isStage(name)) this.#resume = undefined;
    this.#ready ??= withResolvers();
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
    const [stage, step] = [this.#picture.stage, this.step];
    try {
      this.#apply();
      this.#changed.clear();
      this.#settle(undefined);
    } catch (thrown) {
      this.#settle(asRefusal(thrown));
    }
    if (stage !== this.#picture.stage || step !== this.step) this.#announce();
  }

  /** Throws before it changes anything, so that the last good picture stays. */
  #apply(): void {
    if (this.#trouble) throw this.#trouble;
    const get = (name: Attribute) => this.getAttribute(name) ?? undefined;
    const touched = (...names: readonly Attribute[]) => names.some((name) => this.#changed.has(name));
    const settings = settingsOf(this);
    let [source, stage] = [this.#source, this.#picture.stage];
    let first: number, last: number, at: number;
    if (touched(...STAGE)) stage?.shed();
    try {
      if (!source || touched(...SOURCE))
        source = new Source(get("problem") ?? "", get("input"), get("recipe"), caseOf(this));
      if (!stage || touched(...STAGE))
        stage = new Stage(source, get("approach") ?? "", get("versus") ?? "", get("chart"));
      [first, last] = [stage.stepAt("from", get("from") || "0"), stage.stepAt("to", get("to") || "end")];
      at = stage.stepAt("at", get("at") || (this.hasAttribute("chart") && !this.#isPlaying ? "end" : "0"));
      checkRange(first, last);
      if (settings.code) stage.code(settings.code);
    } catch (thrown) {
      if (stage !== this.#picture.stage) stage?.free();
      if (source !== this.#source) source?.free();
      throw thrown;
    }
    const isNew = stage !== this.#picture.stage;
    const step = this.#resume ?? (isNew || touched("at") ? at : stage.step);
    this.#swap(source, stage);
    [this.#first, this.#last, this.#settings, this.#resume] = [first, last, settings, undefined];
    stage.go(this.#clamp(step), false);
    this.#clock.speed = settings.speed === "max" ? topSpeed(last - first) : settings.speed;
  }

  #swap(source: Source | undefined, stage: Stage | undefined): void {
    if (stage !== this.#picture.stage) this.#picture.stage?.free();
    if (source !== this.#source) this.#source?.free();
    [this.#source, this.#picture.stage] = [source, stage];
  }

  /** Shows the stage and the error, if there is one, and settles `ready`. */
  #settle(error: Refusal | undefined): void {
    const lang = langOf(this.closest("[lang]")?.getAttribute("lang"));
    const [stage, theme] = [this.#picture.stage, this.getAttribute("theme")?.trim().toLowerCase()];
    const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches);
    this.#error = error;
    this.#root.lang = this.#picture.lang = lang;
    this.#root.dataset.theme = this.#picture.theme = isDark ? "dark" : "light";
    this.#root.dataset.state = error ? (stage ? "stale" : "failed") : "ready";
    this.#root.dataset.captions = this.#settings.captions;
    this.#root.dataset.listings = `${this.#code().length}`;
    this.#alert.role = error ? "alert" : null;
    fill(this.#alert, error && explain(error, lang));
    fill(
      this.#stale,
      error && stage && text("Out of date: the last input that worked", "이전 입력의 그림입니다")[lang],
    );
    // A chart has no input.
    this.#editor.box.hidden = !this.#has("editable") || this.hasAttribute("chart");
    if (!this.#editor.box.hidden)
      this.#editor.show(this.getAttribute("input"), error ? undefined : this.#source, lang);
    this.#picture.layOut();
    const range = { first: this.#first, last: this.#last, topSpeed: topSpeed(this.#last - this.#first) };
    this.#controls.configure({ lang, ...range, ...this.#settings, round: stage?.round() ?? "" });
    this.#picture.canvas.ariaLabel = stage?.title() ?? "Stepstones";
    this.#showStep();
    this.#syncClock();
    this.#ready?.resolve();
    this.#ready = undefined;
  }

  #clamp(step: number): number {
    return Math.min(Math.max(Math.trunc(step) || 0, this.#first), this.#last);
  }

  #after(count: number): number {
    const stage = this.#picture.stage;
    if (this.#settings.by === "step" || !stage) return this.step + count;
    return stage.afterRounds(this.step, Math.min(count, stage.steps));
  }

  #go(step: number, speed?: number): number {
    if (!this.#picture.stage || this.#clamp(step) === this.step) return 0;
    const duration = this.#picture.go(this.#clamp(step), speed);
    this.#showStep();
    this.#announce();
    return duration;
  }

  #code(): Code[] {
    const { code } = this.#settings;
    return (code && this.#picture.stage?.code(code)) || [];
  }

  #showStep(): void {
    this.#controls.showStep(this.step, this.#picture.stage?.caption() ?? "");
    this.#listings.show(this.#code(), this.#picture.lang);
  }

  #announce(): void {
    this.dispatchEvent(
      new CustomEvent("stepchange", { bubbles: true, detail: { step: this.step, steps: this.steps } }),
    );
  }

  /** A change that the reader made with the player's own controls. */
  #choose(name: Attribute, value: string): void {
    if (name === "code") remember("code", value);
    if (name === "input") for (const outdated of ["case", "at", "from", "to"]) this.removeAttribute(outdated);
    this.setAttribute(name, value);
    this.dispatchEvent(new CustomEvent("settingchange", { bubbles: true, detail: { name, value } }));
  }

  #syncClock(isAsked = false): void {
    const runs = this.#isPlaying && this.#isVisible && this.#picture.stage !== undefined && !this.#error;
    this.#clock.run(runs, isAsked);
    this.#controls.showPlaying(
      this.#isPlaying,
      !this.#isPlaying || (this.#clock.speed <= 1 && !this.#has("autoplay")),
    );
  }
}

/** `Promise.withResolvers` is newer than the browsers that the rest needs. */
function withResolvers(): PromiseWithResolvers<void> {
  const settlers = {} as PromiseWithResolvers<void>;
  settlers.promise = new Promise((resolve) => {
    settlers.resolve = resolve;
  });
  return settlers;
}

// A page may load the script twice.
if (!customElements.get("stepstones-player")) customElements.define("stepstones-player", Player);

declare global {
  interface HTMLElementTagNameMap {
    "stepstones-player": Player;
  }
}
