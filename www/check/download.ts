export type Files = Record<string, ArrayBuffer>;
export type Group = "editor" | "python";
/** dist/check/files.json: the size in bytes of each file, by group. */
export type Manifest = Record<Group, Record<string, number>>;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const sizeOf = (sizes: Record<string, number>): number =>
  Object.values(sizes).reduce((sum, size) => sum + size, 0);

async function get(name: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`check/${name}`, { signal, cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

export const manifest = async (signal?: AbortSignal): Promise<Manifest> =>
  (await get("files.json", signal)).json();

/** Fetches a group of files. `onProgress` first hears the size, before any of them is asked for. */
export async function download(
  group: Group,
  onProgress: (loaded: number, total: number) => void,
  signal?: AbortSignal,
): Promise<Files> {
  const sizes = (await manifest(signal))[group];
  const total = sizeOf(sizes);
  let loaded = 0;
  onProgress(0, total);
  const read = async (name: string): Promise<[string, ArrayBuffer]> => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        loaded += chunk.length;
        onProgress(loaded, total);
        stream.enqueue(chunk);
      },
    });
    return [name, await new Response((await get(name, signal)).body?.pipeThrough(counter)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(read)));
}
