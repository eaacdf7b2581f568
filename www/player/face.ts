// The inside of the element: its parts, put together and kept in step with the stage.
import type { Code, Source } from "#engine";
import { fill, h } from "../lib/dom.ts";
import { explain, type Lang, type Refusal, text } from "../lib/words.ts";
import { appearanceOf } from "./appearance.ts";
import { isOn } from "./attributes.ts";
import calmCss from "./calm.css";
import { Caption } from "./caption.ts";
import { topSpeed } from "./clock.ts";
import codeCss from "./code.css";
import { Listings } from "./code.ts";
import { type Actions, PlayControls } from "./controls.ts";
import { Editor } from "./editor.ts";
import { listenForKeys } from "./keys.ts";
import layoutCss from "./layout.css";
import { Picture } from "./picture.ts";
import playerCss from "./player.css";
import type { Playhead } from "./playhead.ts";
import { type Practice, practiceSupply } from "./practice.ts";
import type { Settings } from "./settings.ts";
import { adoptStyles } from "./styles.ts";
import themeCss from "./theme.css";

const STALE = text("Out of date: the last input that worked", "이전 입력의 그림입니다");
const NEEDS_SCRIPT = text(
  "Practice needs the script stepstones-learn.js on this page.",
  "연습 문제를 풀려면 이 페이지에 stepstones-learn.js 스크립트가 있어야 합니다.",
);
const NOT_FETCHED = text(
  "The questions could not be downloaded. Are you offline?",
  "연습 문제를 받지 못했습니다. 인터넷 연결을 확인해 주세요.",
);
const TRY_AGAIN = text("Try again", "다시 시도");

/** What was last drawn, or refused. */
export interface Drawn {
  settings: Settings;
  source?: Source;
  error?: Refusal;
}

export class Face {
  readonly picture: Picture;
  #host: HTMLElement;
  #shadow: ShadowRoot;
  #controls: PlayControls;
  #editor: Editor;
  #listings: Listings;
  #caption = new Caption();
  #heading = h("p", { className: "heading" });
  #quiz = h("div", { className: "quiz" });
  #alert = h("p", { className: "error" });
  #stale = h("p", { className: "stale" });
  #root = h("div", { className: "player" });
  #language?: string;
  #practice?: Practice;

  constructor(host: HTMLElement, actions: Actions) {
    this.#host = host;
    this.picture = new Picture(actions.jump);
    this.#controls = new PlayControls(actions);
    this.#editor = new Editor((input) => actions.set("input", input));
    this.#listings = new Listings((language) => actions.set("code", language));
    this.#alert.part.add("error");
    this.picture.box.part.add("picture");
    this.picture.box.append(this.#alert);
    this.#root.append(
      this.#heading,
      this.picture.box,
      this.#caption.box,
      this.#stale,
      this.#quiz,
      this.#controls.bar,
      this.#listings.box,
      this.#editor.box,
      h("slot", { name: "footer" }),
    );
    listenForKeys(this.#root, actions);
    this.#shadow = host.attachShadow({ mode: "open" });
    this.#shadow.append(h("div", { className: "strut" }), h("div", { className: "room" }, this.#root));
  }

  /** Styles belong to one document, so this follows every move. */
  adoptStyles(): void {
    adoptStyles(
      this.#shadow,
      themeCss + playerCss + codeCss + layoutCss + calmCss,
      this.#practice?.css ?? "",
    );
  }

  /** Our own pages give the element the class `calm`, which folds the lesser controls away. */
  arrange(): void {
    this.#controls.arrange(this.#host.classList.contains("calm"));
  }

  layOut(): void {
    this.picture.layOut();
    this.#caption.fit();
    this.#listings.reveal();
  }

  /** Draws everything that attributes can change. */
  show({ settings, source, error }: Drawn, playhead: Playhead): void {
    const [host, { stage }] = [this.#host, this.picture];
    const { lang, theme } = appearanceOf(host);
    Object.assign(this.picture, { lang, theme });
    this.#language = settings.code;
    this.#root.lang = lang;
    Object.assign(this.#root.dataset, {
      theme,
      state: error ? (stage ? "stale" : "failed") : "ready",
      lanes: host.getAttribute("versus") && !host.hasAttribute("chart") ? 2 : 1,
      captions: settings.captions,
      listings: this.#code().length,
    });
    this.#alert.role = error ? "alert" : null;
    fill(this.#alert, error && explain(error, lang));
    fill(this.#stale, error && stage && STALE[lang]);
    fill(this.#heading, stage?.heading());
    const notes = playhead.noteSteps.flatMap((step) => stage?.note(step) ?? []);
    this.#caption.configure(notes, lang);
    this.#showQuiz(settings.quiz, playhead.practice);
    // A chart has no input.
    this.#editor.box.hidden = !isOn(host.getAttribute("editable")) || host.hasAttribute("chart");
    if (!this.#editor.box.hidden)
      this.#editor.show(host.getAttribute("input"), error ? undefined : source, lang);
    this.picture.layOut();
    this.picture.canvas.ariaLabel = [stage?.heading(), stage?.title() ?? "Stepstones"]
      .filter(Boolean)
      .join(" · ");
    if (!stage) return;
    const { range, noteSteps: marks } = playhead;
    const speeds = { speed: settings.speed, topSpeed: topSpeed(range.last - range.first) };
    this.#controls.configure({ lang, ...range, ...speeds, by: settings.by, round: stage.round(), marks });
    this.showStep(playhead);
  }

  showStep({ step, range }: Playhead): void {
    const { stage, lang } = this.picture;
    const [question, note] = [this.#practice?.show(step, range, lang), stage?.note()];
    this.#root.toggleAttribute("data-asking", question !== undefined);
    this.#controls.showStep(step);
    this.#caption.show(question ?? note ?? stage?.caption() ?? "", !question && note !== undefined);
    this.#listings.show(this.#code(), step, lang, Boolean(this.#host.getAttribute("code")?.trim()));
  }

  showPlaying({ isPlaying, speed }: Playhead): void {
    this.#controls.showPlaying(isPlaying);
    this.#caption.announces = !isPlaying || (speed <= 1 && !isOn(this.#host.getAttribute("autoplay")));
  }

  #code(): Code[] {
    return (this.#language && this.picture.stage?.code(this.#language)) || [];
  }

  /** The questions' place is kept while their script is on its way, so nothing moves when it comes. */
  #showQuiz(isWanted: boolean, practice?: Practice): void {
    const isNew = practice !== this.#practice;
    this.#practice = practice;
    this.#quiz.hidden = !isWanted;
    this.#root.toggleAttribute("data-quiz", isWanted);
    if (isNew) this.adoptStyles();
    if (practice) return void (isNew && fill(this.#quiz, practice.box));
    fill(this.#quiz, isWanted && !practiceSupply.isComing && withoutPractice(this.picture.lang));
  }
}

function withoutPractice(lang: Lang): HTMLElement {
  if (!practiceSupply.fetch) return h("p", {}, NEEDS_SCRIPT[lang]);
  const onclick = () => practiceSupply.request();
  return h("p", {}, NOT_FETCHED[lang], " ", h("button", { type: "button", onclick }, TRY_AGAIN[lang]));
}
