// Keeps a language's download for the next visit, by each file's hash. The HTTP cache may drop files this large.
import type { Group } from "./download.ts";

const addressOf = (integrity: string): string =>
  new URL(`check/kept/${encodeURIComponent(integrity)}`, document.baseURI).href;

export class CodeShelf {
  readonly #name: string;

  constructor(language: string) {
    // Several sites may share one origin, as on github.io.
    this.#name = `stepstones ${new URL(`check/${language}`, document.baseURI).pathname}`;
  }

  take(integrity: string): Promise<Blob | undefined> {
    return this.#use(async (cache) => (await cache.match(addressOf(integrity)))?.blob());
  }

  put(integrity: string, file: Blob): Promise<void> {
    return this.#use((cache) => cache.put(addressOf(integrity), new Response(file)));
  }

  /** Deletes every file that is not in `group`, and says whether all that are in it are here. */
  holdsOnly(group: Group): Promise<boolean | undefined> {
    return this.#use(async (cache) => {
      const missing = new Set(Object.values(group).map(({ integrity }) => addressOf(integrity)));
      for (const request of await cache.keys()) if (!missing.delete(request.url)) await cache.delete(request);
      return missing.size === 0;
    });
  }

  /** Storage may be blocked or full, and plain HTTP has none. The files are then fetched on each visit. */
  async #use<Result>(work: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work(await caches.open(this.#name));
    } catch {
      return undefined;
    }
  }
}
