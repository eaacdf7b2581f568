// The figure that Share is open on, and what follows from it alone. Only edits.ts changes it.
import { computed, signal } from "@preact/signals";
import { hasPractice, type Stage, type Style } from "#engine";
import { isDark, lang } from "#store";
import { langOf } from "../lib/words.ts";
import type { Figure } from "./figure.ts";
import { steady } from "./signals.ts";

const SHEET_PANELS = 6;
/** A trace's sheet spends two on its start and its result. */
const TRACE_PANELS = 8;

interface Held {
  figure: Figure;
  /** The figure's run, told its story. The dialog seeks it freely, so its own step means nothing. */
  stage: Stage;
  /** Counts the figures that were opened, for the fields that hold more than the figure does. */
  opening: number;
}

/** Set before the dialog shows, and its stage is freed once the dialog has gone. */
export const held = signal<Held | undefined>(undefined);

export const folds = {
  guide: signal(false),
  forms: signal(false),
  settings: signal(false),
  author: signal(false),
  shelf: signal(false),
};
export const isWriting = folds.author;

/** The step that the author has gone to in order to write on it. */
export const writingStep = signal<number | undefined>(undefined);
isWriting.subscribe(() => {
  writingStep.value = undefined;
});

function part<Name extends keyof Held>(name: Name): Held[Name] {
  if (!held.value) throw new Error("Share holds no figure");
  return held.value[name];
}

export const figure = computed(() => part("figure"));
/** Read it afresh each time: one that is kept may have been freed. */
export const stage = computed(() => part("stage"));
export const opening = computed(() => part("opening"));

export const view = computed(() => figure.value.view);
export const width = computed(() => figure.value.width);
export const pace = computed(() => figure.value.pace);
export const trace = computed(() => figure.value.trace);
export const steps = computed(() => stage.value.steps);

export const isTrace = computed(() => trace.value !== undefined);
export const isChart = computed(() => view.value.chart !== undefined);
/** Whether it shows our approaches at work, alone or in a race. */
export const isOurs = computed(() => !isChart.value && !isTrace.value);
/** Whether it can put practice questions to its readers. */
export const canAsk = computed(
  () => isOurs.value && !view.value.versus && hasPractice(view.value.problem ?? ""),
);

/** The stage is told its story in place, so whatever draws the story reads the stage from here. */
export const told = steady(() => {
  const { heading, notes, listing } = view.value;
  return { stage: stage.value, heading, notes, listing };
});

/** The post's language need not be the page's. */
export const postLang = computed(() => langOf(view.value.lang));

/** An image cannot follow its reader's theme. */
export const style = steady((): Style => {
  const { code, captions, theme } = view.value;
  return {
    width: width.value,
    theme: theme === "dark" || (theme !== "light" && isDark.value) ? "dark" : "light",
    lang: postLang.value,
    captions: captions !== "off",
    code,
  };
});

export const first = computed(() => stage.value.stepAt("from", view.value.from || "0"));
export const last = computed(() => Math.max(first.value, stage.value.stepAt("to", view.value.to || "end")));
export const hasRange = computed(() => first.value > 0 || last.value < steps.value);

export const inRange = (step: number): number => Math.min(Math.max(step, first.value), last.value);

/** The step at which a live form opens. */
export const step = computed(() =>
  inRange(stage.value.stepAt("at", view.value.at || (isChart.value ? "end" : "0"))),
);
/** The step in the preview, and so in a still. */
export const shownStep = computed(() => inRange(writingStep.value ?? step.value));

/** A clip is short enough to need no skimming. */
export const clipPace = computed(() => (pace.value === "skim" ? "round" : pace.value));

/** Finding the clip times many films, so it follows only the things that set their length. */
const timing = steady(() => ({
  stage: stage.value,
  pace: clipPace.value,
  lang: postLang.value,
  captions: style.value.captions,
  notes: view.value.notes,
}));

/** The rounds around the step that play in about 20 s. */
export const clip = computed((): [number, number] => {
  const [first = 0, last = 0] = timing.value.stage.clip(style.peek(), timing.value.pace, step.value);
  return [first, last];
});

/** Only a GIF has a range that the author did not choose. */
export const isClipped = computed(() => !hasRange.value && !figure.value.isWhole);
export const filmRange = steady((): [number, number] =>
  isClipped.value ? clip.value : [first.value, last.value],
);

export const panels = steady((): number[] => {
  const chosen = figure.value.panels?.map((position) => stage.value.stepAt("at", position)) ?? [];
  const kept = [...new Set(chosen)].filter((step) => step === inRange(step));
  const count = isTrace.value ? TRACE_PANELS : SHEET_PANELS;
  return kept.length > 0 ? kept : [...stage.value.keySteps(first.value, last.value, count)];
});

/** The stage, set to speak a language: by default, the page's. */
export function speaking(language = lang.value): Stage {
  told.value.stage.resize(width.value, undefined, language);
  return told.value.stage;
}
