// Keeps the address and the view in step, both ways.
import { isOmittedInput, OMITTED, readLink, type View, writeLink } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import { refusal, text } from "../lib/words.ts";
import type { App, Lesson, Preferences } from "./app.ts";

/** The least time between two rewrites. Older Safari allows 100 in 30 s, new entries included. */
const PAUSE_MS = { playing: 1000, paused: 400 };

const NOT_IN_LINK = text(
  `${OMITTED.en} This is the official example.`,
  `${OMITTED.ko} 대신 공식 예제를 보여 드립니다.`,
);

/** What a history entry holds beside its address. It outlasts a reload, and does not travel with a link. */
interface Entry {
  preferences: Preferences;
  finding?: Lesson;
}

function entryOf(app: App): Entry {
  return { preferences: app.preferences, finding: app.finding };
}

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
function withInput(app: App, view: View): View {
  const problem = view.problem ?? recall("problem") ?? app.problem.id;
  if (view.omitted === undefined) {
    const isBare = [view.problem, view.input, view.recipe, view.trap].every((value) => value === undefined);
    return { ...(isBare && app.drafts.get(problem)), ...view, problem };
  }
  const whole = { ...view, problem, omitted: undefined, sum: undefined };
  const known = [app.drafts.own(problem), app.drafts.get(problem)];
  const draft = known.find((draft) => isOmittedInput(view, draft?.input));
  if (draft) return { ...whole, input: draft.input };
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

  function write(asNewEntry: boolean): void {
    isBehind = false;
    // A damaged link stays in the address, for its owner to mend.
    if (isOpening || app.trouble?.code === "bad-link") return;
    const { error, position, playing } = app.player;
    const autoplay = playing ? app.view.autoplay : undefined;
    const link = writeLink({ ...app.view, at: error ? undefined : position, autoplay });
    const [entry, since] = [entryOf(app), opened];
    writing = writing
      .then(async () => {
        const { fragment, omitted } = await link;
        if (since !== opened || location.hash !== knownHash) return;
        const isNew = asNewEntry && location.hash !== `#${fragment}`;
        history[isNew ? "pushState" : "replaceState"](entry, "", `#${fragment}`);
        knownHash = location.hash;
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
    isOpening = true;
    knownHash = location.hash;
    const link = await readLink(knownHash);
    if (turn !== opened) return;
    [app.trouble, app.finding] = [link.error, entry?.finding];
    const view = withInput(app, withPreferences(app, link.view, entry));
    const start = view.chart !== undefined && view.autoplay === undefined ? "end" : "0";
    app.open({ ...view, at: view.at ?? start }, "opened");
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
  await open();
}
