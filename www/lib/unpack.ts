import { XzReadableStream } from "xz-decompress";
import { streamOfBase64 } from "./base64.ts";

/** The wasm that a script holds. Even with its decoder, xz is about 12 KB lighter than the browser's deflate. */
export function unpackWasm(packed: string): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(streamOfBase64(packed))).arrayBuffer();
}
