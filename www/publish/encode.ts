// Paints a film's frames and feeds them to the encoder, with pauses that keep the page alive.
import { type Film, Gif, Samples, type Stage } from "#engine";

const SAMPLES = 12;
const BUSY_MS = 40;

/** A message comes back at once, where a timer would wait a second in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Gives nothing if `signal` aborts. `onProgress` gets a share from 0 to 1. */
export async function encode(
  stage: Stage,
  film: Film,
  context: CanvasRenderingContext2D,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob | undefined> {
  const { delays, width, height } = film;
  const pixelsOf = (frame: number) => {
    film.paint(stage, context, frame);
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  };
  const samples = new Samples();
  for (let index = 0; index < SAMPLES; index++)
    samples.add(pixelsOf(Math.round((index * (delays.length - 1)) / (SAMPLES - 1))));
  const gif = new Gif(film, samples);
  let rested = 0;
  for (const [frame, delay] of delays.entries()) {
    gif.add(pixelsOf(frame), delay);
    if (performance.now() - rested < BUSY_MS) continue;
    onProgress((frame + 1) / delays.length);
    await breathe();
    if (signal.aborted) return void gif.free();
    rested = performance.now();
  }
  return new Blob([gif.finish() as Uint8Array<ArrayBuffer>], { type: "image/gif" });
}
