// Keeps one language's sandbox alive at a time, gives it one task at a time, and frees it when it sits idle.
import { signal } from "@preact/signals";
import type { Text } from "#engine";
import { loadTools } from "../lib/tools.ts";
import { type Blobs, download, type Manifest, manifest, megabytes, sizeOf } from "./download.ts";
import { LANGUAGES, type Language, RUNNABLE, runtimeOf } from "./languages.ts";
import type { Task, TaskOutcome } from "./sandbox/protocol.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { SharedDownload } from "./shared-download.ts";
import { CodeShelf } from "./shelf.ts";
import { words } from "./words.ts";

/** `share` runs from 0 to 1, and is absent where nobody can tell. */
export type OnProgress = (activity: Text, share?: number) => void;

/** Time to read a hint and edit. A hidden page gets less, since a phone ends a heavy one there first. */
const IDLE_MS = { visible: 5 * 60_000, hidden: 30_000 };

/** Does each piece of work once the one before has ended, however that ended. */
class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }
}

export class Runtimes {
  /** The language whose runtime is starting or running code. It holds between tasks that follow at once. */
  readonly busy = signal<Language | undefined>(undefined);
  #editorFiles: Blobs = {};
  #manifest: Manifest = { editor: {} };
  /** What this visit has obtained, so that a restart needs neither the network nor a shelf. */
  readonly #downloaded = new Map<Language, Blobs>();
  /** The languages whose download an earlier visit has kept. */
  readonly #shelved = new Set<Language>();
  readonly #downloads = new Map<Language, SharedDownload>();
  readonly #tasks = new Queue();
  #sandbox: Sandbox | undefined;
  #restTimer = 0;

  /** Fetches what every check needs, learns which downloads are kept, and clears away those of older builds. */
  async start(): Promise<void> {
    this.#manifest = await manifest();
    [this.#editorFiles] = await Promise.all([download("editor", this.#manifest.editor), loadTools()]);
    for (const language of RUNNABLE) {
      const group = this.#manifest[language];
      if (group && (await new CodeShelf(language).holdsOnly(group))) this.#shelved.add(language);
    }
    document.addEventListener("visibilitychange", () => {
      if (!this.busy.value) this.#rest();
    });
  }

  /** A site may be built without a language's runtime. */
  isBuilt(language: Language): boolean {
    return language in this.#manifest || `${language}.js` in this.#editorFiles;
  }

  /** The size of the download that the language still needs, if it needs one. */
  pendingSize(language: Language): string | undefined {
    const group = this.#manifest[language];
    const isHere = this.#downloaded.has(language) || this.#shelved.has(language);
    return group && !isHere ? megabytes(sizeOf(group)) : undefined;
  }

  /** `onProgress` hears of the download and the start. To abort a task that has begun is to end its worker. */
  async run(
    language: Language,
    task: Task,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<TaskOutcome[]> {
    signal.throwIfAborted();
    // A download that was left for the next run gives way to another language.
    for (const [other, left] of this.#downloads) if (other !== language) left.endUnlessAwaited();
    const files =
      this.#downloaded.get(language) ?? (await this.#downloadOf(language).wait(signal, onProgress));
    return this.#tasks.add(() => {
      signal.throwIfAborted();
      if (this.#sandbox?.language !== language) {
        this.#sandbox?.close();
        this.#sandbox = new Sandbox(language, files);
      }
      if (!this.#sandbox.isRunning && !runtimeOf(language).startsAtOnce)
        onProgress?.(words.startingRuntime(LANGUAGES[language].name));
      clearTimeout(this.#restTimer);
      this.busy.value = language;
      return this.#sandbox.run(task, signal).finally(() => {
        this.#restTimer = setTimeout(() => this.#rest());
      });
    });
  }

  /** Ends any timer that code left, and undoes its changes to built-ins, where a fresh worker is cheap. */
  refresh(language: Language): Promise<void> {
    return this.#tasks.add(() => {
      if (this.#sandbox?.language === language && runtimeOf(language).startsAtOnce) this.#sandbox.close();
    });
  }

  #rest(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#sandbox?.close(), IDLE_MS[document.visibilityState]);
    this.busy.value = undefined;
  }

  #downloadOf(language: Language): SharedDownload {
    const begun = this.#downloads.get(language);
    if (begun && !begun.isLost) return begun;
    const fresh = new SharedDownload((signal, tell) => this.#obtain(language, signal, tell));
    this.#downloads.set(language, fresh);
    return fresh;
  }

  async #obtain(language: Language, signal: AbortSignal, onProgress: OnProgress): Promise<Blobs> {
    const { name } = LANGUAGES[language];
    const tell = (loaded: number, total: number): void =>
      this.#shelved.has(language)
        ? onProgress(words.startingRuntime(name))
        : onProgress(words.downloading(name, megabytes(loaded), megabytes(total)), loaded / total);
    const [group, worker] = [this.#manifest[language], `${language}.js`];
    // A download takes much memory too, so another language's runtime ends first.
    void this.#tasks.add(() => this.#sandbox?.close());
    // Files that are at hand are awaited too, or a second run would overtake the first.
    const files = await (group
      ? download(language, group, tell, signal, new CodeShelf(language))
      : { [worker]: this.#editorFiles[worker] as Blob });
    this.#downloaded.set(language, files);
    return files;
  }
}

export const runtimes = new Runtimes();
