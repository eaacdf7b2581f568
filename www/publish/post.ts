// The figure as a post holds it: a player's attributes, a link, or a file.
import { computed } from "@preact/signals";
import { type View, writeLink } from "../lib/link.ts";
import { packUpTo } from "../trace/packing.ts";
import { canLink, isStill, site } from "./destination.ts";
import { attributesOf, type Figure } from "./figure.ts";
import { suffixOf } from "./library.ts";
import { element } from "./markup.ts";
import {
  canAsk,
  figure,
  first,
  isChart,
  isOurs,
  isTrace,
  last,
  postLang,
  shownStep,
  speaking,
  stage,
  step,
  trace,
  view,
} from "./state.ts";
import { tagOf } from "./tag.ts";

/** The player's attributes in a post. */
export const embedded = computed((): View => {
  const { problem, code, listing, editable, quiz } = view.value;
  return {
    ...view.value,
    problem: isTrace.value ? undefined : problem,
    trap: undefined,
    at: step.value === first.value && !isChart.value ? undefined : stage.value.position(step.value),
    listing: code === undefined ? undefined : listing,
    editable: isOurs.value ? editable : undefined,
    quiz: canAsk.value ? quiz : undefined,
  };
});

/** The view in the playground, at a step. */
export function linked(at: number): View {
  const ofPost = { autoplay: undefined, loop: undefined, editable: undefined, captions: undefined };
  return { ...embedded.value, ...ofPost, trap: view.value.trap, at: stage.value.position(at) };
}

/** The figure that a post gives back, with the step that a still shows. */
export const published = computed((): Figure => {
  const isMoved = isStill.value && shownStep.value !== step.value;
  const at = isMoved ? stage.value.position(shownStep.value) : embedded.value.at;
  return { ...figure.value, unfit: undefined, view: { ...embedded.value, at } };
});

export interface Link {
  /** Empty if there can be none. */
  href: string;
  leftOut: string[];
}

export async function linkTo(page: "" | "embed.html", shown: View): Promise<Link> {
  if (!canLink.value) return { href: "", leftOut: [] };
  // A trap brings its own input, to which its answers belong.
  const [address, input] = [site.value + page, shown.trap ? undefined : shown.input];
  const { fragment, omitted, leftOut } = await writeLink({
    ...shown,
    input,
    figure: tagOf(published.value, shown),
  });
  return { href: omitted ? "" : `${address}#${fragment}`, leftOut };
}

/** A trace without the steps after the range, which is all that a post needs of it. */
export const excerpt = computed(() => (trace.value ? packUpTo(trace.value, last.value) : undefined));

export async function playerMarkup(): Promise<string> {
  const attributes = attributesOf(embedded.value);
  if (excerpt.value) return element("stepstones-trace", { ...attributes, trace: await excerpt.value });
  return element("stepstones-player", { ...attributes, "data-figure": tagOf(published.value, attributes) });
}

/** The script that plays the figure. */
export const scriptName = computed(() =>
  isTrace.value || embedded.value.quiz !== undefined ? "stepstones-learn.js" : "stepstones.js",
);

/** The author's heading, or else the problem and its approaches, in the post's language. */
export const title = computed(() => {
  const stage = speaking(postLang.value);
  return stage.heading() ?? stage.title();
});

/** The name of its files, without their ending. */
export const fileStem = computed(() => {
  const { problem, approach, versus } = view.value;
  const kind = isTrace.value ? "trace" : isChart.value ? "chart" : approach;
  const parts = [problem, kind, versus && `vs-${versus}`, suffixOf(figure.value)];
  return parts.filter(Boolean).join("-").toLowerCase().replace(/\s/g, "");
});
