// One film of the figure, from its preview to its file.
import { signal } from "@preact/signals";
import type { Film } from "#engine";
import { say } from "#store";
import { encode, estimate, type Reel } from "./encode.ts";
import { canvasFor, type Image, keepable, missingNotes } from "./image.ts";
import { fileStem } from "./post.ts";
import { Projector } from "./projector.ts";
import { filmRange, pace, style, told } from "./state.ts";

/** The size is worked out once the author has stopped changing things. */
const SETTLE_MS = 400;

export function duration(film: Film): string {
  const seconds = Math.round(film.delays.reduce((sum, delay) => sum + delay) / 100);
  return say(`${seconds} s`, `${seconds}초`);
}

export class Production implements Image {
  readonly name = `${fileStem.value}.gif`;
  readonly step = filmRange.value[0];
  readonly alt: string;
  readonly suitsPhone: boolean;
  readonly missingNotes: number;
  /** Its size in pixels, and its length. */
  readonly facts: string;
  readonly projector: Projector;
  readonly likelyBytes = signal<number | undefined>(undefined);
  /** From 0 to 1, while the file is being made. */
  readonly progress = signal<number | undefined>(undefined);
  readonly file = signal<File | undefined>(undefined);
  /** The file as an image, while that stands in for the projector. */
  readonly keepable = signal<Element | undefined>(undefined);
  /** Encoding has a canvas of its own, so that the preview can go on. */
  #workshop: Reel;
  /** Ends the sizing or the making, whichever is under way. */
  #work = new AbortController();

  /** Throws if the range cannot be one GIF. All its work ends, and its film is freed, once it is `outdated`. */
  constructor(outdated: AbortSignal) {
    const [{ stage }, [first, last]] = [told.value, filmRange.value];
    const film = stage.film(style.value, pace.value, first, last);
    outdated.addEventListener("abort", () => {
      this.cancel();
      film.free();
    });
    [this.alt, this.suitsPhone] = [film.alt, film.suitsPhone];
    this.facts = `${film.width} × ${film.height} · ${duration(film)}`;
    this.missingNotes = missingNotes(
      (start) => start <= last && (start >= first || stage.note(first) === stage.note(start)),
    );
    this.projector = new Projector({ stage, film, context: canvasFor(film, outdated) }, outdated);
    this.#workshop = { stage, film, context: canvasFor(film, outdated) };
    const sizing = this.#work.signal;
    setTimeout(async () => {
      if (!sizing.aborted) this.likelyBytes.value = await estimate(this.#workshop, sizing);
    }, SETTLE_MS);
  }

  /** Gives nothing if it was cancelled or outdated on the way. */
  async make(): Promise<File | undefined> {
    this.cancel();
    this.#work = new AbortController();
    const [making, { width }] = [this.#work.signal, style.value];
    this.projector.rest();
    this.progress.value = 0;
    try {
      const file = this.file.value ?? (await this.#encode(making));
      const element = file && (await keepable(file, this.alt, width));
      if (making.aborted) return undefined;
      [this.file.value, this.keepable.value] = [file, element];
      return file;
    } finally {
      this.progress.value = undefined;
    }
  }

  async #encode(making: AbortSignal): Promise<File | undefined> {
    const bytes = await encode(this.#workshop, making, (share) => {
      this.progress.value = share;
    });
    return bytes && new File([bytes], this.name, { type: "image/gif" });
  }

  cancel(): void {
    this.#work.abort();
  }
}
