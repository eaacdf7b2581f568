// Where the player is in its run, and how play and the buttons move it on.
import { readingTime, type Stage, timing } from "#engine";
import { Clock, topSpeed } from "./clock.ts";
import type { Picture } from "./picture.ts";
import type { Practice } from "./practice.ts";
import type { Range } from "./run.ts";

/** The buttons move quicker than play does. */
const NUDGE_SPEED = 1.5;
/** The milliseconds that it takes to notice a new note, before reading it. */
const GLANCE = 800;

export interface Pace {
  speed: number | "max";
  by: "step" | "round";
  loop: boolean;
  captions: "on" | "off";
}

export interface PlayheadListener {
  onStep(): void;
  /** Play started or stopped. */
  onPlay(): void;
}

export class Playhead {
  range: Range = { first: 0, last: 0 };
  practice?: Practice;
  #picture: Picture;
  #listener: PlayheadListener;
  #pace: Pace = { speed: 1, by: "step", loop: false, captions: "on" };
  #noteSteps: number[] = [];
  #isPlaying = false;
  /** Whether there is something to play, and somebody to see it. */
  #canRun = false;
  #clock = new Clock({
    isAtEnd: () => this.step >= this.range.last,
    advance: (count, speed) => this.#advance(count, speed),
    finish: () => (this.#pace.loop && !this.practice ? this.go(this.range.first) : this.pause()),
    dwell: () => this.#dwell(),
    rest: () => this.#rest(),
  });

  constructor(picture: Picture, listener: PlayheadListener) {
    [this.#picture, this.#listener] = [picture, listener];
  }

  get step(): number {
    return this.#stage?.step ?? 0;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get speed(): number {
    return this.#clock.speed;
  }

  get noteSteps(): number[] {
    return this.#noteSteps;
  }

  /** Whether a question must be answered before play goes on. */
  get isAsking(): boolean {
    return this.practice?.nextStop(this.step, this.step) !== undefined;
  }

  get #stage(): Stage | undefined {
    return this.#picture.stage;
  }

  /** Takes up the picture's stage at `step`, without drawing it. Play goes on at the next `allow`. */
  configure(range: Range, pace: Pace, step: number, isNewStage: boolean): void {
    const isNewPace = pace.speed !== this.#pace.speed || pace.captions !== this.#pace.captions;
    // The wait under way may have seconds left, and was for another caption or speed.
    if (isNewStage || isNewPace || step !== this.step) this.#clock.run(false);
    [this.range, this.#pace] = [range, pace];
    this.#noteSteps = [...(this.#stage?.noteSteps() ?? [])];
    this.#clock.speed = pace.speed === "max" ? topSpeed(range.last - range.first) : pace.speed;
    this.#stage?.go(this.#clamp(step), false);
  }

  /** Moves to `step`, gliding at `speed` if one is given. Gives the milliseconds that the motion takes. */
  go(step: number, speed?: number): number {
    if (!this.#stage || this.#clamp(step) === this.step) return 0;
    const duration = this.#picture.go(this.#clamp(step), speed);
    this.#listener.onStep();
    return duration;
  }

  /** One step or round. Going forwards it may skip the question at hand, but stops at the next. */
  nudge(by: 1 | -1): void {
    this.pause();
    const target = this.#after(by);
    this.go(this.practice?.nextStop(this.step + 1, target) ?? target, NUDGE_SPEED);
  }

  play(): void {
    if (this.step >= this.range.last) this.go(this.range.first);
    this.#setPlaying(true, 0);
  }

  /** Plays once there has been time to read `words`. */
  playAfter(words: string): void {
    this.pause();
    this.#setPlaying(true, readingTime(words) / Math.max(this.speed, 1));
  }

  pause(): void {
    this.#setPlaying(false);
  }

  /** Plays or pauses though the reader did not ask, so play first leaves time to read the caption. */
  autoplay(plays: boolean): void {
    this.#setPlaying(plays);
  }

  allow(canRun: boolean): void {
    this.#canRun = canRun;
    this.#clock.run(this.#isPlaying && canRun);
  }

  #setPlaying(isPlaying: boolean, delay?: number): void {
    const changes = isPlaying !== this.#isPlaying;
    this.#isPlaying = isPlaying;
    this.#clock.run(isPlaying && this.#canRun, delay);
    if (changes) this.#listener.onPlay();
  }

  #clamp(step: number): number {
    return Math.min(Math.max(Math.trunc(step) || 0, this.range.first), this.range.last);
  }

  #after(count: number): number {
    const stage = this.#stage;
    if (this.#pace.by === "step" || !stage) return this.step + count;
    return stage.afterRounds(this.step, Math.min(count, stage.steps));
  }

  /** However fast play is, it passes over no note and no question. */
  #advance(count: number, speed?: number): number {
    const wanted = this.#pace.speed === "max" ? this.step + count : this.#after(count);
    const target = this.#clamp(Math.min(wanted, this.#noteSteps.find((step) => step > this.step) ?? wanted));
    const duration = this.go(this.practice?.nextStop(this.step, target) ?? target, speed);
    if (this.isAsking || (this.step >= this.range.last && !this.#pace.loop)) this.pause();
    return duration;
  }

  /** `max` is for seeing a whole run, and practice for its questions. Neither waits for a caption of ours. */
  #dwell(): number {
    const isRead = this.#pace.captions === "on" && this.#pace.speed !== "max" && !this.practice;
    return isRead && this.#stage ? this.#stage.dwell() : timing().dwell;
  }

  /** The milliseconds that a note needs, if one begins at this step. Speed does not shorten them. */
  #rest(): number {
    const begins = this.step === this.range.first || this.#noteSteps.includes(this.step);
    const note = begins && this.#pace.captions === "on" ? this.#stage?.note() : undefined;
    return note ? GLANCE + readingTime(note) : 0;
  }
}
