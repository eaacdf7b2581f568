// Keeps a sandbox for each language, and gives it one task at a time.
import type { Text } from "#engine";
import { loadTools } from "../lib/tools.ts";
import { download, type Files, type Manifest, manifest, megabytes, sizeOf } from "./download.ts";
import { LANGUAGES, type Language, RUNNABLE, runtimeOf } from "./languages.ts";
import type { Task, TaskOutcome } from "./sandbox/protocol.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { CodeShelf } from "./shelf.ts";
import { words } from "./words.ts";

/** `share` runs from 0 to 1, and is absent where nobody can tell. */
export type OnProgress = (activity: Text, share?: number) => void;

export class Runtimes {
  #editorFiles: Files = {};
  #manifest: Manifest = { editor: {} };
  readonly #sandboxes = new Map<Language, Sandbox>();
  /** The languages whose download an earlier visit has kept. */
  readonly #shelved = new Set<Language>();
  readonly #queues = new Map<Language, Promise<unknown>>();

  /** Fetches what every check needs, learns which downloads are kept, and clears away those of older builds. */
  async start(): Promise<void> {
    this.#manifest = await manifest();
    [this.#editorFiles] = await Promise.all([download("editor", this.#manifest.editor), loadTools()]);
    for (const language of RUNNABLE) {
      const group = this.#manifest[language];
      if (group && (await new CodeShelf(language).holdsOnly(group))) this.#shelved.add(language);
    }
  }

  /** A site may be built without a language's runtime. */
  isBuilt(language: Language): boolean {
    return language in this.#manifest || `${language}.js` in this.#editorFiles;
  }

  /** The size of the download that the language still needs, if it needs one. */
  pendingSize(language: Language): string | undefined {
    const group = this.#manifest[language];
    const isHere = this.#sandboxes.has(language) || this.#shelved.has(language);
    return group && !isHere ? megabytes(sizeOf(group)) : undefined;
  }

  /** `onProgress` hears of the download and the start. To abort a task that has begun is to end its worker. */
  run(language: Language, task: Task, signal: AbortSignal, onProgress?: OnProgress): Promise<TaskOutcome[]> {
    return this.#inTurn(language, async () => {
      signal.throwIfAborted();
      const sandbox = this.#sandboxes.get(language) ?? (await this.#load(language, signal, onProgress));
      if (!sandbox.isRunning && !runtimeOf(language).startsAtOnce)
        onProgress?.(words.startingRuntime(LANGUAGES[language].name));
      return sandbox.run(task, signal);
    });
  }

  /** Ends any timer that code left, and undoes its changes to built-ins, where a fresh worker is cheap. */
  refresh(language: Language): Promise<void> {
    return this.#inTurn(language, async () => {
      if (runtimeOf(language).startsAtOnce) this.#sandboxes.get(language)?.close();
    });
  }

  #inTurn<Result>(language: Language, work: () => Promise<Result>): Promise<Result> {
    const done = (this.#queues.get(language) ?? Promise.resolve()).then(work, work);
    this.#queues.set(language, done);
    return done;
  }

  async #load(language: Language, signal: AbortSignal, onProgress?: OnProgress): Promise<Sandbox> {
    const { name } = LANGUAGES[language];
    const tell = (loaded: number, total: number): void =>
      this.#shelved.has(language)
        ? onProgress?.(words.startingRuntime(name))
        : onProgress?.(words.downloading(name, megabytes(loaded), megabytes(total)), loaded / total);
    const [group, worker] = [this.#manifest[language], `${language}.js`];
    const files = group
      ? await download(language, group, tell, signal, new CodeShelf(language))
      : { [worker]: this.#editorFiles[worker] as ArrayBuffer };
    const sandbox = new Sandbox(language, files);
    this.#sandboxes.set(language, sandbox);
    return sandbox;
  }
}

export const runtimes = new Runtimes();
