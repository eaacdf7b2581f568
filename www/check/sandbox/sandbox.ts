// A worker inside a sandboxed frame: no network, no storage, no reach into the page.
import type { Outcome } from "#engine";
import type { Blobs } from "../download.ts";
import { type Language, runtimeOf } from "../languages.ts";
import type { Reply, Task } from "./protocol.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

// A worker from a data: URL inherits the frame's policy.
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
addEventListener("message", ({ data, ports }) => {
  const worker = new Worker("data:text/javascript," + encodeURIComponent(data.source), { type: "module" });
  worker.onerror = (event) => ports[1].postMessage(event.message ?? "");
  ports[2].onmessage = () => ports[2].postMessage(null);
  worker.postMessage(data.files, [ports[0], ...Object.values(data.files)]);
}, { once: true });
</script>`;

/** A runtime that fails while it starts may never say so. */
const START_MS = 120_000;
/** For compiling the code and loading its imports, which is not the learner's time. */
const PREPARE_MS = 20_000;
/** Reading a long input and writing its answer are not part of the limit. */
const GRACE_MS_PER_BYTE = 0.002;
/** A frame that lives answers at once, whatever its worker is doing. */
const PULSE_MS = 3000;

interface Connection {
  frame: HTMLIFrameElement;
  port: MessagePort;
  /** Tells of an error that the worker did not catch. */
  errors: MessagePort;
  /** The frame echoes what it hears here. */
  pulse: MessagePort;
}

const stopped = (text = ""): Outcome => ({ end: "runtime-stopped", text });

/** A worker that runs out of memory may take its frame's whole process along, with no word. */
const isAlive = ({ pulse }: Connection): Promise<boolean> =>
  new Promise((resolve) => {
    pulse.onmessage = () => resolve(true);
    pulse.postMessage(null);
    setTimeout(resolve, PULSE_MS, false);
  });

/** The bytes move to the frame, and from there to its worker. Blobs would not do: WebKit cannot read one there. */
async function handOver(blobs: Blobs, frame: HTMLIFrameElement, ports: MessagePort[]): Promise<void> {
  const [worker, ...rest] = Object.entries(blobs);
  const source = await worker?.[1].text();
  const read = rest.map(async ([name, blob]) => [name, await blob.arrayBuffer()] as const);
  const files = Object.fromEntries(await Promise.all(read));
  frame.contentWindow?.postMessage({ source, files }, "*", [...ports, ...Object.values(files)]);
}

export class Sandbox {
  readonly language: Language;
  readonly #files: Blobs;
  #connection: Connection | undefined;

  /** `files` holds the worker, first, and whatever it needs. */
  constructor(language: Language, files: Blobs) {
    this.language = language;
    this.#files = files;
  }

  get isRunning(): boolean {
    return this.#connection !== undefined;
  }

  /** Ends the worker, whatever it is doing. The next task starts a new one. */
  close(): void {
    this.#connection?.port.close();
    this.#connection?.frame.remove();
    this.#connection = undefined;
  }

  async run(task: Task, signal: AbortSignal): Promise<Outcome[]> {
    const connection = this.#connection ?? (await this.#open(signal));
    const { port, errors } = connection;
    const bytes = task.inputs.reduce((sum, input) => sum + input.length, 0);
    const silenceMs = task.limitMs + runtimeOf(this.language).graceMs + bytes * GRACE_MS_PER_BYTE;
    const outcomes: Outcome[] = [];
    let timer = 0;
    await this.#until(signal, (resolve) => {
      /** The worker's error since it last spoke. Alone it means little, since a learner's timer can throw. */
      let error: string | undefined;
      const endWith = (outcome: Outcome): void => {
        if (this.#connection === connection) this.close();
        outcomes.push(outcome);
        resolve();
      };
      const onSilence = async (): Promise<void> => {
        port.close();
        const isStuck = error === undefined && (await isAlive(connection));
        endWith(isStuck ? { end: "timed-out", text: "", ms: silenceMs } : stopped(error));
      };
      errors.onmessage = ({ data }) => {
        error = String(data);
      };
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        error = undefined;
        if (data.kind === "broken") return endWith(stopped(data.reason));
        if (data.kind === "outcome") {
          outcomes.push(data.outcome);
          if (data.spent) this.close();
          if (data.last || outcomes.length === task.inputs.length) return resolve();
        }
        timer = setTimeout(onSilence, silenceMs);
      };
      port.postMessage(task);
      // Until the code has begun to run, no silence is its doing.
      timer = setTimeout(() => endWith(stopped(error)), runtimeOf(this.language).prepareMs ?? PREPARE_MS);
    }).finally(() => clearTimeout(timer));
    return outcomes;
  }

  async #open(signal: AbortSignal): Promise<Connection> {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    const [work, errors, pulse] = [new MessageChannel(), new MessageChannel(), new MessageChannel()];
    const connection = { frame, port: work.port1, errors: errors.port1, pulse: pulse.port1 };
    this.#connection = connection;
    let timer = 0;
    await this.#until(signal, (resolve, reject) => {
      timer = setTimeout(() => reject(new Error("the runtime did not start")), START_MS);
      work.port1.onmessage = ({ data }: MessageEvent<Reply>) =>
        data.kind === "broken" ? reject(new Error(data.reason)) : resolve();
      errors.port1.onmessage = ({ data }) => reject(new Error(String(data)));
      frame.onload = () =>
        handOver(this.#files, frame, [work.port2, errors.port2, pulse.port2]).catch(reject);
      document.body.append(frame);
    }).finally(() => clearTimeout(timer));
    return connection;
  }

  /** Waits for `begin` to settle. A failure or an abort ends the worker. */
  async #until(
    signal: AbortSignal,
    begin: (resolve: () => void, reject: (reason: unknown) => void) => void,
  ): Promise<void> {
    let abort = (): void => {};
    try {
      signal.throwIfAborted();
      await new Promise<void>((resolve, reject) => {
        abort = () => reject(signal.reason);
        signal.addEventListener("abort", abort);
        begin(resolve, reject);
      });
    } catch (reason) {
      this.close();
      throw reason;
    } finally {
      signal.removeEventListener("abort", abort);
    }
  }
}
