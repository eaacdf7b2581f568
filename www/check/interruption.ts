// Learns that a page died while it ran code. A page leaves a mark in storage while it is busy, and holds a lock of
// the mark's name. The browser frees the lock of a page that dies, and nothing takes its mark away.
import { effect, signal, untracked } from "@preact/signals";
import { forget, recall, remember, storedKeys } from "../lib/storage.ts";
import { type Language, runsHere } from "./languages.ts";
import { runtimes } from "./runtimes.ts";
import { draftOf, shown } from "./source.ts";

export interface Interruption {
  language: Language;
  /** Whether storage had taken the draft. */
  isKept: boolean;
  at: number;
}

const MARK = "check.running.";
/** After this long, nobody is wondering what happened. */
const RECALLED_MS = 24 * 60 * 60_000;

/** Set until the learner runs code again, or puts the notice away. */
export const interruption = signal<Interruption | undefined>(undefined);

const ownMark = MARK + Math.random().toString(36).slice(2);
const isLeaving = signal(false);

/** Plain HTTP has no locks, and blocked storage refuses them. There is then no notice. */
function withLock(name: string, options: LockOptions, work: () => unknown): void {
  navigator.locks?.request(name, options, (lock) => lock && work()).catch(() => {});
}

/** Gives the way to take the mark away. */
function mark(running: Interruption): () => void {
  let isOver = false;
  let unlock = (): void => {};
  withLock(ownMark, {}, async () => {
    if (isOver) return;
    remember(ownMark, JSON.stringify(running));
    await new Promise<void>((resolve) => (unlock = resolve));
  });
  return () => {
    isOver = true;
    forget(ownMark);
    unlock();
  };
}

function takeMark(key: string): void {
  const stored = recall(key) ?? "null";
  forget(key);
  const left: Interruption | null = JSON.parse(stored);
  if (left && runsHere(left.language) && Date.now() - left.at < RECALLED_MS) interruption.value = left;
}

effect(() => {
  const language = runtimes.busy.value;
  if (!language || isLeaving.value) return;
  interruption.value = undefined;
  return mark({ language, isKept: untracked(() => draftOf(shown.value).isKept), at: Date.now() });
});
addEventListener("pagehide", () => (isLeaving.value = true));
addEventListener("pageshow", () => (isLeaving.value = false));

for (const key of storedKeys())
  if (key.startsWith(MARK)) withLock(key, { ifAvailable: true }, () => takeMark(key));
