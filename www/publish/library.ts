// An author's figures, kept in the browser, and the file that holds them.
import { batch, computed, signal } from "@preact/signals";
import { keepForGood, recall, remember } from "../lib/storage.ts";
import { STAGE, STORY } from "../player/attributes.ts";
import {
  attributesOf,
  differences,
  type Figure,
  hasStory,
  type Part,
  readFigure,
  withParts,
} from "./figure.ts";

const KEY = "figures";
const FORMAT = "stepstones-figures";
/** Typing changes a figure at every key, and its input may be megabytes long. */
const SAVE_DELAY_MS = 400;

export function writeFigures(figures: Figure[], indent?: number): string {
  const plain = figures.map((figure) => ({ ...figure, view: attributesOf(figure.view) }));
  return JSON.stringify({ format: FORMAT, version: 1, figures: plain }, undefined, indent);
}

/** The data of each figure, if `text` is a list that `writeFigures` wrote. */
export function storedFigures(text: string): unknown[] | undefined {
  try {
    const { format, figures } = JSON.parse(text.trim());
    return format === FORMAT && Array.isArray(figures) ? figures : undefined;
  } catch {
    return undefined;
  }
}

/** The same for two figures that differ only by their ids. */
const contentOf = (figure: Figure): string => JSON.stringify({ ...readFigure(figure), id: undefined });

/** The same for two figures that tell one story of one run. */
const storyOf = ({ view }: Figure): string => JSON.stringify([...STAGE, ...STORY].map((name) => view[name]));

/** The same without the code, which a link may leave out. */
export const wordsOf = (figure: Figure): string =>
  storyOf({ ...figure, view: { ...figure.view, listing: undefined } });

const byId = (all: Figure[]): Map<string, Figure> => new Map(all.map((figure) => [figure.id ?? "", figure]));
const read = () => byId((storedFigures(recall(KEY) ?? "") ?? []).flatMap((data) => readFigure(data) ?? []));

/** One with no figure is a deletion. Only its `parts` are laid over what other tabs have saved. */
interface Change {
  figure?: Figure;
  parts?: Set<Part>;
}

const stored = signal(read());
/** This tab's changes, until they are saved. */
const changes = signal(new Map<string, Change>());
/** False while storage refuses the list, which then lasts only as long as the page. */
export const isSaved = signal(true);
let [latestId, timer] = [0, 0];

export function get(id = ""): Figure | undefined {
  const [saved, change] = [stored.value.get(id), changes.value.get(id)];
  if (!change) return saved;
  return saved && change.figure && change.parts
    ? withParts(saved, change.figure, change.parts)
    : change.figure;
}

/** In the order in which they were made, which is how their ids sort. */
export const figures = computed(() =>
  [...new Set([...stored.value.keys(), ...changes.value.keys()])].sort().flatMap((id) => get(id) ?? []),
);

const byStory = computed(() => new Map(figures.value.map((entry) => [storyOf(entry), entry])));

/** Each figure's place among those of its approach. */
const places = computed(() => {
  const counts = new Map<string, number>();
  return new Map(
    figures.value.map(({ id, view }) => {
      const kind = JSON.stringify([view.problem, view.approach, view.versus, view.chart]);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return [id, counts.get(kind)];
    }),
  );
});

/** A number that keeps the files of two figures of one approach apart. The first needs none. */
export function suffixOf({ id }: Figure): number | undefined {
  const place = places.value.get(id);
  return place === 1 ? undefined : place;
}

/** The entry that a figure in a post was made from. One with no id is known by its story. */
export function entryOf(figure: Figure): Figure | undefined {
  return figure.id || !hasStory(figure.view) ? get(figure.id) : byStory.value.get(storyOf(figure));
}

export function newId(): string {
  latestId = Math.max(Date.now(), latestId + 1);
  return `${latestId}-${Math.random().toString(36).slice(2, 6)}`;
}

function record(made: Iterable<[string, Change]>): void {
  changes.value = new Map([...changes.value, ...made]);
  clearTimeout(timer);
  timer = setTimeout(flush, SAVE_DELAY_MS);
}

export function put(figure: Figure): void {
  const { id = "" } = figure;
  const [before, earlier] = [get(id), changes.value.get(id)?.parts ?? []];
  const parts = before && differences(before, figure);
  if (parts?.length !== 0) record([[id, { figure, parts: parts && new Set([...earlier, ...parts]) }]]);
}

export function remove({ id = "" }: Figure): void {
  record([[id, {}]]);
}

/** Adds a copy of `figure`, and gives it. */
export function add(figure: Figure): Figure {
  const copy = { ...figure, id: newId() };
  put(copy);
  return copy;
}

/** Gives each figure's entry, and adds those that have none. In a post, a figure may be older than its entry. */
export function join(all: Figure[], isPost: boolean): Figure[] {
  const twins = new Map(figures.value.map((entry) => [contentOf(entry), entry]));
  const [added, firsts] = [new Map<string, Change>(), new Map<string | undefined, Figure>()];
  const entries = all.map((pasted) => {
    const [first = pasted, nameless] = [firsts.get(pasted.id), { ...pasted, id: undefined }];
    firsts.set(pasted.id, first);
    // A post may hold one figure twice, with other words. The later one goes by those, unless only its id is known.
    const isRetold = wordsOf(first) !== wordsOf(pasted) && (!get(pasted.id) || entryOf(nameless));
    const figure = isRetold ? nameless : pasted;
    const [content, namesake] = [contentOf(figure), added.get(figure.id ?? "")?.figure ?? get(figure.id)];
    const freeId = namesake ? undefined : figure.id;
    const entry = !freeId && ((isPost && (namesake ?? entryOf(figure))) || twins.get(content));
    if (entry) return entry;
    const fresh = { ...figure, id: freeId ?? newId() };
    added.set(fresh.id, { figure: fresh });
    twins.set(content, fresh);
    return fresh;
  });
  record(added);
  return entries;
}

/** Takes up what other tabs have saved, and saves this one's changes. */
export function flush(): void {
  clearTimeout(timer);
  batch(() => {
    stored.value = read();
    if (changes.value.size === 0) return;
    isSaved.value = remember(KEY, writeFigures(figures.value));
    if (isSaved.value) [stored.value, changes.value] = [byId(figures.value), new Map()];
    keepForGood();
  });
}

addEventListener("storage", ({ key }) => (key === null || key.endsWith(KEY)) && flush());
// A phone may end a hidden page without warning, and a page that was frozen has missed what others saved.
for (const type of ["visibilitychange", "pagehide", "pageshow"]) addEventListener(type, flush);
