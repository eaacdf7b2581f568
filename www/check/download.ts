// Fetches the checker's files, and refuses any that is not the one that was built.
import { newVersion, unreachable, wrongFile } from "../lib/load.ts";
import { refusal, text } from "../lib/words.ts";
import type { Shelf } from "./shelf.ts";

export type Files = Record<string, ArrayBuffer>;
/** The files of one download, by name. */
export type Group = Record<string, { size: number; integrity: string }>;
/** The editor's download, and one for each language that has its own. */
export type Manifest = { editor: Group } & Partial<Record<string, Group>>;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const sizeOf = (group: Group): number => Object.values(group).reduce((sum, { size }) => sum + size, 0);

/** Files that came wrong, as a network's sign-in page does. A cache may have kept that answer. */
const spoiled = new Set<string>();

function refuse(name: string): never {
  spoiled.add(name);
  throw wrongFile(name);
}

function lack(name: string): never {
  throw refusal(
    "missing",
    "",
    text(`This copy of the site lacks ${name}.`, `이 사이트에는 ${name} 파일이 없습니다.`),
  );
}

/** Gives nothing if the site says that it has no such file. */
async function get(
  name: string,
  signal?: AbortSignal,
  onBytes?: (count: number) => void,
): Promise<Blob | undefined> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(`check/${name}`, {
      signal,
      cache: spoiled.has(name) ? "reload" : "no-cache",
    });
    if (response.status === 404) return undefined;
    if (response.ok) return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch {
    signal?.throwIfAborted();
  }
  throw unreachable(name);
}

async function listed(name: string): Promise<Partial<Manifest> | undefined> {
  const file = await get(name);
  return file && new Response(file).json().catch(() => refuse(name));
}

/** The compilers have a list of their own, which a copy of the site lacks if it lacks them. Hosts say so in many ways. */
export async function manifest(): Promise<Manifest> {
  const name = "files.json";
  const [own = lack(name), compiled] = await Promise.all([
    listed(name),
    listed(`compiled/${name}`).catch(() => ({})),
  ]);
  return own?.editor?.["check.js"]?.integrity ? { ...own, ...compiled, editor: own.editor } : refuse(name);
}

/** The browser checks the hash on this second, local fetch. On the first, that would hide the progress. */
async function verified(name: string, file: Blob, integrity: string): Promise<ArrayBuffer> {
  const url = URL.createObjectURL(file);
  const response = await fetch(url, { integrity })
    .catch(() => refuse(name))
    .finally(() => URL.revokeObjectURL(url));
  return response.arrayBuffer();
}

/** A large file ships deflated, under this ending, since a static host may not compress it. */
const DEFLATED = /\.deflate$/;

const inflated = (bytes: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

/** `onProgress` first hears the size, before any file is asked for. A `shelf` keeps the files for the next visit. */
export async function download(
  groupName: string,
  group: Group,
  onProgress: (loaded: number, total: number) => void,
  signal?: AbortSignal,
  shelf?: Shelf,
): Promise<Files> {
  const total = sizeOf(group);
  let loaded = 0;
  const count = (bytes: number): void => {
    loaded += bytes;
    onProgress(loaded, total);
  };
  count(0);
  const obtain = async (name: string, integrity: string): Promise<ArrayBuffer> => {
    const kept = await shelf?.take(integrity);
    if (kept) {
      count(kept.byteLength);
      return kept;
    }
    const bytes = await verified(name, (await get(name, signal, count)) ?? lack(name), integrity);
    await shelf?.put(integrity, bytes);
    return bytes;
  };
  const files = Object.entries(group).map(async ([name, { integrity }]) => {
    const bytes = await obtain(name, integrity);
    return [name.replace(DEFLATED, ""), DEFLATED.test(name) ? await inflated(bytes) : bytes];
  });
  try {
    return Object.fromEntries(await Promise.all(files));
  } catch (thrown) {
    // A file may be gone or different because the site has been published anew.
    const latest = signal?.aborted ? undefined : await manifest().catch(() => undefined);
    const now = latest?.[groupName];
    throw now && JSON.stringify(now) !== JSON.stringify(group) ? newVersion() : thrown;
  }
}
