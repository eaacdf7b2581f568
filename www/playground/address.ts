// Keeps the address and the view in step, both ways.
import { checksum, isOmittedInput, OMITTED, readLink, type View, writeLink } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import { refusal, text } from "../lib/words.ts";
import type { App, Lesson, Preferences } from "./app.ts";
import { valuesOf } from "./values.ts";

/** The least time between two rewrites. Older Safari allows 100 in 30 s, new entries included. */
const PAUSE_MS = { playing: 1000, paused: 400 };

const NOT_IN_LINK = text(
  `${OMITTED.en} This is the official example.`,
  `${OMITTED.ko} 대신 공식 예제를 보여 드립니다.`,
);

/** What a history entry holds beside its address. It outlasts a reload, and does not travel with a link. */
interface Entry {
  id: string;
  preferences: Preferences;
  finding?: Lesson;
  /** The checksum and the chosen case of a text whose values alone are in the address. */
  typed?: { sum: string; case?: string };
}

type Latest = Pick<Entry, "typed"> & Pick<View, "at">;

const newEntryId = (): string => Math.random().toString(36).slice(2);

/** A link decides for itself. An entry that we wrote may be older than the reader's latest choices. */
function withPreferences(app: App, view: View, entry: Entry | null): View {
  if (!entry) {
    for (const name of ["lang", "theme", "code"] as const) if (view[name]) delete app.preferences[name];
    return view;
  }
  app.preferences = { ...entry.preferences, ...app.preferences };
  const { lang = view.lang, theme = view.theme, code = view.code } = app.preferences;
  return { ...view, lang, theme, code: view.code === undefined ? undefined : code };
}

/** Adds the input that an address stands for without holding it. */
function withInput(app: App, view: View, typed: Entry["typed"]): View {
  const problem = view.problem ?? recall("problem") ?? app.problem.id;
  const whole = { ...view, problem, omitted: undefined, sum: undefined };
  const inputs = () => app.drafts.known(problem).flatMap((draft) => draft?.input ?? []);
  const found = typed && inputs().find((input) => checksum(input) === typed.sum);
  if (found) return { ...whole, input: found, recipe: undefined, case: typed.case };
  // The text had an error when the entry was written, and has been edited since.
  if (typed && view.input === "") return { ...whole, input: undefined, ...app.drafts.own(problem) };
  if (view.omitted === undefined) {
    const isBare = [view.problem, view.input, view.recipe, view.trap].every((value) => value === undefined);
    return { ...(isBare && app.drafts.get(problem)), ...view, problem };
  }
  const input = inputs().find((input) => isOmittedInput(view, input));
  if (input) return { ...whole, input };
  app.trouble = refusal("bad-link", "input", NOT_IN_LINK);
  return { ...whole, case: undefined, notes: undefined };
}

