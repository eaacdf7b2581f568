// A figure: all that an author has decided about one picture in a post.
import { guessLanguage, languages, type Pace, Source, Stage } from "#engine";
import type { View } from "../lib/link.ts";
import { ATTRIBUTES, type Attribute, isOn, STORY, SWITCHES } from "../player/attributes.ts";
import { unpack } from "../trace/packing.ts";

export const WIDTHS = [480, 720, 1080] as const;
export const PACES: readonly Pace[] = ["round", "step", "skim"];

export interface Figure {
  /** Its name in the author's list, if it is there. */
  id?: string;
  /** The player's attributes. Every form is made from these. */
  view: View;
  width: number;
  pace: Pace;
  /** Whether a GIF with no range shows the whole run, rather than about 20 s of it. */
  isWhole: boolean;
  /** The positions on a sheet, if the author chose them. */
  panels?: string[];
  /** Texts that are past their limit, by their field. They wait here until the author shortens them. */
  unfit?: Record<string, string>;
  /** A learner's recorded trace, which plays in place of one of our runs. */
  trace?: string;
}

const OWN_PARTS = ["width", "pace", "isWhole", "panels", "unfit"] as const;
/** What one change to a figure may touch. */
export type Part = Attribute | (typeof OWN_PARTS)[number];

export function differences(one: Figure, other: Figure): Part[] {
  return [
    ...ATTRIBUTES.filter((name) => one.view[name] !== other.view[name]),
    ...OWN_PARTS.filter((name) => JSON.stringify(one[name]) !== JSON.stringify(other[name])),
  ];
}

/** `figure` with some parts taken from `other`. */
export function withParts(figure: Figure, other: Figure, parts: Set<Part>): Figure {
  const pick = <Name extends Part>(from: Partial<Record<Name, unknown>>, names: readonly Name[]) =>
    Object.fromEntries(names.filter((name) => parts.has(name)).map((name) => [name, from[name]]));
  return { ...figure, ...pick(other, OWN_PARTS), view: { ...figure.view, ...pick(other.view, ATTRIBUTES) } };
}

/** The size that is nearest to `width`. */
function nearestWidth(width: number): number {
  return WIDTHS.reduce((best, size) => (Math.abs(size - width) < Math.abs(best - width) ? size : best), 720);
}

export function figureOf(view: View, width = 720): Figure {
  return { view, width: nearestWidth(width), pace: "round", isWhole: false };
}

/** A figure from stored data, or nothing if the data is not one. */
export function readFigure(data: unknown): Figure | undefined {
  const { id, view, width, pace, isWhole, panels, unfit } = Object(data) as Record<string, unknown>;
  const isText = (value: unknown): value is string => typeof value === "string";
  const attributes = attributesOf(Object(view));
  if (!attributes.problem || !Object.values(attributes).every(isText)) return undefined;
  return {
    ...figureOf(attributes, Number(width)),
    id: isText(id) ? id : undefined,
    pace: PACES.find((known) => known === pace) ?? "round",
    isWhole: isWhole === true,
    panels: Array.isArray(panels) && panels.length > 0 && panels.every(isText) ? panels : undefined,
    unfit: unfit && Object.values(unfit).every(isText) ? { ...unfit } : undefined,
  };
}

/** The attributes that `view` sets, in their usual order, and none of its other keys. */
export function attributesOf(view: View): View {
  return Object.fromEntries(
    ATTRIBUTES.flatMap((name) => (view[name] === undefined ? [] : [[name, view[name]]])),
  );
}

export function hasStory(view: View): boolean {
  return STORY.some((name) => view[name]?.trim());
}

/** Records a view's run. Also gives the view with only the chosen case's values as its input. */
function openRun(view: View): { stage: Stage; view: View } {
  const { problem = "", approach = "", versus, chart, input, recipe } = view;
  const source = new Source(problem, input, recipe, Number(view.case) || undefined);
  try {
    const stage = new Stage(source, approach, versus ?? "", chart);
    const nothing = { approach: undefined, versus: undefined, input: undefined, recipe: undefined };
    const run =
      chart === undefined
        ? {
            approach: view.approach,
            versus: versus || undefined,
            ...(input ? { input: source.line() } : { recipe }),
          }
        : {};
    return { stage, view: { ...view, ...nothing, ...run, case: undefined } };
  } finally {
    source.free();
  }
}

/** Tells `stage` the view's story, and writes the view's settings in one way. Throws what a player would. */
function settle(stage: Stage, view: View): View {
  const settled = { ...view, theme: view.theme?.trim().toLowerCase() };
  for (const name of ["at", "from", "to"] as const) stage.stepAt(name, view[name] || "0");
  stage.tell(view.heading ?? "", view.notes ?? "", view.listing ?? "");
  for (const name of SWITCHES) settled[name] = isOn(view[name] ?? null) ? "" : undefined;
  if (view.code !== undefined) {
    const language = view.code.trim() || guessLanguage(view.listing ?? "") || languages()[0]?.id;
    settled.code = stage.code(language ?? "")[0]?.language;
  }
  return settled;
}

/** A figure in its settled form, with a stage that the caller must free. Throws what a player would. */
export function staged(figure: Figure): { stage: Stage; figure: Figure } {
  const { stage, view } = figure.trace
    ? { stage: Stage.ofTrace(unpack(figure.trace)), view: figure.view }
    : openRun(figure.view);
  try {
    for (const position of figure.panels ?? []) stage.stepAt("at", position);
    return { stage, figure: { ...figure, view: settle(stage, view) } };
  } catch (thrown) {
    stage.free();
    throw thrown;
  }
}
