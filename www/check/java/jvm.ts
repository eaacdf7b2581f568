// TraceJVM's virtual machine. Its public way to run code loads the classes anew each time, and a check runs
// thousands of cases. So this file, and no other, reaches into the engine: the package's version is pinned for it.
import { TraceJVMEngine } from "@tracecode/tracejvm";
import type { Files } from "../download.ts";
import { isStackOverflow } from "../sandbox/protocol.ts";
import { unpack } from "../sandbox/unpack.ts";
import type { Classes } from "./javac.ts";

export const HEAP_BYTES = 256 * 2 ** 20;
/** Outside that heap the virtual machine frees little, and at 2 GB it crashes. */
const MOST_BYTES = 700 * 2 ** 20;
/** The heap takes real memory only as far as it has been filled, and is collected only once it is full. */
const MOST_GARBAGE_BYTES = 24 * 2 ** 20;
/** How long one Java thread runs before another has its turn. */
const SLICE_MICROSECONDS = 50_000;

/** A Java object that JavaScript holds. */
export interface Handle {
  handleIndex: number;
  drop(): void;
}

interface Internals {
  os: { FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array): void } };
  vm: {
    ptr: number;
    _module: {
      HEAPU8: Uint8Array<ArrayBuffer>;
      _deref_js_handle(vm: number, handle: number): number;
      _ffi_get_array_length(array: number): number;
      _ffi_get_heap_used(vm: number): number;
      _ffi_get_element_ptr(thread: number, array: number, index: number): number;
    };
    getActiveThread(): { ptr: number };
    loadClass(name: string): unknown;
    setPreemptionFrequencyUs(microseconds: number): void;
  };
}

type ArrayType<View> = new (buffer: ArrayBuffer, offset: number, length: number) => View;

export interface Jvm {
  /** Rejects if the virtual machine itself fails, which leaves the call that it was running unanswered. */
  crashed: Promise<never>;
  /** Whether it has taken so much memory that it should be replaced. */
  isFull(): boolean;
  /** Of the heap, with any garbage. */
  usedBytes(): number;
  /** Collects the garbage if much has gathered. That is quick between two cases, when little is alive. */
  tidy(): Promise<void>;
  /** Puts classes where all code can see them. */
  install(classes: Classes): void;
  /** A class's public static methods, each of which gives a promise. */
  statics<Methods>(name: string): Methods;
  /** Calls `watch` before each slice of time that Java gets. */
  betweenSlices(watch: () => void): void;
  /** An array's own memory. The view is good only until Java next runs. */
  peek<View>(array: Handle, Type: ArrayType<View>): View;
  /** The same, and it lets go of the handle. */
  view<View>(array: Handle, Type: ArrayType<View>): View;
}

/** What a crash says of the code, if it overflowed the browser's stack. */
export function overflowOf(crash: unknown): "stack" | "heap" | undefined {
  if (!isStackOverflow(crash)) return undefined;
  // Some calls inside the library run on that stack. So does the collector's sort of very many living objects.
  return (crash as Error).stack?.includes("quicksort_pointers") ? "heap" : "stack";
}

export async function startJvm(files: Files): Promise<Jvm> {
  // The sandbox has no network. The engine also asks for files that no solution needs, and gets them empty.
  globalThis.fetch = async (url) => unpack(files, `java/${String(url).split("/").at(-1)}`);
  // The engine waits on a timer before every call, and a browser makes each such wait 4 ms.
  const wait = setTimeout;
  const watchers: (() => void)[] = [];
  const { promise: crashed, reject: crash } = Promise.withResolvers<never>();
  const slice = (work: () => void) => (): void => {
    // One frame tells where it crashed. Any more would cost javac dearly, so worker.ts allows none elsewhere.
    Object.assign(Error, { stackTraceLimit: 1 });
    try {
      for (const watch of watchers) watch();
      work();
    } catch (error) {
      crash(error);
    }
    Object.assign(Error, { stackTraceLimit: 0 });
  };
  Object.assign(globalThis, {
    setTimeout: (work: () => void, ms = 0) => (ms > 0 ? wait(slice(work), ms) : queueMicrotask(slice(work))),
  });

  const base = "https://sandbox.invalid";
  const assets = { wasmUrl: `${base}/bjvm_main.wasm`, runtimeProfileBaseUrls: { core: base } };
  const engine = new TraceJVMEngine({ assets, heapBytes: HEAP_BYTES });
  await engine.initialize();
  const { os, vm } = (engine as unknown as { runtimeState: Internals }).runtimeState;
  vm.setPreemptionFrequencyUs(SLICE_MICROSECONDS);
  const wasm = vm._module;

  function peek<View>(handle: Handle, Type: ArrayType<View>): View {
    const array = wasm._deref_js_handle(vm.ptr, handle.handleIndex);
    const length = wasm._ffi_get_array_length(array);
    const start = length > 0 ? wasm._ffi_get_element_ptr(vm.getActiveThread().ptr, array, 0) >>> 0 : 0;
    return new Type(wasm.HEAPU8.buffer, start, length);
  }

  const usedBytes = (): number => wasm._ffi_get_heap_used(vm.ptr);
  const system = vm.loadClass("java/lang/System") as { gc(): Promise<void> };
  let aliveBytes = 0;

  return {
    crashed,
    isFull: () => wasm.HEAPU8.length > MOST_BYTES,
    usedBytes,
    async tidy() {
      if (usedBytes() < aliveBytes + MOST_GARBAGE_BYTES) return;
      await system.gc();
      aliveBytes = usedBytes();
    },
    install(classes) {
      for (const [path, content] of classes) {
        os.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
        os.FS.writeFile(`/${path}`, content);
      }
    },
    statics: <Methods>(name: string) => vm.loadClass(name) as Methods,
    betweenSlices(watch) {
      watchers.push(watch);
    },
    view(handle, Type) {
      const view = peek(handle, Type);
      handle.drop();
      return view;
    },
    peek,
  };
}
