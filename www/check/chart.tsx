// The report's chart, and its way out as an image.
import type { VNode } from "preact";
import type { Chart } from "#engine";
import { say } from "#store";
import { saveFile } from "../lib/files.ts";
import { Button } from "../ui/controls.tsx";
import { words } from "./report-words.ts";

/** In pixels: sharp in a blog's column on a dense screen. */
const SAVED_WIDTH = 1200;

export function ChartFigure({ chart }: { chart: Chart }): VNode {
  return (
    <div class="ck-chart" role="img" aria-label={say(chart.title)}>
      {(["light", "dark"] as const).map((theme) => (
        // The engine draws these from its own words and numbers.
        <div
          class={`ck-${theme}`}
          aria-hidden="true"
          dangerouslySetInnerHTML={{ __html: say(chart[theme]) }}
        />
      ))}
    </div>
  );
}

async function asPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(SAVED_WIDTH, Math.round((SAVED_WIDTH * image.height) / image.width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function SaveChart({ chart }: { chart: Chart }): VNode {
  async function save(): Promise<void> {
    const png = await asPng(
      say(document.documentElement.dataset.theme === "dark" ? chart.dark : chart.light),
    );
    saveFile(new File([png], "stepstones-growth.png", { type: png.type }));
  }
  return (
    <Button look="small" onClick={save}>
      {say(words.saveChart)}
    </Button>
  );
}
