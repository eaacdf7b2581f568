// Deflate in base64, with zlib's checksum, for long links and recorded traces.
import { streamOfBase64 } from "./base64.ts";

export function inflate(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  return streamOfBase64(base64).pipeThrough(new DecompressionStream("deflate"));
}

/** In the URL-safe alphabet, or nothing if it packs to more than `limit` bytes. */
export async function deflate(text: string, limit: number): Promise<string | undefined> {
  const reader = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")).getReader();
  let binary = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (binary.length + chunk.value.length > limit) return void reader.cancel();
    binary += String.fromCharCode(...chunk.value);
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
