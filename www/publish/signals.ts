// Ways to derive from signals that the library lacks.
import { computed, effect, type ReadonlySignal, useAsyncComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** A computed record or list that counts as changed only when one of its members has. */
export function steady<Value extends object>(compute: () => Value): ReadonlySignal<Value> {
  let last: Value | undefined;
  return computed(() => {
    const next = compute();
    const names = Object.keys({ ...last, ...next }) as (keyof Value)[];
    if (!last || names.some((name) => last?.[name] !== next[name])) last = next;
    return last;
  });
}

/**
 * Runs `work` again as soon as a signal that it read changes, where `useSignalEffect` would wait for a frame.
 * `outdated` aborts then, and when the component goes.
 */
export function useWork(work: (outdated: AbortSignal) => void): void {
  const run = () => {
    const turn = new AbortController();
    work(turn.signal);
    return () => turn.abort();
  };
  useLayoutEffect(() => effect(run), []);
}

/** The last value that has arrived, and whether a newer one is on its way. */
export function useAwaited<Value>(get: () => Promise<Value> | undefined): [Value | undefined, boolean] {
  const awaited = useAsyncComputed(get, { throwOnError: false });
  return [awaited.value, awaited.pending.value];
}
