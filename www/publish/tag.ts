// What a post carries only so that its figure can be opened again: `id:…,pace:step,from:2`. Readers never see it work.
import type { View } from "../lib/link.ts";
import { ATTRIBUTES, STAGE, STORY } from "../player/attributes.ts";
import { type Figure, figureOf, readFigure } from "./figure.ts";

const SETTINGS = ATTRIBUTES.filter((name) => ![...STAGE, ...STORY].some((other) => other === name));
/** Stands for an attribute that the form sets and the figure does not. */
const UNSET = "-";

/** All of `figure` that a form with the attributes `carried` lacks. */
export function tagOf({ id, width, pace, isWhole, panels, view }: Figure, carried: View): string | undefined {
  const usual = figureOf({});
  const pairs = [
    ["id", id],
    ["width", width === usual.width ? undefined : width],
    ["pace", pace === usual.pace ? undefined : pace],
    ["whole", isWhole ? "" : undefined],
    ["panels", panels?.join("_")],
    ...SETTINGS.map((name) => [name, view[name] === carried[name] ? undefined : (view[name] ?? UNSET)]),
  ];
  const set = pairs.filter(([, value]) => value !== undefined);
  return set.map((pair) => pair.join(":")).join() || undefined;
}

export function withTag(figure: Figure, tag: string | null | undefined): Figure | undefined {
  const pairs: Partial<Record<string, string>> = Object.fromEntries(
    (tag ?? "").split(",").map((pair) => pair.split(":")),
  );
  const { id, width = figure.width, pace, whole, panels } = pairs;
  const view = { ...figure.view };
  // A player shows an author's code even without `code`.
  if (view.listing) view.code ??= "";
  for (const name of SETTINGS)
    if (name in pairs) view[name] = pairs[name] === UNSET ? undefined : pairs[name];
  return readFigure({ id, view, width, pace, isWhole: whole !== undefined, panels: panels?.split("_") });
}
