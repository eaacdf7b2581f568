// The GIF: its length and likely size, and the making of it with progress and cancel.
import type { Film } from "#engine";
import { fill, h, icon } from "../lib/dom.ts";
import { reducedMotion } from "../lib/motion.ts";
import { asRefusal } from "../lib/words.ts";
import { showChoices } from "../playground/widgets.ts";
import type { Desk } from "./desk.ts";
import { encode, estimate, type Reel } from "./encode.ts";
import { canvasFor, downloadImage, ImageFields, keepable, pictureValues, release } from "./image.ts";
import { missingNotes, tooSmallOnPhone } from "./notices.ts";
import { action, DOWNLOAD, sendActions, sizeText, tooLarge } from "./parts.ts";
import { Projector } from "./projector.ts";
import type { Share } from "./share.ts";

/** The size is worked out once the author has stopped changing things. */
const SETTLE_MS = 400;

function duration(share: Share, film: Film): string {
  const seconds = Math.round(film.delays.reduce((sum, delay) => sum + delay) / 100);
  return share.say(`${seconds} s`, `${seconds}초`);
}

/** The choice between the rounds around the step and the whole run, with the length of each. */
export function lengths(share: Share): HTMLElement {
  const { say } = share;
  const row = h("div", { className: "segments lengths", role: "group", ariaLabel: say("Length", "길이") });

  function durationOf([first, last]: [number, number], pace = share.figure.pace): string {
    try {
      const film = share.stage.film(share.style, pace, first, last);
      const words = duration(share, film);
      film.free();
      return words;
    } catch {
      return say("too long", "너무 김");
    }
  }

  function render(): void {
    const { figure, hasRange, stage } = share;
    const isClipWhole = () => share.clip[0] === 0 && share.clip[1] === stage.steps;
    row.hidden = share.form !== "gif" || (!hasRange && isClipWhole());
    if (row.hidden) return;
    const view = { ...share.view, from: undefined, to: undefined };
    const pace = figure.pace === "skim" ? "round" : figure.pace;
    const clip = {
      label: share.view.notes
        ? say("Around my captions", "내 설명 주변")
        : say("Around this step", "이 단계 주변"),
      detail: durationOf(share.clip, pace),
      isChosen: !hasRange && !figure.isWhole,
      choose: () => share.change({ view, pace, isWhole: false }),
    };
    const whole = {
      label: say("Whole run", "전체"),
      detail: durationOf([0, stage.steps]),
      isChosen: !hasRange && figure.isWhole,
      choose: () => share.change({ view, isWhole: true }),
    };
    showChoices(row, [clip, whole], "segment");
  }

  share.watch(() => [share.form, share.figure], render);
  return row;
}

/** One film on the desk, from its preview to its file. */
class Production {
  #share: Share;
  #desk: Desk;
  #fields: ImageFields;
  #reel: Reel;
  #projector: Projector;
  #name: string;
  /** Encoding has a canvas of its own, so that the preview can go on. */
  #workshop: Reel;
  #sizing = new AbortController();
  #making?: AbortController;
  #file?: File;

