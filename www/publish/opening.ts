// What the dialog opens on, and what it leaves behind when it closes.
import { drawn, place, player, problem, type Subject, sharedView } from "#store";
import { loadLearn } from "../lib/learn.ts";
import { STAGE } from "../player/attributes.ts";
import { measureLink, recallDestination } from "./destination.ts";
import { hold, open, set, setStep } from "./edits.ts";
import { attributesOf, differences, type Figure, hasStory } from "./figure.ts";
import { takeIn } from "./intake.ts";
import * as library from "./library.ts";
import { figure, folds, isTrace, steps, view } from "./state.ts";
import { shelfReport, status } from "./status.ts";
import { withTag } from "./tag.ts";
import { newFigure } from "./usual.ts";

/** A run of more steps than this would never end at any speed but the top one. */
const LONG_RUN = 10_000;

/** The figures that were being written when the dialog closed, by the trace or the view that it was opened on. */
const unfinished = new Map<string, Figure>();

/** Throws what the page's player did, if that shows an error. */
function holdSubject({ trace, pasted }: Subject): void {
  const [shown, { id, defaultApproach }] = [sharedView.value, problem.value];
  if (trace) {
    // A trace has its own language, whichever is asked for.
    hold({ ...newFigure({ problem: trace.problem, code: "" }), trace: trace.trace });
    setStep(trace.step);
  } else if (pasted) {
    // The example stands in until the paste has been read, whatever state the playground is in.
    hold(newFigure({ problem: id, approach: defaultApproach }));
  } else {
    if (drawn.value?.error) throw drawn.value.error;
    hold(newFigure({ ...attributesOf(shown), problem: id, trap: shown.trap }));
    if (shown.speed === "max" && steps.value <= LONG_RUN) set({ speed: undefined });
  }
}

/** The figure whose link the page shows: its entry, or else all that the link's tag says of it. */
function linkedFigure(): Figure | undefined {
  const tag = sharedView.value.figure;
  const linked = isTrace.value ? undefined : withTag(figure.value, tag);
  if (!linked) return undefined;
  const tagged = tag ? { ...linked, id: hasStory(linked.view) ? linked.id : undefined } : undefined;
  return library.entryOf(linked) ?? tagged;
}

/** Runs a change that a damaged tag or entry may refuse. The figure on show is sound, and stays. */
function ifSound(act: () => void): void {
  try {
    act();
  } catch {}
}

/** A kept figure is saved as it changes, and takes up what another tab has saved of it. */
function followLibrary(): (() => void)[] {
  const save = (changed: Figure) => changed.id && library.put(changed);
  function takeUp(): void {
    const entry = library.get(figure.value.id);
    if (entry && differences(entry, figure.value).length > 0) ifSound(() => hold(entry));
  }
  function warn(isSaved: boolean): void {
    if (!isSaved) folds.shelf.value = true;
  }
  return [figure.subscribe(save), library.figures.subscribe(takeUp), library.isSaved.subscribe(warn)];
}

/**
 * Holds the subject's figure until `closed` aborts, or goes on with the one that was being written on it.
 * Gives the figure as the page has it, or nothing from the checker, which shows no run.
 */
export async function openOn(subject: Subject, closed: AbortSignal): Promise<Figure | undefined> {
  player.pause();
  recallDestination();
  status.value = shelfReport.value = undefined;
  for (const fold of Object.values(folds)) fold.value = false;
  if (place.value === "check" && !subject.trace) return undefined;
  await (subject.trace ? loadLearn() : player.ready);
  closed.throwIfAborted();
  holdSubject(subject);
  const [blank, key] = [
    figure.value,
    subject.trace?.trace ?? JSON.stringify({ ...sharedView.value, at: "" }),
  ];
  const left = unfinished.get(key);
  const resumed = left ? (library.get(left.id) ?? left) : linkedFigure();
  if (resumed && !subject.pasted) ifSound(() => open(resumed));
  // An author who comes back must see at once that their words are not lost.
  const isThisRun = (kept: Figure) => STAGE.every((name) => kept.view[name] === view.value[name]);
  folds.shelf.value = library.figures.value.some(isThisRun);

  const stops = followLibrary();
  closed.addEventListener("abort", () => {
    for (const stop of stops) stop();
    if (figure.value.id || figure.value.unfit || hasStory(view.value)) unfinished.set(key, figure.value);
    else unfinished.delete(key);
    // The components that read the figure go after their dialog does.
    queueMicrotask(() => {
      hold(undefined);
      library.flush();
    });
  });
  await (subject.pasted ? takeIn(subject.pasted) : measureLink());
  return blank;
}
