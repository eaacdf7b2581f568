// Fetches the files of a language's runtime, and refuses any that is not the one that was built.
import { attempt, isNewVersion, type SiteFile, siteFile, unreachable, wrongFile } from "../lib/load.ts";
import { refusal, text } from "../lib/words.ts";
import type { CodeShelf } from "./shelf.ts";

/** A download as the page keeps it: as it was shipped, and on the disk wherever the browser can put it there. */
export type Blobs = Record<string, Blob>;
/** The same files, as a worker gets them. */
export type Files = Record<string, ArrayBuffer>;
/** The files of one download, by name. */
export type Group = Record<string, SiteFile & { integrity: string }>;
/** What comes with the editor, and a download for each language that has its own. */
export type Manifest = { editor: Group } & Partial<Record<string, Group>>;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const sizeOf = (group: Group): number => Object.values(group).reduce((sum, { size }) => sum + size, 0);

const missingFile = (name: string) =>
  refusal(
    "missing",
    "",
    text(`This copy of the site lacks ${name}.`, `이 사이트에는 ${name} 파일이 없습니다.`),
  );

async function get(
  name: string,
  address: string,
  signal?: AbortSignal,
  onBytes?: (count: number) => void,
): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (response?.status === 404) throw missingFile(name);
  if (!response?.ok) throw unreachable(name);
  return new Response(response.body?.pipeThrough(counter))
    .blob()
    .catch(() => Promise.reject(unreachable(name)));
}

function getList(name: string, isRight: (list: Partial<Manifest>) => boolean): Promise<Partial<Manifest>> {
  return attempt(name, async (addressOf) => {
    const file = await get(name, addressOf(siteFile(name).path));
    const list = await new Response(file).json().catch(() => undefined);
    if (!list || !isRight(list)) throw wrongFile(name);
    return list;
  });
}

/** The compilers have a list of their own, which a copy of the site lacks if it lacks them. Hosts say so in many ways. */
export async function manifest(): Promise<Manifest> {
  const [own, compiled] = await Promise.all([
    getList("check/files.json", (list) => list.editor !== undefined),
    getList("check/compiled/files.json", () => true).catch((thrown) =>
      isNewVersion(thrown) ? Promise.reject(thrown) : {},
    ),
  ]);
  return { ...compiled, ...own } as Manifest;
}

/** The browser checks the hash on this second, local fetch. On the first, that would hide the progress. */
async function verify(name: string, file: Blob, integrity: string): Promise<void> {
  const url = URL.createObjectURL(file);
  const response = await fetch(url, { integrity })
    .catch(() => Promise.reject(wrongFile(name)))
    .finally(() => URL.revokeObjectURL(url));
  await response.body?.cancel();
}

/** `onProgress` first hears the size, before any file is asked for. A `shelf` keeps the files for the next visit. */
export async function download(
  groupName: string,
  group: Group,
  onProgress?: (loaded: number, total: number) => void,
  signal?: AbortSignal,
  shelf?: CodeShelf,
): Promise<Blobs> {
  const total = sizeOf(group);
  let loaded = 0;
  const count = (bytes: number): void => {
    loaded += bytes;
    onProgress?.(loaded, total);
  };
  count(0);
  const obtain = async (name: string, address: string, integrity: string): Promise<Blob> => {
    const kept = await shelf?.take(integrity);
    if (kept) {
      count(kept.size);
      return kept;
    }
    const file = await get(name, address, signal, count);
    await verify(name, file, integrity);
    await shelf?.put(integrity, file);
    // The shelf's copy is on the disk, and this one may be in memory.
    return (await shelf?.take(integrity)) ?? file;
  };
  const obtainAll = async (addressOf: (path: string) => string): Promise<Blobs> => {
    const files = Object.entries(group).map(async ([name, { path, integrity }]) => [
      name,
      await obtain(name, addressOf(path), integrity),
    ]);
    return Object.fromEntries(await Promise.all(files));
  };
  return attempt(groupName, obtainAll, signal);
}
