// Reads a GIF with a decoder that shares nothing with our encoder.
import { GifReader } from "omggif";

/** `delays` are in hundredths of a second. `frames()` gives each whole frame's RGBA in turn, in one buffer. */
export function readGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const delays = Array.from({ length: reader.numFrames() }, (_, frame) => reader.frameInfo(frame).delay);
  function* frames() {
    const pixels = new Uint8Array(width * height * 4);
    for (const [index, delay] of delays.entries()) {
      reader.decodeAndBlitFrameRGBA(index, pixels);
      yield { index, delay, pixels };
    }
  }
  return { width, height, delays, loops: reader.loopCount() === 0, frames };
}
