// The buttons and the scrubber.
import { type Child, choices, fill, h, icon, label } from "../lib/dom.ts";
import { recall, remember } from "../lib/storage.ts";
import { grouped, type Lang, text } from "../lib/words.ts";
import type { Range } from "./run.ts";

export interface Actions {
  toggle(): void;
  /** One step or round, forwards or backwards. */
  nudge(by: 1 | -1): void;
  jump(step: number): void;
  set(name: "speed" | "by" | "input" | "code", value: string): void;
}

interface Setup extends Range {
  lang: Lang;
  speed: number | "max";
  by: "step" | "round";
  /** The steps to mark on the scrubber. */
  marks: number[];
  topSpeed: number;
  round: string;
}

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M7 5h3v14H7zm7 0h3v14h-3z";
const DOTS = "M5 12h.01M12 12h.01M19 12h.01";
const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1000, 10_000, 100_000];

export class PlayControls {
  readonly bar = h("div", { className: "controls" });
  #scrubber = h("input", { type: "range" });
  #marks = h("div", { className: "marks" });
  /** A text field, since a number field cannot group its digits as the total beside it does. */
  #number = h("input", {
    className: "number",
    role: "spinbutton",
    inputMode: "numeric",
    autocomplete: "off",
  });
  #total = h("span");
  #speed = h("select");
  #by = h("select");
  #play: HTMLButtonElement;
  #moves: HTMLButtonElement[];
  #more: HTMLButtonElement;
  #folded = h("div", { className: "folded" });
  #isCalm?: boolean;
  #lang: Lang = "en";
  #step = 0;

  constructor(actions: Actions) {
    const button = (path: string, onclick: () => void) =>
      h("button", { type: "button", onclick }, icon(path));
    this.#play = Object.assign(button(PLAY, actions.toggle), { className: "play" });
    this.#moves = [
      button("M7 6v12M17 6l-6 6 6 6", () => actions.jump(0)),
      button("M15 6l-6 6 6 6", () => actions.nudge(-1)),
      button("M9 6l6 6-6 6", () => actions.nudge(1)),
      button("M17 6v12M7 6l6 6-6 6", () => actions.jump(Infinity)),
    ];
    this.#scrubber.oninput = () => actions.jump(this.#scrubber.valueAsNumber);
    this.#number.onchange = () => {
      const typed = Number.parseFloat(this.#number.value.replace(/[,\s]/g, ""));
      if (!Number.isNaN(typed)) actions.jump(typed);
      this.#showNumber();
    };
    this.#number.onkeydown = (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      actions.jump(this.#step + (event.key === "ArrowUp" ? 1 : -1));
      this.#showNumber();
    };
    this.#speed.onchange = () => actions.set("speed", this.#speed.value);
    this.#by.onchange = () => actions.set("by", this.#by.value);
    this.#more = button(DOTS, () => {
      this.#unfold(this.#more.ariaExpanded !== "true");
      remember("controls", this.#folded.hidden ? "folded" : "all");
    });
    this.#more.className = "more";
    this.arrange(false);
  }

  /** The controls move rather than hide, so that the Tab key meets them in the order in which they are seen. */
  arrange(isCalm: boolean): void {
    if (isCalm === this.#isCalm) return;
    this.#isCalm = isCalm;
    const group = (className: string, ...parts: Child[]) => h("div", { className }, ...parts);
    const [first, previous, next, last] = this.#moves;
    const rail = group("rail", this.#scrubber, this.#marks);
    if (!isCalm) {
      fill(
        this.bar,
        group("buttons", first, previous, this.#play, next, last),
        group("track", rail, this.#number, this.#total),
        group("options", this.#by, this.#speed),
      );
      return;
    }
    fill(
      this.#folded,
      group("buttons", first, last),
      group("track", this.#number, this.#total),
      group("options", this.#by),
    );
    fill(
      this.bar,
      group("buttons", previous, this.#play, next),
      rail,
      group("options", this.#speed),
      group("buttons", this.#more),
      this.#folded,
    );
    this.#unfold(recall("controls") === "all");
  }

  #unfold(isOpen: boolean): void {
    this.#folded.hidden = !isOpen;
    this.#more.ariaExpanded = `${isOpen}`;
  }

  configure({ lang, first, last, speed, topSpeed, by, round, marks }: Setup): void {
    this.#lang = lang;
    const names = [
      text("First step", "첫 단계"),
      text("Previous step", "이전 단계"),
      text("Next step", "다음 단계"),
      text("Last step", "마지막 단계"),
      text("Position", "재생 위치"),
      text("Step number", "단계 번호"),
      text("Step size", "이동 단위"),
      text("Speed", "속도"),
    ];
    [...this.#moves, this.#scrubber, this.#number, this.#by, this.#speed].forEach((control, index) => {
      label(control, names[index]?.[lang] ?? "");
    });
    label(this.#more, text("More controls", "더 보기")[lang]);
    Object.assign(this.#scrubber, { min: first, max: last });
    Object.assign(this.#number, { ariaValueMin: first, ariaValueMax: last });
    // A comma is about half as wide as a digit.
    this.#number.style.width = `${(String(last).length + grouped(last).length) / 2 + 2}ch`;
    this.#total.textContent = `/ ${grouped(last)}`;
    const ticks = marks
      .filter((step) => step >= first && step <= last)
      .map((step) => {
        const tick = h("span", { className: "mark" });
        tick.style.left = `${(100 * (step - first)) / (last - first || 1)}%`;
        return tick;
      });
    fill(this.#marks, ...ticks);
    const speeds = new Set([...SPEEDS.filter((times) => times < topSpeed), speed === "max" ? 1 : speed]);
    const listed = [...speeds]
      .sort((a, b) => a - b)
      .map((times) => [`${times}`, `${times >= 1000 ? `${times / 1000}k` : times}×`] as const);
    choices(this.#speed, [...listed, ["max", text("Max", "최대")[lang]]], `${speed}`);
    choices(
      this.#by,
      [
        ["step", text("Step", "단계")[lang]],
        ["round", round],
      ],
      by,
    );
  }

  showStep(step: number): void {
    this.#step = this.#scrubber.valueAsNumber = step;
    // Play must not overwrite a number that is being typed.
    if (!this.#number.matches(":focus")) this.#showNumber();
    this.#moves.forEach((button, index) => {
      const end = index < 2 ? this.#scrubber.min : this.#scrubber.max;
      button.ariaDisabled = `${step === Number(end)}`;
    });
  }

  #showNumber(): void {
    Object.assign(this.#number, { value: grouped(this.#step), ariaValueNow: this.#step });
  }

  showPlaying(isPlaying: boolean): void {
    label(this.#play, (isPlaying ? text("Pause", "일시정지") : text("Play", "재생"))[this.#lang]);
    this.#play.querySelector("path")?.setAttribute("d", isPlaying ? PAUSE : PLAY);
  }
}
