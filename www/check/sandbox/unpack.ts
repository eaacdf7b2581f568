// Reads, in a worker, a file that the page sent.
import type { Files } from "../download.ts";

/** A decompressor inflates all that it is given at once, whether or not anyone is reading. */
const PIECE_BYTES = 2 ** 16;

function inPieces(bytes: ArrayBuffer): ReadableStream<BufferSource> {
  let rest = new Uint8Array(bytes);
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(rest.subarray(0, PIECE_BYTES));
      rest = rest.subarray(PIECE_BYTES);
      if (rest.length === 0) stream.close();
    },
  });
}

/** Answers as a server would, and with nothing for an unknown name. A large file ships deflated, since a static host may not compress it. */
export function unpack(files: Files, name: string): Response {
  const deflated = files[`${name}.deflate`];
  const body = deflated ? inPieces(deflated).pipeThrough(new DecompressionStream("deflate")) : files[name];
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}
