// Keeps a sandbox for each language, and runs a check in it.
import { checkSolution, efficientListing, type Job, type Report, type Text } from "#engine";
import { download, type Files, megabytes } from "./download.ts";
import { type Language, Sandbox } from "./sandbox/sandbox.ts";
import { words } from "./words.ts";

export interface Submission {
  problem: string;
  language: Language;
  code: string;
}

/** `share` runs from 0 to 1, and is absent where nobody can tell. */
export type OnProgress = (activity: Text, share?: number) => void;

/** Pyodide runs at half of CPython's speed, or less. */
const SLOWDOWN = { javascript: 1, python: 3 };

export class Runtimes {
  readonly #javascript: Sandbox;
  #python: Sandbox | undefined;

  constructor(files: Files) {
    this.#javascript = new Sandbox("javascript", { "javascript.js": files["javascript.js"] as ArrayBuffer });
  }

  get hasPython(): boolean {
    return this.#python !== undefined;
  }

  async check(
    { problem, language, code }: Submission,
    onProgress: OnProgress,
    signal: AbortSignal,
  ): Promise<Report> {
    const sandbox = language === "python" ? await this.#loadPython(onProgress, signal) : this.#javascript;
    const listing = efficientListing(problem, language);
    const run = ({ program, inputs, limitMs, light, activity, progress }: Job) => {
      if (language === "python" && !sandbox.isRunning) onProgress(words.startingPython);
      else onProgress(activity, progress);
      const withoutTestCalls = program === "without-test-calls";
      return sandbox.run(
        { code: program === "listing" ? listing : code, withoutTestCalls, inputs, limitMs, light },
        signal,
      );
    };
    try {
      return await checkSolution(problem, SLOWDOWN[language], run);
    } finally {
      // Ends any timer that the code left, and undoes its changes to built-ins. Python is too slow to restart.
      this.#javascript.close();
    }
  }

  async #loadPython(onProgress: OnProgress, signal: AbortSignal): Promise<Sandbox> {
    const tell = (loaded: number, total: number): void =>
      onProgress(words.downloadingPython(megabytes(loaded), megabytes(total)), loaded / total);
    this.#python ??= new Sandbox("python", await download("python", tell, signal));
    return this.#python;
  }
}
