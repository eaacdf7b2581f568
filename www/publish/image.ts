// What the forms that are images have in common.
import { h } from "../lib/dom.ts";
import { text } from "../lib/words.ts";
import type { Desk } from "./desk.ts";
import { altText, linkLine } from "./markup.ts";
import { showLeftOut } from "./notices.ts";
import { download, Field, tooLarge } from "./parts.ts";
import type { Share } from "./share.ts";

const TRY_IT = text("▶ Try it step by step", "▶ 한 단계씩 직접 실행해 보기");

/** An image's alt text, and a line that links to the live view. */
export class ImageFields {
  readonly boxes: HTMLElement[];
  #share: Share;
  #desk: Desk;
  #signal: AbortSignal;
  #alt: Field;
  #line: Field;
  #image?: { alt: string; file: string; step: number };

  constructor(share: Share, desk: Desk, signal: AbortSignal) {
    [this.#share, this.#desk, this.#signal] = [share, desk, signal];
    [this.#alt, this.#line] = [new Field(desk, ""), new Field(desk, share.say("Link line", "링크 줄"))];
    this.boxes = [this.#alt.box, this.#line.box];
    const values = () => [share.figure, share.site.url, share.canLink, share.platform, share.builder];
    share.watch(values, () => this.#render(), signal);
  }

  /** The link opens at `step`. */
  describe(alt: string, file: string, step: number): void {
    this.#image = { alt, file, step };
    this.#render();
  }

  #render(): void {
    if (!this.#image) return;
    const [share, { alt, file, step }] = [this.#share, this.#image];
    const { say, lang, width } = share;
    const { markup } = share.platform;
    this.#alt.rename(markup === "html" ? say("Image tag", "이미지 태그") : say("Alt text", "대체 텍스트"));
    this.#alt.set(altText(markup, alt, share.builder.address(file), width));
    this.#line.box.hidden = !share.canLink;
    // Readers who follow it keep their own theme, and may go on past the image's range.
    const view = { ...share.linked(step), theme: undefined, from: undefined, to: undefined };
    const line = share.link("", view).then(({ href, leftOut }) => {
      if (!this.#signal.aborted) showLeftOut(this.#desk, leftOut);
      return href ? linkLine(markup, TRY_IT[lang], href) : "";
    });
    this.#line.set(line);
  }
}

/** What a picture's pixels depend on, but for its steps. */
export function pictureValues(share: Share): unknown[] {
  const { heading, notes, listing } = share.view;
  return [share.stage, heading, notes, listing, ...Object.values(share.style)];
}

export function canvasFor(
  share: Share,
  { width, height, alt }: { width: number; height: number; alt: string },
): CanvasRenderingContext2D {
  const canvas = h("canvas", { width, height, role: "img", ariaLabel: alt });
  canvas.style.maxWidth = `${share.width}px`;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory left for a canvas");
  return context;
}

/** Safari counts a canvas against its limit until it is emptied. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}

/**
 * The file as an image that can be pressed and kept where downloads are blocked.
 * An app's browser hands the address to the app, which could not read a `blob:` one.
 */
export async function keepable(file: File, alt: string, width: number): Promise<HTMLImageElement> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const image = h("img", { src: `${reader.result}`, alt });
  image.style.maxWidth = `${width}px`;
  // Decoded before it shows, so that it does not flicker. One that cannot be decoded shows its alt text.
  await image.decode().catch(() => {});
  return image;
}

export function downloadImage(share: Share, desk: Desk, file: File): void {
  const warning = tooLarge(share.platform, file.size, share.say);
  const advice = share.say(
    "If no file arrives, press and hold the preview to keep it.",
    "파일이 오지 않으면 미리 보기를 길게 눌러 저장하세요.",
  );
  download(desk, file, warning ?? advice, warning !== undefined);
}