  /** Throws if the range cannot be one GIF. */
  constructor(share: Share, desk: Desk, fields: ImageFields) {
    const { stage } = share;
    const film = stage.film(share.style, share.figure.pace, ...share.range);
    [this.#share, this.#desk, this.#fields, this.#name] = [share, desk, fields, share.fileName(".gif")];
    this.#reel = { stage, film, context: canvasFor(share, film) };
    this.#workshop = { stage, film, context: canvasFor(share, film) };
    this.#projector = new Projector(this.#reel, share.say);
  }

  get isBusy(): boolean {
    return this.#making !== undefined;
  }

  /** `warning` takes the place of the facts until the size is known. */
  show(actions: HTMLElement[], warning?: string): void {
    const [share, desk, { film, stage }] = [this.#share, this.#desk, this.#reel];
    const [first, last] = share.range;
    const facts = `${film.width} × ${film.height} · ${duration(share, film)}`;
    this.#fields.describe(film.alt, this.#name, first);
    desk.show({ preview: this.#projector.box, facts, actions, fields: this.#fields.boxes });
    const isInFilm = (start: number) =>
      start <= last && (start >= first || stage.note(first) === stage.note(start));
    desk.notice("notes", missingNotes(share, isInFilm));
    desk.notice("phone", tooSmallOnPhone(share, film.suitsPhone));
    this.cue();
    if (warning) desk.tell(warning, true);
    const { signal } = this.#sizing;
    setTimeout(async () => {
      const bytes = signal.aborted ? undefined : await estimate(this.#workshop, signal);
      if (bytes === undefined || signal.aborted) return;
      const size = sizeText(Number(bytes.toPrecision(2)));
      const fault = warning ?? tooLarge(share.platform, bytes, share.say);
      const sized = `${facts} · ${share.say(`about ${size}`, `약 ${size}`)}`;
      desk.tell(fault ? `${sized}. ${fault}` : sized, fault !== undefined);
    }, SETTLE_MS);
  }

  /** Rests on the step that the author is writing about, and otherwise plays. */
  cue(): void {
    this.#desk.replacePreview(this.#projector.box);
    if (this.#share.isWriting) this.#projector.rest(this.#reel.film.frameAt(this.#share.shownStep));
    else if (reducedMotion.matches) this.#projector.rest();
    else this.#projector.play();
  }

  /** Makes the file if need be, and downloads it. Gives it, unless it was cancelled. */
  async deliver(onProgress: (share: number) => void): Promise<File | undefined> {
    const [share, desk] = [this.#share, this.#desk];
    if (!this.#file) {
      const [making, { alt }] = [new AbortController(), this.#reel.film];
      this.#making = making;
      this.#sizing.abort();
      this.#projector.rest();
      desk.tell(share.say("Making the GIF…", "GIF를 만드는 중…"));
      try {
        const bytes = await encode(this.#workshop, making.signal, onProgress);
        const file = bytes && new File([bytes], this.#name, { type: "image/gif" });
        const image = file && (await keepable(file, alt, share.width));
        if (!file || !image || making.signal.aborted) return undefined;
        this.#file = file;
        desk.replacePreview(image);
      } finally {
        this.#making = undefined;
      }
    }
    downloadImage(share, desk, this.#file);
    return this.#file;
  }

  cancel(): void {
    this.#making?.abort();
  }

  end(): void {
    this.cancel();
    this.#sizing.abort();
    this.#projector.stop();
    this.#reel.film.free();
    release(this.#reel.context.canvas);
    release(this.#workshop.context.canvas);
  }
}

function refuse(share: Share, desk: Desk, thrown: unknown): void {
  const { code, text } = asRefusal(thrown);
  const { say, first } = share;
  const waysOut = [
    action(undefined, say("Skim it", "간추려 담기"), () => share.change({ pace: "skim" })),
    action(undefined, say("Shorten it", "범위 줄이기"), () =>
      share.setRange(first, share.stage.filmReach(share.figure.pace, first)),
    ),
  ];
  desk.refuse(say(text), ...(code === "too-long" ? waysOut : []));
}

export function gif(share: Share, desk: Desk, signal: AbortSignal): void {
  const { say } = share;
  const fields = new ImageFields(share, desk, signal);
  const progress = h("progress", { ariaLabel: say("Making the GIF", "GIF 만드는 중") });
  const name = say("Download GIF", "GIF 내려받기");
  const button = action(DOWNLOAD, name, () => void press());
  let production: Production | undefined;
  let wasInterrupted = false;

  function showBusy(isBusy: boolean, ...others: HTMLElement[]): void {
    if (isBusy !== button.classList.contains("busy")) {
      fill(button, !isBusy && icon(DOWNLOAD), isBusy ? say("Cancel", "취소") : name);
    }
    button.classList.toggle("busy", isBusy);
    progress.value = 0;
    desk.offer([button, ...(isBusy ? [progress] : others)]);
  }

  async function press(): Promise<void> {
    const pressed = production;
    if (!pressed || pressed.isBusy) return pressed?.cancel();
    // Typing an address may make another form the best one, and that must not take this one away.
    share.setForm("gif");
    showBusy(true);
    let file: File | undefined;
    try {
      file = await pressed.deliver((value) => Object.assign(progress, { value }));
      if (!file && pressed === production) desk.tell(say("Cancelled.", "취소했습니다."));
    } catch (thrown) {
      desk.tell(say(asRefusal(thrown).text), true);
    }
    const made = file;
    if (pressed === production) showBusy(false, ...(made ? sendActions(desk, made, () => made) : []));
  }

  function render(outdated: AbortSignal): void {
    const interruption = say(
      "The figure changed, so the GIF was stopped. Press Download to make the new one.",
      "그림이 바뀌어 만들던 GIF를 멈췄습니다. 내려받기를 누르면 새로 만듭니다.",
    );
    try {
      production = new Production(share, desk, fields);
    } catch (thrown) {
      refuse(share, desk, thrown);
      return;
    }
    outdated.addEventListener("abort", () => {
      wasInterrupted = production?.isBusy ?? false;
      production?.end();
      production = undefined;
    });
    showBusy(false);
    production.show([button], wasInterrupted ? interruption : undefined);
  }

  const values = () => [...pictureValues(share), share.figure.pace, ...share.range, share.fileName("")];
  share.watch(values, render, signal);
  share.watch(
    () => [share.isWriting, share.shownStep],
    () => production?.isBusy || production?.cue(),
    signal,
  );
}
