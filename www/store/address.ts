// The address derives from what the player has drawn. One that comes from a link, or from Back, is opened.
import { computed, signal } from "@preact/signals";
import { checksum, readLink, type View, writeLink } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import { choose, open } from "./actions.ts";
import { choices } from "./choices.ts";
import { type Entry, withChoices, withRun, withText } from "./entry.ts";
import { isOwnShown } from "./inputs.ts";
import { drawn, isPlaying, position } from "./player.ts";
import { keepForReload, restoreAfterReload } from "./reload.ts";
import { problem, showing } from "./view.ts";

/** The least time between two rewrites. Older Safari allows 100 in 30 s, new entries included. */
const PAUSE_MS = { playing: 1000, paused: 400 };

interface Address extends Omit<Entry, "id"> {
  view: View;
  visit: number;
}

/** What an entry's address still lacked when it was left. */
type Unwritten = Pick<Entry, "typed"> & Pick<View, "at">;

/** Whether the address had to leave the input out. */
export const isInputOmitted = signal(false);

/** The address as last opened or written. Back or a link changes it a moment before `hashchange` fires. */
let current = { hash: "", id: "" };
/** An input that came in a link stays in it, unless it is the learner's own. */
let linkedInput: string | undefined;
let [visit, timer, writing] = [0, 0, Promise.resolve()];
/** What waits for the pause between two rewrites to end. */
let due: Address | undefined;
/** What the browser has. A write takes a while if it, or one before it, packs a long input. */
let written: Address | undefined;
/** Counts the addresses that were opened, so that a late write cannot cover a newer one. */
let openings = 0;

const newId = (): string => Math.random().toString(36).slice(2);
const typedOf = ({ input, case: chosen }: View = {}): Entry["typed"] =>
  input ? { sum: checksum(input), case: chosen } : undefined;
const unwrittenKey = (): string => `entry.${current.id}`;

/** The view with only values as its input, and what then finds the text again. */
const withoutText = computed((): Pick<Address, "view" | "typed"> => {
  const { view = {}, reading } = drawn.value ?? {};
  const { input } = view;
  const isOurs = view.trap || problem.value.examples.some((example) => example === input);
  const isLinked = input === linkedInput && !isOwnShown();
  if (input === undefined || isOurs || isLinked || input === (reading?.values ?? "")) return { view };
  return {
    view: { ...view, input: reading?.values ?? "", case: undefined },
    typed: typedOf(view),
  };
});

/** There is none until the player has caught up. A damaged link stays as it is, for its owner to mend. */
const address = computed((): Address | undefined => {
  const shown = drawn.value;
  if (shown?.view !== showing.value.view || shown.trouble?.code === "bad-link") return undefined;
  const { view, typed } = withoutText.value;
  const [at, autoplay] = [
    shown.error ? undefined : position.value,
    isPlaying.value ? view.autoplay : undefined,
  ];
  return {
    view: { ...view, at, autoplay },
    typed,
    visit: shown.visit,
    finding: shown.finding,
    choices: choices.value,
  };
});

function write(wanted: Address, isNewEntry = false): void {
  const { view, visit: _, ...kept } = wanted;
  const [link, since] = [writeLink(view), openings];
  due = undefined;
  writing = writing
    .then(async () => {
      const { fragment, omitted } = await link;
      if (since !== openings || location.hash !== current.hash) return;
      const isNew = isNewEntry && location.hash !== `#${fragment}`;
      const entry: Entry = { id: isNew ? newId() : current.id, ...kept };
      history[isNew ? "pushState" : "replaceState"](entry, "", `#${fragment}`);
      [current, written] = [{ hash: location.hash, id: entry.id }, wanted];
      remember(unwrittenKey(), "{}", "sessionStorage");
      isInputOmitted.value = omitted;
    })
    // Safari throws past its limit, and allows it again later.
    .catch(() => {
      due ??= address.value;
      pause();
    });
}

function pause(): void {
  timer ||= setTimeout(resume, PAUSE_MS[isPlaying.value ? "playing" : "paused"]);
}

function resume(): void {
  clearTimeout(timer);
  timer = 0;
  if (!due) return;
  write(due);
  pause();
}

function follow(wanted: Address | undefined): void {
  if (!wanted) return;
  if (wanted.visit !== visit) {
    visit = wanted.visit;
    if (due) write(due);
    write(wanted, true);
    return;
  }
  due = wanted;
  // The frame that starts a step has the most to do already.
  if (timer || isPlaying.value) pause();
  else resume();
}

/** An entry cannot be written once it is left, so what its address lacks waits in the tab's storage. */
function keepUnwritten(): void {
  const typed = address.value === written ? undefined : typedOf(drawn.value?.view);
  const unwritten: Unwritten = { at: address.value?.view.at, typed };
  if (address.value) remember(unwrittenKey(), JSON.stringify(unwritten), "sessionStorage");
}

async function openAddress(): Promise<void> {
  const [turn, entry] = [++openings, history.state as Entry | null];
  if (current.id) keepUnwritten();
  const hash = location.hash;
  const link = await readLink(hash);
  if (turn !== openings) return;
  [current, linkedInput, due] = [{ hash, id: entry?.id ?? newId() }, link.view.input, undefined];
  const unwritten: Unwritten = JSON.parse(recall(unwrittenKey(), "sessionStorage") ?? "{}");
  const run = withRun(withChoices(link.view, entry));
  const { view, trouble } = withText(run, unwritten.typed ?? entry?.typed, entry !== null);
  const start = view.chart !== undefined && view.autoplay === undefined ? "end" : "0";
  const about = { trouble: trouble ?? link.error, finding: entry?.finding };
  open({ ...view, at: unwritten.at ?? view.at ?? start }, "replace", about);
}

/** Settles once the first address is open. */
export async function connectAddress(): Promise<void> {
  addEventListener("hashchange", openAddress);
  addEventListener("pagehide", keepUnwritten);
  addEventListener("pagehide", keepForReload);
  // Back from a lesson may bring this very page, and the language was perhaps chosen there.
  addEventListener("pageshow", ({ persisted }) => {
    const code = recall("code");
    if (persisted && code && code !== choices.value.code) choose("code", code);
  });
  restoreAfterReload();
  await openAddress();
  address.subscribe(follow);
  // A reader who pauses may reload or copy the address next.
  isPlaying.subscribe((plays) => plays || resume());
}