/** `onWritten` learns whether the address had to leave the input out. */
export async function followAddress(app: App, onWritten: (omitted: boolean) => void): Promise<void> {
  let writing = Promise.resolve();
  let timer = 0;
  let isBehind = false;
  /** A change that Back should undo waits for the player, and then gets a new entry. */
  let owesEntry = false;
  /** Counts the addresses that were opened, so that a late write cannot cover a newer one. */
  let opened = 0;
  let isOpening = false;
  /** The address as last opened or written. Back or a link changes it a moment before `hashchange` fires. */
  let knownHash = "";
  let entryId = newEntryId();
  /** An input that came in a link stays in it, unless it is the learner's own. */
  let linkedInput: string | undefined;
  let summed = { input: "", sum: checksum("") };
  const latestKey = () => `entry.${entryId}`;

  function typedOf(input: string): Entry["typed"] {
    if (summed.input !== input) summed = { input, sum: checksum(input) };
    return { sum: summed.sum, case: app.view.case };
  }

  /** What to change in the view so that the address holds only values, and what then finds the text again. */
  function withoutText(): [View, Entry["typed"]] {
    const { input } = app.view;
    const isLinked = input === linkedInput && !app.drafts.isOwnShown(app.problem.id);
    const values = input === undefined || isLinked ? input : valuesOf(app, input);
    if (input === undefined || values === input) return [{}, undefined];
    return [{ input: values, case: undefined }, typedOf(input)];
  }

  /** An entry cannot be written once it is left, so what its address still lacks waits in the tab's storage. */
  function keepLatest(): void {
    const { input } = app.view;
    const typed = isBehind && input ? typedOf(input) : undefined;
    const latest: Latest = isOpening ? {} : { at: app.player.error ? undefined : app.player.position, typed };
    remember(latestKey(), JSON.stringify(latest), "sessionStorage");
  }

  function write(asNewEntry: boolean): void {
    isBehind = false;
    // A damaged link stays in the address, for its owner to mend.
    if (isOpening || app.trouble?.code === "bad-link") return;
    const { error, position, playing } = app.player;
    const autoplay = playing ? app.view.autoplay : undefined;
    const [values, typed] = withoutText();
    const link = writeLink({ ...app.view, ...values, at: error ? undefined : position, autoplay });
    const [{ preferences, finding }, since] = [app, opened];
    writing = writing
      .then(async () => {
        const { fragment, omitted } = await link;
        if (since !== opened || location.hash !== knownHash) return;
        const isNew = asNewEntry && location.hash !== `#${fragment}`;
        const entry: Entry = { id: isNew ? newEntryId() : entryId, preferences, finding, typed };
        history[isNew ? "pushState" : "replaceState"](entry, "", `#${fragment}`);
        [knownHash, entryId] = [location.hash, entry.id];
        remember(latestKey(), "{}", "sessionStorage");
        onWritten(omitted);
      })
      // Safari throws past its limit, and allows it again later.
      .catch(() => {
        isBehind = true;
        rest();
      });
  }

  function rest(): void {
    timer ||= setTimeout(
      () => {
        timer = 0;
        if (isBehind) amend();
      },
      PAUSE_MS[app.player.playing ? "playing" : "paused"],
    );
  }

  function amend(): void {
    isBehind = true;
    if (timer || owesEntry) return;
    write(false);
    rest();
  }

  async function open(): Promise<void> {
    const [turn, entry] = [++opened, history.state as Entry | null];
    if (turn > 1) keepLatest();
    [isOpening, knownHash, entryId] = [true, location.hash, entry?.id ?? newEntryId()];
    const link = await readLink(knownHash);
    if (turn !== opened) return;
    [app.trouble, app.finding, linkedInput] = [link.error, entry?.finding, link.view.input];
    const latest: Latest = JSON.parse(recall(latestKey(), "sessionStorage") ?? "{}");
    const view = withInput(app, withPreferences(app, link.view, entry), latest.typed ?? entry?.typed);
    const start = view.chart !== undefined && view.autoplay === undefined ? "end" : "0";
    app.open({ ...view, at: latest.at ?? view.at ?? start }, "opened");
    isOpening = false;
  }

  app.onLeave = (visit) => {
    if (visit === "push" && isBehind && !owesEntry) write(false);
    owesEntry = visit !== "opened" && (owesEntry || visit === "push");
  };
  app.onSettled(() => {
    remember("problem", app.problem.id);
    if (!owesEntry) return amend();
    owesEntry = false;
    write(true);
  });
  app.player.addEventListener("stepchange", () => {
    if (!app.player.playing) return amend();
    // The frame that starts a step has the most to do already.
    isBehind = true;
    rest();
  });
  app.player.addEventListener("playchange", () => {
    if (app.player.playing) return;
    // A reader who pauses may reload or copy the address next.
    clearTimeout(timer);
    timer = 0;
    amend();
  });
  addEventListener("hashchange", open);
  addEventListener("pagehide", keepLatest);
  await open();
}
