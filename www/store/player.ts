// The page's one player. Its attributes derive from the view, and what it makes of them comes back as signals.
import { computed, signal } from "@preact/signals";
import type { Source, Summary } from "#engine";
import { applyView, type View } from "../lib/link.ts";
import type { Refusal } from "../lib/words.ts";
import { STAGE } from "../player/attributes.ts";
import { change, choose, showInput } from "./actions.ts";
import { isChart, lang, place, type Showing, showing, theme, view } from "./view.ts";

/** Generated inputs up to this size may be short enough to show as text. */
const LARGEST_SHOWN_RECIPE = 2000;

/** An input as the engine read it. These are plain values, since the player frees its source at any change. */
interface Reading {
  summary: Summary;
  /** What a link may hold of a text. Whatever the learner pasted around its values stays in this browser. */
  values?: string;
  /** A small generated input, written out. */
  generated?: string;
}

export interface Drawn extends Showing {
  error?: Refusal;
  /** Under an error, the last good picture stays. */
  hasPicture: boolean;
  /** A run may stop at its budget of steps, or for want of memory. */
  reachesAnswer: boolean;
  reading?: Reading;
  notes: string[];
}

export const player = Object.assign(document.createElement("stepstones-player"), { className: "calm" });

/** What the player has drawn, or refused. It follows `showing` by a moment. */
export const drawn = signal<Drawn | undefined>(undefined);
export const position = signal("0");
export const isPlaying = signal(false);

/** The view to share. The checker hides the run, so its link holds none. */
export const sharedView = computed((): View => {
  const { view: named, problem, lang, theme } = view.value;
  return place.value === "check"
    ? { view: named, problem, lang, theme }
    : { ...view.value, at: position.value };
});

const squeezed = (text: string): string => text.replace(/\s+/g, "");
const readings = new WeakMap<Source, Reading>();

function valuesOf(source: Source, input: string): string {
  const [line, bare] = [source.line(), squeezed(input)];
  return bare === squeezed(line) || bare === squeezed(source.text()) ? input : line;
}

function readingOf(source: Source, { input, recipe }: View): Reading {
  const isSmall = input === undefined && Number(recipe?.split(":")[1]) <= LARGEST_SHOWN_RECIPE;
  const reading = readings.get(source) ?? {
    summary: source.summary(),
    values: input && valuesOf(source, input),
    generated: isSmall ? source.text() : undefined,
  };
  readings.set(source, reading);
  return reading;
}

async function draw(shown: Showing): Promise<void> {
  const attributes = {
    ...shown.view,
    // The view keeps its rival for the way back from the chart, which has none.
    versus: isChart.value ? undefined : shown.view.versus,
    lang: lang.value,
    theme: theme.value,
    editable: undefined,
    quiz: place.value === "learn" ? "" : undefined,
  };
  const isAnotherRun = STAGE.some((name) => (attributes[name] ?? null) !== player.getAttribute(name));
  if (isAnotherRun || place.value === "check") player.pause();
  applyView(player, { ...attributes, at: shown.at ?? (isAnotherRun ? undefined : player.position) });
  await player.ready;
  if (shown !== showing.value) return;
  const { error, internals } = player;
  const source = error ? undefined : internals.source;
  position.value = player.position;
  drawn.value = {
    ...shown,
    error: error ?? undefined,
    hasPicture: internals.stage !== undefined,
    reachesAnswer: player.answer !== undefined,
    reading: source && readingOf(source, shown.view),
    notes: source?.notes(lang.value).split("\n").filter(Boolean) ?? [],
  };
}

/** Call it once the first view is open. */
export function connectPlayer(): void {
  showing.subscribe((shown) => void draw(shown));
  player.addEventListener("stepchange", () => {
    position.value = player.position;
  });
  player.addEventListener("playchange", () => {
    isPlaying.value = player.playing;
  });
  player.addEventListener("settingchange", (event) => {
    const { name, value } = (event as CustomEvent<{ name: string; value: string }>).detail;
    if (name === "code") choose(name, value);
    else if (name === "recipe") showInput({ recipe: value }, "push", { at: "0" });
    else change({ [name]: value }, "replace");
  });
}

/** On a phone the picture may be far above what was just pressed. The focus follows the eye, or a control that went. */
export function showPicture(takesFocus = false): void {
  // The page is drawn by the next frame.
  requestAnimationFrame(() => {
    const banner = document.querySelector<HTMLElement>(".banner");
    const { top } = (banner ?? player).getBoundingClientRect();
    const isFar = top < 0 || top > innerHeight / 2;
    if (isFar) scrollBy(0, top - 6);
    if (isFar || takesFocus)
      (banner ?? player.shadowRoot?.querySelector("canvas"))?.focus({ preventScroll: true });
  });
}
