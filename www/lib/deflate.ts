// Deflate in base64: raw for the inlined wasm, and with zlib's checksum for long links.

export function inflate(
  base64: string,
  format: CompressionFormat = "deflate-raw",
): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(bytes).body?.pipeThrough(new DecompressionStream(format)) ?? new ReadableStream();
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
