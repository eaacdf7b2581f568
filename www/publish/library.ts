// An author's figures, kept in the browser, and the file that holds them.
import { recall, remember } from "../lib/storage.ts";
import { attributesOf, type Figure, readFigure } from "./figure.ts";
import { Watched } from "./watched.ts";

const KEY = "figures";
const FORMAT = "stepstones-figures";
/** Typing changes a figure at every key, and its input may be megabytes long. */
const SAVE_DELAY_MS = 400;

export function writeFigures(figures: Figure[], indent?: number): string {
  const plain = figures.map((figure) => ({ ...figure, view: attributesOf(figure.view) }));
  return JSON.stringify({ format: FORMAT, version: 1, figures: plain }, undefined, indent);
}

/** Nothing, unless `text` is a list that `writeFigures` wrote. */
export function readFigures(text: string): Figure[] | undefined {
  try {
    const { format, figures } = JSON.parse(text.trim());
    return format === FORMAT ? (figures as unknown[]).flatMap((data) => readFigure(data) ?? []) : undefined;
  } catch {
    return undefined;
  }
}

class Library extends Watched {
  /** False while storage refuses the list, which then lasts only as long as the page. */
  isSaved = true;
  #stored: Figure[] = [];
  /** This tab's changes, by id, until they are saved. They are laid over whatever other tabs have saved. */
  #changes = new Map<string, Figure | undefined>();
  #timer = 0;

  constructor() {
    super();
    this.#read();
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.endsWith(KEY)) return;
      this.#read();
      this.notify();
    });
    // A phone may end a hidden page without warning.
    addEventListener("visibilitychange", () => this.flush());
    addEventListener("pagehide", () => this.flush());
  }

  /** In the order in which they were made, which is how their ids sort. */
  get figures(): Figure[] {
    const stored = this.#stored.filter(({ id = "" }) => !this.#changes.has(id));
    const changed = [...this.#changes.values()].filter((figure) => figure !== undefined);
    return [...stored, ...changed].sort((one, other) => ((one.id ?? "") < (other.id ?? "") ? -1 : 1));
  }

  newId(): string {
    const latest = Math.max(0, ...this.figures.map(({ id = "" }) => Number.parseInt(id, 10) || 0));
    return `${Math.max(Date.now(), latest + 1)}-${Math.random().toString(36).slice(2, 6)}`;
  }

  put(figure: Figure): void {
    this.#change(figure.id ?? "", figure);
  }

  remove(figure: Figure): void {
    this.#change(figure.id ?? "", undefined);
  }

  /** Adds a copy of `figure`, and gives it. */
  add(figure: Figure): Figure {
    const copy = { ...figure, id: this.newId() };
    this.put(copy);
    return copy;
  }

  /** A figure in the list that differs from `figure` only by its id. */
  twinOf(figure: Figure): Figure | undefined {
    const plain = (it: Figure) => writeFigures([{ ...(readFigure(it) ?? it), id: undefined }]);
    const wanted = plain(figure);
    return this.figures.find((other) => plain(other) === wanted);
  }

  /** A number that keeps the files of two figures of one approach apart. The first needs none. */
  suffixOf({ id, view }: Figure): number | undefined {
    const names = ["problem", "approach", "versus", "chart"] as const;
    const alike = this.figures.filter((other) => names.every((name) => other.view[name] === view[name]));
    const place = alike.findIndex((other) => other.id === id);
    return place > 0 ? place + 1 : undefined;
  }

  flush(): void {
    clearTimeout(this.#timer);
    if (this.#changes.size === 0) return;
    this.#read();
    const { figures } = this;
    this.isSaved = remember(KEY, writeFigures(figures));
    if (this.isSaved) [this.#stored, this.#changes] = [figures, new Map()];
    this.notify();
  }

  #change(id: string, figure: Figure | undefined): void {
    this.#changes.set(id, figure);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), SAVE_DELAY_MS);
    this.notify();
  }

  #read(): void {
    this.#stored = readFigures(recall(KEY) ?? "") ?? [];
  }
}

export const library: Library = new Library();
