// The images that do not move: one step as PNG or SVG, and a sheet of steps.
import type { Still } from "#engine";
import type { Desk } from "./desk.ts";
import { canvasFor, downloadImage, ImageFields, keepable, pictureValues, release } from "./image.ts";
import { missingNotes, tooSmallOnPhone } from "./notices.ts";
import { action, copyAction, DOWNLOAD, sendActions } from "./parts.ts";
import type { Share } from "./share.ts";

/** Dragging the step, or typing, draws many pictures that nobody needs as a file. */
const SETTLE_MS = 250;

interface Drawing {
  /** What to show until the file is ready. */
  canvas?: HTMLCanvasElement;
  encode(): Promise<Blob>;
}

interface Kind {
  name: "PNG" | "SVG";
  type: string;
  draw(share: Share, still: Still): Drawing;
}

const BITMAP: Kind = {
  name: "PNG",
  type: "image/png",
  draw(share, still) {
    const context = canvasFor(share, still);
    const { canvas } = context;
    still.paint(context);
    const encode = () =>
      new Promise<Blob>((resolve, reject) =>
        canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The image could not be encoded")))),
      );
    return { canvas, encode };
  },
};

const VECTOR: Kind = {
  name: "SVG",
  type: "image/svg+xml",
  draw(_, still) {
    const blob = new Blob([still.svg()]);
    return { encode: async () => blob };
  },
};

function present(share: Share, desk: Desk, signal: AbortSignal, kind: Kind, isSheet: boolean): void {
  const { say } = share;
  const { name, type } = kind;
  const extension = name.toLowerCase();
  const steps = () => (isSheet ? share.panels : [share.shownStep]);
  const fileName = () => share.fileName(`-${isSheet ? "steps" : share.shownStep}.${extension}`);
  const fields = new ImageFields(share, desk, signal);
  let file: () => Promise<File>;
  let canvas: HTMLCanvasElement | undefined;
  const copy = copyAction(
    desk,
    say("Copy image", "이미지 복사"),
    () => navigator.clipboard.write([new ClipboardItem({ [type]: file() })]),
    () =>
      say(
        "The browser would not copy. Download the image instead.",
        "브라우저가 복사를 막았습니다. 내려받기를 이용해 주세요.",
      ),
  );
  const actions = [
    action(DOWNLOAD, say(`Download ${name}`, `${name} 내려받기`), async () =>
      downloadImage(share, desk, await file()),
    ),
    ...(kind === BITMAP ? [copy] : []),
    ...sendActions(desk, new File([], `sample.${extension}`, { type }), () => file()),
  ];

  function render(outdated: AbortSignal): void {
    const { stage, style, shownStep, width } = share;
    const shown = steps();
    const still = isSheet ? stage.sheet(style, Uint32Array.from(shown)) : stage.still(style, shownStep);
    const [{ alt, suitsPhone }, drawing, title] = [still, kind.draw(share, still), fileName()];
    const facts = drawing.canvas && `${still.width} × ${still.height}`;
    still.free();
    let made: Promise<File> | undefined;
    file = () => (made ??= drawing.encode().then((blob) => new File([blob], title, { type })));
    fields.describe(alt, title, shown[0] ?? 0);
    const isOnSheet = (start: number) => shown.some((step) => stage.note(step) === stage.note(start));
    desk.notice("notes", isSheet && missingNotes(share, isOnSheet));
    desk.notice("phone", tooSmallOnPhone(share, suitsPhone));

    if (canvas) release(canvas);
    canvas = drawing.canvas;
    if (canvas) desk.show({ preview: canvas, facts, actions, fields: fields.boxes });
    const timer = setTimeout(async () => {
      const image = await keepable(await file(), alt, width);
      if (outdated.aborted) return;
      if (canvas) desk.replacePreview(image);
      else desk.show({ preview: image, actions, fields: fields.boxes });
    }, canvas && SETTLE_MS);
    outdated.addEventListener("abort", () => clearTimeout(timer));
  }

  const values = () => [...pictureValues(share), ...steps(), fileName()];
  share.watch(values, (outdated) => desk.attempt(() => render(outdated)), signal);
  signal.addEventListener("abort", () => canvas && release(canvas));
}

export function png(share: Share, desk: Desk, signal: AbortSignal): void {
  present(share, desk, signal, BITMAP, false);
}

export function svg(share: Share, desk: Desk, signal: AbortSignal): void {
  present(share, desk, signal, VECTOR, false);
}

export function sheet(share: Share, desk: Desk, signal: AbortSignal): void {
  present(share, desk, signal, BITMAP, true);
}
