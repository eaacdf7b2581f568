// Raw deflate in base64, as the inlined wasm and long links use it.

export function inflate(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return (
    new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw")) ?? new ReadableStream()
  );
}

/** In the URL-safe alphabet, or nothing if that would be longer than `limit`. */
export async function deflate(text: string, limit: number): Promise<string | undefined> {
  const reader = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw")).getReader();
  let binary = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (binary.length + chunk.value.length > limit) return void reader.cancel();
    binary += String.fromCharCode(...chunk.value);
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
