/** Takes the standard alphabet or the URL-safe one. */
export function streamOfBase64(base64: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(bytes).body ?? new ReadableStream();
}
