// Paints a film's frames and feeds them to the encoder, with pauses that keep the page alive.
import { type Film, Gif, Samples, type Stage } from "#engine";

const SAMPLES = 12;
const BUSY_MS = 40;

/** Lets the page run. It waits for a message, since a hidden tab delays each timer by a second. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** A film with the stage that made it, and a canvas to paint it on. */
export interface Reel {
  stage: Stage;
  film: Film;
  context: CanvasRenderingContext2D;
}

function pixelsOf({ stage, film, context }: Reel, frame: number): Uint32Array {
  film.paint(stage, context, frame);
  return new Uint32Array(context.getImageData(0, 0, film.width, film.height).data.buffer);
}

/** Runs `work` on each item, and tells whether it came to the end before `signal` aborted. */
async function each<Item>(
  items: Item[],
  signal: AbortSignal,
  work: (item: Item, index: number) => void,
): Promise<boolean> {
  let rested = 0;
  for (const [index, item] of items.entries()) {
    if (performance.now() - rested > BUSY_MS) {
      await breathe();
      rested = performance.now();
    }
    if (signal.aborted) return false;
    work(item, index);
  }
  return true;
}

/** An encoder whose colours suit the film. */
async function encoderFor(reel: Reel, signal: AbortSignal): Promise<Gif | undefined> {
  const last = reel.film.delays.length - 1;
  const frames = Array.from({ length: SAMPLES }, (_, index) => Math.round((index * last) / (SAMPLES - 1)));
  const samples = new Samples();
  const isDone = await each(frames, signal, (frame) => samples.add(pixelsOf(reel, frame)));
  return isDone ? new Gif(reel.film, samples) : void samples.free();
}

/** Gives nothing if `signal` aborts. `onProgress` gets a share from 0 to 1. */
export async function encode(
  reel: Reel,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const delays = [...reel.film.delays];
  const gif = await encoderFor(reel, signal);
  if (!gif) return undefined;
  const isDone = await each(delays, signal, (delay, frame) => {
    gif.add(pixelsOf(reel, frame), delay);
    onProgress((frame + 1) / delays.length);
  });
  return isDone ? (gif.finish() as Uint8Array<ArrayBuffer>) : void gif.free();
}

/** The file's likely bytes, from a few of its frames. Gives nothing if `signal` aborts. */
export async function estimate(reel: Reel, signal: AbortSignal): Promise<number | undefined> {
  const samples = reel.film.samples();
  const gif = await encoderFor(reel, signal);
  if (!gif) return undefined;
  let bytes = 0;
  const isDone = await each(samples, signal, ({ frame, weight }) => {
    if (frame > 0) gif.weigh(pixelsOf(reel, frame - 1));
    bytes += weight * gif.weigh(pixelsOf(reel, frame));
  });
  gif.free();
  return isDone ? bytes : undefined;
}
