// Practice in a player: a question's choices, the reply to an answer, and the count at the end.
import { Quiz, type QuizChoice, type QuizQuestion } from "#engine";
import { type Child, fill, h } from "../../lib/dom.ts";
import { type Lang, text } from "../../lib/words.ts";
import type { Practice, PracticeHost } from "../../player/practice.ts";
import { openSource, type Range } from "../../player/run.ts";
import css from "./practice.css";

const QUESTION = text("Question", "문제");
const INVITATION = text(
  "Practice: press Play. It stops before each key decision, and asks you what happens next.",
  "연습: 재생을 누르면 중요한 단계마다 멈추고, 다음에 어떻게 될지 묻습니다.",
);
/** After a right answer, play waits for only this many letters of the reply to be read. */
const GLANCED_AT = 18;
const SEEDS = 1_000_000;
/** A press this soon after another, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, px: 30 };

/** The press that began the latest attempt. A new input gets a new panel, whose first question is under the finger. */
let lastRestart: MouseEvent | undefined;

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.detail > 0 && second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px;
}

export class Panel implements Practice {
  readonly css: string = css;
  #reply = h("p", { className: "reply", ariaLive: "polite" });
  #buttons = h("div", { className: "choices" });
  /** It holds the focus while no button can, so that a keyboard keeps its place. */
  readonly box = h("div", { className: "practice", tabIndex: -1 }, this.#reply, this.#buttons);
  #host: PracticeHost;
  #quiz: Quiz;
  /** What was chosen at each step that has been answered. */
  #answers = new Map<number, QuizChoice>();
  /** The steps of the range that have a question. */
  #plan: number[] = [];
  #step = 0;
  #range: Range = { first: 0, last: 0 };
  #lang: Lang = "en";
  /** What the box holds, so that a redraw takes no button from under a finger. */
  #shown = "";

  constructor(host: PracticeHost) {
    this.#host = host;
    const source = openSource(host.element);
    this.#quiz = new Quiz(source, host.element.getAttribute("approach") ?? "");
    source.free();
  }

  nextStop(from: number, to: number): number | undefined {
    return this.#plan.find((step) => step >= from && step <= to && !this.#answers.has(step));
  }

  show(step: number, range: Range, lang: Lang): string | undefined {
    const isNewRange = range.first !== this.#range.first || range.last !== this.#range.last;
    if (isNewRange) this.#plan = [...this.#quiz.plan(range.first, range.last)];
    // Going back to the start begins a new attempt.
    if (isNewRange || (step === range.first && this.#step !== step)) this.#answers.clear();
    [this.#step, this.#range, this.#lang] = [step, range, lang];
    const question = this.nextStop(step, step) === undefined ? undefined : this.#quiz.question(step);
    if (question) this.#ask(question);
    else if (step === range.last) this.#count();
    else this.#remind();
    return question?.prompt[lang];
  }

  focus(): void {
    this.#buttons.querySelector("button")?.focus();
  }

  free(): void {
    this.#quiz.free();
  }

  #ask({ prompt, choices }: QuizQuestion): void {
    const [step, lang] = [this.#step, this.#lang];
    const answer = (choice: QuizChoice, press: MouseEvent) => {
      if (lastRestart && isDoubleTap(lastRestart, press)) return;
      this.#answers.set(step, choice);
      this.#host.playOn(choice.reply[lang].slice(0, choice.isRight ? GLANCED_AT : undefined));
    };
    const buttons = choices.map((choice) => button(choice.label[lang], (press) => answer(choice, press)));
    const group = h("div", { role: "group", ariaLabel: QUESTION[lang] }, ...buttons);
    group.setAttribute("aria-description", prompt[lang]);
    const [number, all] = [this.#plan.indexOf(step) + 1, this.#plan.length];
    const progress = text(`Question ${number} of ${all}`, `문제 ${number} / ${all}`)[lang];
    this.#put(`asking ${step} ${number} ${all}`, progress, group);
  }

  /** The reply to the nearest answer behind stays up while its steps play. */
  #remind(): void {
    const step = Math.max(...[...this.#answers.keys()].filter((step) => step <= this.#step));
    const choice = this.#answers.get(step);
    if (!choice) this.#put("inviting", INVITATION[this.#lang]);
    else if (choice.isRight) this.#put(`right ${step}`, `✓ ${choice.reply[this.#lang]}`);
    else this.#put(`wrong ${step}`, `✕ ${choice.reply[this.#lang]}`);
  }

  #count(): void {
    const say = (en: string, ko: string) => text(en, ko)[this.#lang];
    const [all, skipped] = [this.#plan.length, this.#plan.length - this.#answers.size];
    const right = [...this.#answers.values()].filter((choice) => choice.isRight).length;
    const score = say(`You got ${right} of ${all} right.`, `${all}문제 중 ${right}문제를 맞혔습니다.`);
    const rest = skipped > 0 ? say(` ${skipped} skipped.`, ` ${skipped}문제는 건너뛰었습니다.`) : "";
    const count =
      all > 0 ? score + rest : say("This input has no questions.", "이 입력으로는 낼 문제가 없습니다.");
    const restart = (press: MouseEvent, recipe?: string) => {
      lastRestart = press;
      this.#host.restart(recipe);
    };
    const fresh = () => this.#quiz.freshRecipe(Math.floor(Math.random() * SEEDS));
    const offers = h(
      "div",
      {},
      button(say("New input", "새 입력"), (press) => restart(press, fresh())),
      button(say("Same input again", "같은 입력으로 다시"), restart),
    );
    this.#put(`counting ${count}`, count, offers);
  }

  /** `state` names what is shown, and its first word is for the styles. */
  #put(state: string, reply: string, buttons?: Child): void {
    if (this.#shown === state + this.#lang) return;
    this.#shown = state + this.#lang;
    if (this.#buttons.matches(":focus-within")) this.box.focus({ preventScroll: true });
    this.box.dataset.phase = state.split(" ")[0];
    fill(this.#reply, reply);
    fill(this.#buttons, buttons);
  }
}

function button(words: string, onclick: (press: MouseEvent) => void): HTMLElement {
  return h("button", { type: "button", onclick }, words);
}
