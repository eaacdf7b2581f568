// The images that do not move: one step as PNG or SVG, and a sheet of steps.
import type { Still } from "#engine";
import { h } from "../lib/dom.ts";
import { text } from "../lib/words.ts";
import { altText, linkLine } from "./markup.ts";
import { action, copyAction, type Desk, DOWNLOAD, field, type Output, save } from "./parts.ts";

const TRY_IT = text("▶ Try it step by step", "▶ 한 단계씩 직접 실행해 보기");

/** The alt text, and a line that links to the live view at `step`. */
export async function imageFields(
  desk: Desk,
  alt: string,
  file: string,
  step: number,
): Promise<HTMLElement[]> {
  const { say, platform, width, settings } = desk.share;
  const name = platform.markup === "html" ? say("Image tag", "이미지 태그") : say("Alt text", "대체 텍스트");
  const fields = [field(desk, name, altText(platform.markup, alt, file, width)).box];
  const href = await desk.share.link("", desk.share.viewAt(step));
  if (href)
    fields.push(
      field(desk, say("Link line", "링크 줄"), linkLine(platform.markup, TRY_IT[settings.lang], href)).box,
    );
  return fields;
}

export function canvasFor(
  desk: Desk,
  { width, height, alt }: { width: number; height: number; alt: string },
): CanvasRenderingContext2D {
  const canvas = h("canvas", { width, height, role: "img", ariaLabel: alt });
  canvas.style.maxWidth = `${desk.share.width}px`;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory left for a canvas");
  return context;
}

async function bitmap(desk: Desk, still: Still, file: string, step: number): Promise<Output> {
  const { say } = desk.share;
  const [context, alt] = [canvasFor(desk, still), still.alt];
  const { canvas } = context;
  still.paint(context);
  still.free();
  const png = () =>
    new Promise<Blob>((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
  const download = action(DOWNLOAD, say("Download PNG", "PNG 내려받기"), async () =>
    save(desk, await png(), file),
  );
  const copy = copyAction(
    desk,
    say("Copy image", "이미지 복사"),
    () => navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]),
    () =>
      say(
        "The browser would not copy. Download the image instead.",
        "브라우저가 복사를 막았습니다. 내려받기를 이용해 주세요.",
      ),
  );
  const facts = `${canvas.width} × ${canvas.height}`;
  return {
    preview: canvas,
    facts,
    actions: [download, copy],
    fields: await imageFields(desk, alt, file, step),
  };
}

export function png(desk: Desk): Promise<Output> {
  const { share } = desk;
  return bitmap(
    desk,
    share.stage.still(share.style(), share.step),
    share.fileName(`-${share.step}.png`),
    share.step,
  );
}

export function sheet(desk: Desk): Promise<Output> {
  const { share } = desk;
  const steps = Uint32Array.from(share.panels);
  return bitmap(desk, share.stage.sheet(share.style(), steps), share.fileName("-steps.png"), steps[0] ?? 0);
}

export async function svg(desk: Desk): Promise<Output> {
  const { share } = desk;
  const still = share.stage.still(share.style(), share.step);
  const [blob, alt] = [new Blob([still.svg()], { type: "image/svg+xml" }), still.alt];
  still.free();
  const [preview, file] = [
    h("img", { src: URL.createObjectURL(blob), alt }),
    share.fileName(`-${share.step}.svg`),
  ];
  preview.style.maxWidth = `${share.width}px`;
  desk.signal.addEventListener("abort", () => URL.revokeObjectURL(preview.src));
  const download = action(DOWNLOAD, share.say("Download SVG", "SVG 내려받기"), () => save(desk, blob, file));
  const fields = await imageFields(desk, alt, file, share.step);
  // Drawn before it shows, so that dragging the step does not flicker. A newer step may have revoked it.
  await preview.decode().catch(() => {});
  return { preview, actions: [download], fields };
}
