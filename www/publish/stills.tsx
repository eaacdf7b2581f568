// The images that do not move: one step as PNG or SVG, and a sheet of steps.
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "#store";
import { Button } from "../ui/controls.tsx";
import { Mount } from "../ui/mount.tsx";
import { CopyButton, DOWNLOAD, SendButton } from "./actions.tsx";
import { canvasFor, downloadImage, type Image, keepable, missingNotes, useImage } from "./image.ts";
import { ImageNotices } from "./notices.tsx";
import { Obstacle, Output } from "./output.tsx";
import type { Form } from "./platforms.ts";
import { fileStem } from "./post.ts";
import { panels, shownStep, style, told, width } from "./state.ts";

/** Dragging the step, or typing, draws many pictures that nobody needs as a file. */
const SETTLE_MS = 250;

const formatOf = (form: Form) =>
  form === "svg" ? { ending: "svg", type: "image/svg+xml" } : { ending: "png", type: "image/png" };

interface Drawing extends Image {
  size: string;
  file(): Promise<File>;
}

function encoded(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The image could not be encoded")))),
  );
}

/** `preview` gets the canvas, if there is one, and then the file. */
function draw(form: Form, preview: Signal<Element | undefined>, outdated: AbortSignal): Drawing {
  const [{ stage }, { ending, type }, maxWidth, isSheet] = [
    told.value,
    formatOf(form),
    width.value,
    form === "sheet",
  ];
  const shown = isSheet ? panels.value : [shownStep.value];
  const [step = 0] = shown;
  const name = `${fileStem.value}-${isSheet ? "steps" : step}.${ending}`;
  const still = isSheet ? stage.sheet(style.value, Uint32Array.from(shown)) : stage.still(style.value, step);
  try {
    const { alt, suitsPhone } = still;
    const context = form === "svg" ? undefined : canvasFor(still, outdated);
    const svg = context ? "" : still.svg();
    if (context) {
      still.paint(context);
      preview.value = context.canvas;
    }
    let made: Promise<File> | undefined;
    const encode = async () => new File([context ? await encoded(context.canvas) : svg], name, { type });
    const file = () => (made ??= encode());
    const timer = setTimeout(
      async () => {
        const element = await keepable(await file(), alt, maxWidth);
        if (!outdated.aborted) preview.value = element;
      },
      form === "svg" ? 0 : SETTLE_MS,
    );
    outdated.addEventListener("abort", () => clearTimeout(timer));
    const isOnSheet = (start: number) => shown.some((step) => stage.note(step) === stage.note(start));
    const size = context ? `${still.width} × ${still.height}` : "";
    return { name, alt, step, suitsPhone, missingNotes: isSheet ? missingNotes(isOnSheet) : 0, size, file };
  } finally {
    still.free();
  }
}

/** Give it the form as its `key` too. */
export function StillForm({ form }: { form: Form }): VNode {
  const preview = useSignal<Element>();
  const [drawing, refusal] = useImage((outdated) => draw(form, preview, outdated));
  if (!drawing.value) return <Output>{refusal && <Obstacle>{say(refusal.text)}</Obstacle>}</Output>;
  const [{ file, size }, { ending, type }] = [drawing.value, formatOf(form)];
  const blocked = say(
    "The browser would not copy. Download the image instead.",
    "브라우저가 복사를 막았습니다. 내려받기를 이용해 주세요.",
  );
  const actions = (
    <>
      <Button look="primary" icon={DOWNLOAD} onClick={async () => downloadImage(await file())}>
        {say(`Download ${ending.toUpperCase()}`, `${ending.toUpperCase()} 내려받기`)}
      </Button>
      {form !== "svg" && (
        <CopyButton
          write={() => navigator.clipboard.write([new ClipboardItem({ [type]: file() })])}
          otherwise={() => blocked}
        >
          {say("Copy image", "이미지 복사")}
        </CopyButton>
      )}
      <SendButton ending={ending} type={type} file={file} />
    </>
  );
  return (
    <Output actions={actions} facts={{ message: size }} notices={<ImageNotices />}>
      {preview.value && <Mount element={preview.value} />}
    </Output>
  );
}
