// An author's figures, kept in the browser, and the file that holds them.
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
import { Watched } from "./watched.ts";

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

/** The figures in order, each one's place among those of its approach, and each by its story. */
interface Listed {
  figures: Figure[];
  places: Map<string | undefined, number>;
  stories?: Map<string, Figure>;
}

class Library extends Watched {
  /** False while storage refuses the list, which then lasts only as long as the page. */
  isSaved = true;
  #stored = new Map<string, Figure>();
  /** This tab's changes until they are saved. Only the changed parts are laid over what other tabs have saved. */
  #changes = new Map<string, { figure?: Figure; parts?: Set<Part> }>();
  #listed?: Listed;
  #latestId = 0;
  #timer = 0;

  constructor() {
    super();
    this.#read();
    addEventListener("storage", ({ key }) => (key === null || key.endsWith(KEY)) && this.flush());
    // A phone may end a hidden page without warning, and a page that was frozen has missed what others saved.
    for (const type of ["visibilitychange", "pagehide", "pageshow"])
      addEventListener(type, () => this.flush());
  }

  /** In the order in which they were made, which is how their ids sort. */
  get figures(): Figure[] {
    return this.#list().figures;
  }

  get(id = ""): Figure | undefined {
    const [stored, change] = [this.#stored.get(id), this.#changes.get(id)];
    if (!change) return stored;
    return stored && change.figure && change.parts
      ? withParts(stored, change.figure, change.parts)
      : change.figure;
  }

  /** The entry that a figure in a post was made from. One with no id is known by its story. */
  entryOf(figure: Figure): Figure | undefined {
    if (figure.id || !hasStory(figure.view)) return this.get(figure.id);
    const list = this.#list();
    list.stories ??= new Map(list.figures.map((entry) => [storyOf(entry), entry]));
    return list.stories.get(storyOf(figure));
  }

  newId(): string {
    this.#latestId = Math.max(Date.now(), this.#latestId + 1);
    return `${this.#latestId}-${Math.random().toString(36).slice(2, 6)}`;
  }

  put(figure: Figure): void {
    const { id = "" } = figure;
    const [before, earlier] = [this.get(id), this.#changes.get(id)?.parts ?? []];
    const parts = before && differences(before, figure);
    if (parts?.length === 0) return;
    this.#changes.set(id, { figure, parts: parts && new Set([...earlier, ...parts]) });
    this.#changed();
  }

  remove({ id = "" }: Figure): void {
    this.#changes.set(id, {});
    this.#changed();
  }

  /** Adds a copy of `figure`, and gives it. */
  add(figure: Figure): Figure {
    const copy = { ...figure, id: this.newId() };
    this.put(copy);
    return copy;
  }

  /** Gives each figure's entry, and adds those that have none. In a post, a figure may be older than its entry. */
  join(figures: Figure[], isPost: boolean): Figure[] {
    const twins = new Map(this.figures.map((entry) => [contentOf(entry), entry]));
    const [kept, firsts] = [new Set(this.figures.map(({ id }) => id)), new Map<string | undefined, Figure>()];
    const entries = figures.map((pasted) => {
      const [first = pasted, nameless] = [firsts.get(pasted.id), { ...pasted, id: undefined }];
      firsts.set(pasted.id, first);
      // A post may hold one figure twice, with other words. The later one goes by those, unless only its id is known.
      const isRetold = wordsOf(first) !== wordsOf(pasted) && (!kept.has(pasted.id) || this.entryOf(nameless));
      const figure = isRetold ? nameless : pasted;
      const content = contentOf(figure);
      const freeId = this.get(figure.id) ? undefined : figure.id;
      const entry = !freeId && ((isPost && this.entryOf(figure)) || twins.get(content));
      if (entry) return entry;
      const fresh = { ...figure, id: freeId ?? this.newId() };
      this.#changes.set(fresh.id, { figure: fresh });
      twins.set(content, fresh);
      return fresh;
    });
    this.#changed();
    return entries;
  }

  /** A number that keeps the files of two figures of one approach apart. The first needs none. */
  suffixOf({ id }: Figure): number | undefined {
    const place = this.#list().places.get(id) ?? 1;
    return place > 1 ? place : undefined;
  }

  /** Takes up what other tabs have saved, and saves this one's changes. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#read();
    if (this.#changes.size > 0) {
      const { figures } = this;
      this.isSaved = remember(KEY, writeFigures(figures));
      if (this.isSaved)
        [this.#stored, this.#changes] = [new Map(figures.map((it) => [it.id ?? "", it])), new Map()];
      keepForGood();
    }
    this.notify();
  }

  #list(): Listed {
    if (this.#listed) return this.#listed;
    const ids = [...new Set([...this.#stored.keys(), ...this.#changes.keys()])].sort();
    const figures = ids.flatMap((id) => this.get(id) ?? []);
    const [counts, places] = [new Map<string, number>(), new Map<string | undefined, number>()];
    for (const { id, view } of figures) {
      const kind = JSON.stringify([view.problem, view.approach, view.versus, view.chart]);
      const place = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, place);
      places.set(id, place);
    }
    this.#listed = { figures, places };
    return this.#listed;
  }

  #changed(): void {
    this.#listed = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), SAVE_DELAY_MS);
    this.notify();
  }

  #read(): void {
    const figures = (storedFigures(recall(KEY) ?? "") ?? []).flatMap((data) => readFigure(data) ?? []);
    [this.#stored, this.#listed] = [new Map(figures.map((figure) => [figure.id ?? "", figure])), undefined];
  }
}

export const library: Library = new Library();
