// What the forms that are images have in common.
import { computed, type Signal, signal, useSignal } from "@preact/signals";
import { say } from "#store";
import { asRefusal, type Refusal } from "../lib/words.ts";
import { download } from "./actions.tsx";
import { platform } from "./destination.ts";
import { linked, linkTo } from "./post.ts";
import { useWork } from "./signals.ts";
import { first, folds, stage, style, width } from "./state.ts";

/** An image in plain values, which outlast the engine's objects. */
export interface Image {
  name: string;
  alt: string;
  /** Where its link opens. */
  step: number;
  suitsPhone: boolean;
  missingNotes: number;
}

/** The one in the preview. */
export const image = signal<Image | undefined>(undefined);

/** Readers who follow it keep their own theme, and may go on past the image's range. */
export const imageLink = computed(() =>
  linkTo("", {
    ...linked(image.value?.step ?? first.value),
    theme: undefined,
    from: undefined,
    to: undefined,
  }),
);

/** Makes an image again whenever what it is made from changes. Gives the newest, or else why there is none. */
export function useImage<Made extends Image>(
  make: (outdated: AbortSignal) => Made,
): [Signal<Made | undefined>, Refusal | undefined] {
  const [made, refusal] = [useSignal<Made>(), useSignal<Refusal>()];
  useWork((outdated) => {
    try {
      [made.value, refusal.value] = [make(outdated), undefined];
    } catch (thrown) {
      [made.value, refusal.value] = [undefined, asRefusal(thrown)];
    }
    image.value = made.peek();
  });
  return [made, refusal.value];
}

/** How many of the author's captions an image lacks. `has` tells of the one that begins at a step. */
export function missingNotes(has: (start: number) => boolean): number {
  return stage.value.noteSteps().filter((start) => !style.value.captions || !has(start)).length;
}

/** Safari counts a canvas against its limit until it is emptied, which this one is once it is `outdated`. */
export function canvasFor(
  picture: { width: number; height: number; alt: string },
  outdated: AbortSignal,
): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, {
    width: picture.width,
    height: picture.height,
    role: "img",
    ariaLabel: picture.alt,
  });
  canvas.style.maxWidth = `${width.value}px`;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory left for a canvas");
  outdated.addEventListener("abort", () => Object.assign(canvas, { width: 0 }));
  return context;
}

/**
 * The file as an image that can be pressed and kept where downloads are blocked.
 * An app's browser hands the address to the app, which could not read a `blob:` one.
 */
export async function keepable(file: File, alt: string, maxWidth: number): Promise<HTMLImageElement> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const element = Object.assign(document.createElement("img"), { src: `${reader.result}`, alt });
  element.style.maxWidth = `${maxWidth}px`;
  // Decoded before it shows, so that it does not flicker. One that cannot be decoded shows its alt text.
  await element.decode().catch(() => {});
  return element;
}

/** What to say of an image that the platform will not take. */
export function tooLarge(bytes: number): string | undefined {
  const { megabytes = Infinity, name } = platform.value;
  if (bytes <= megabytes * 1e6) return undefined;
  return say(
    `${name.en} takes ${megabytes} MB at most: choose a shorter range or a smaller size.`,
    `${name.ko}의 한도는 ${megabytes} MB이니 범위나 크기를 줄여 주세요.`,
  );
}

/** Its alt text is needed next, so the guide unfolds. */
export function downloadImage(file: File): void {
  const warning = tooLarge(file.size);
  const advice = say(
    "If no file arrives, press and hold the preview to keep it.",
    "파일이 저장되지 않으면 미리 보기를 길게 눌러 저장하세요.",
  );
  download(file, warning ?? advice, warning !== undefined);
  folds.guide.value = true;
}
