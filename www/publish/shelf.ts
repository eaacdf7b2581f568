// “My figures”: the author's list, and the ways into it by paste and by file.
import type { ProblemInfo } from "#engine";
import { fill, h } from "../lib/dom.ts";
import { readFile } from "../lib/files.ts";
import { leftOutNotice } from "../lib/link.ts";
import { asRefusal, grouped, text } from "../lib/words.ts";
import { STAGE } from "../player/attributes.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import { type Desk, keep } from "./desk.ts";
import { differences, type Figure } from "./figure.ts";
import { library, wordsOf, writeFigures } from "./library.ts";
import { action, download, iconAction } from "./parts.ts";
import { figuresIn, type Item } from "./pasted.ts";
import type { Share } from "./share.ts";

const DUPLICATE = "M9 9h11v11H9zM5 15H4V4h11v1";
const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
const LARGEST_FILE_MB = 50;
/** A report names this many of the figures that could not be read. */
const MOST_NAMED = 5;

export class Shelf {
  readonly box: HTMLDetailsElement;
  #share: Share;
  #desk: Desk;
  #problems: ProblemInfo[];
  #summary = h("summary");
  #list = h("div", { className: "figures" });
  #report = h("p", { className: "report", ariaLive: "polite" });
  #unsaved: HTMLElement;
  #keep: HTMLElement;
  #save: HTMLElement;
  #new: HTMLElement;
  #rows = new Map<string | undefined, HTMLElement>();
  /** The latest last. */
  #deleted: Figure[] = [];

  /** `blank` is the figure that the page's own view gives. */
  constructor(share: Share, desk: Desk, problems: ProblemInfo[], blank: Figure, closed: AbortSignal) {
    [this.#share, this.#desk, this.#problems] = [share, desk, problems];
    const { say } = share;
    const unsaved = say(
      "This browser would not keep your latest changes. Save your figures to a file before you leave.",
      "브라우저가 최근 변경을 저장하지 못했습니다. 떠나기 전에 파일로 저장해 주세요.",
    );
    this.#unsaved = h("p", { className: "bad", role: "alert" }, unsaved);
    this.#keep = action(undefined, say("Keep this figure", "이 그림 보관"), () => {
      share.keep();
      this.#summary.focus();
    });
    this.#save = action(undefined, say("Save to a file", "파일로 저장"), () => {
      const type = "application/json";
      download(this.#desk, new File([writeFigures(library.figures, 2)], "stepstones-figures.json", { type }));
    });
    this.#new = action(undefined, say("New figure", "새 그림"), () => {
      this.#open(blank);
      this.#summary.focus();
    });
    const actions = h("div", { className: "chips" }, this.#keep, this.#new, this.#save, ...this.#loader());
    const contents = h("div", {}, this.#unsaved, this.#list, this.#pasteBox(), this.#report, actions);
    this.box = h("details", { className: "fold shelf" }, this.#summary, contents);
    // An author who closed the dialog and came back must see at once that their words are not lost.
    const isThisRun = ({ view }: Figure) => STAGE.every((name) => view[name] === share.view[name]);
    this.box.open = library.figures.some(isThisRun);
    library.onChange(() => this.#render(), closed);
    share.watch(
      () => [share.figure.id],
      () => this.#render(),
    );
    library.watch(
      () => [library.isSaved],
      () => {
        if (!library.isSaved) this.box.open = true;
      },
      closed,
    );
  }

  /** Opens the first figure in `pasted`, and puts all of them in the list. Tells whether it took every one. */
  async take(pasted: () => string | Promise<string>): Promise<boolean> {
    this.box.open = true;
    try {
      const { found, isList } = figuresIn(await pasted(), this.#problems);
      const { figures, faults, without } = await this.#read(found);
      const [first] = figures;
      if (!first) return this.#tell(faults, true);
      const entries = library.join(figures, !isList);
      this.#share.open(entries[0] ?? first);
      const { say, published } = this.#share;
      const count = grouped(new Set(entries.map(({ id }) => id)).size);
      const opened =
        count === "1"
          ? say("The figure is open.", "그림을 열었습니다.")
          : say(
              `${count} figures are in the list, and the first is open.`,
              `그림 ${count}개를 목록에 넣고 첫 그림을 열었습니다.`,
            );
      // What a link left out is not missed if the list has it.
      const isFromList = [published, this.#share.figure].every((open) => differences(first, open).length > 0);
      const other = isFromList
        ? first
        : figures
            .slice(1)
            .find((figure, at) => !isList && wordsOf(figure) !== wordsOf(entries[at + 1] ?? figure));
      const remark = other
        ? say(
            "Your list keeps its own version, which differs from the pasted one.",
            "붙여 넣은 것과 다른 그림은 목록에 보관한 쪽을 그대로 둡니다.",
          )
        : without && say(leftOutNotice(without));
      const asPasted = action(undefined, say("Open as pasted", "붙여 넣은 대로 열기"), () =>
        this.#open(library.add(other ?? first)),
      );
      const damaged = faults ? [h("span", { className: "bad" }, faults)] : [];
      this.#tell([opened, remark].filter(Boolean).join(" "), false, ...damaged, ...(other ? [asPasted] : []));
      return !faults;
    } catch (thrown) {
      return this.#tell(this.#share.say(asRefusal(thrown).text), true);
    }
  }

  /** The figures that can be read, and why the others cannot. The first is tried out, which also tidies it. */
  async #read(items: Item[]): Promise<{ figures: Figure[]; faults: string; without: string }> {
    const share = this.#share;
    const [figures, faults]: [Figure[], string[]] = [[], []];
    let without = "";
    for (const { name, read } of items) {
      try {
        const found = await read();
        if (figures.length === 0) share.open({ ...found.figure, id: undefined });
        figures.push(figures.length === 0 ? { ...share.figure, id: found.figure.id } : found.figure);
        without += found.without ?? "";
      } catch (thrown) {
        const lead = share.say(`${name.en} was left out. `, `${name.ko} 항목은 넣지 못했습니다. `);
        faults.push((items.length > 1 ? lead : "") + share.say(asRefusal(thrown).text));
      }
    }
    const more = grouped(faults.length - MOST_NAMED);
    if (faults.length > MOST_NAMED)
      faults.splice(
        MOST_NAMED,
        Infinity,
        share.say(`So were ${more} more.`, `그 밖에 ${more}개도 넣지 못했습니다.`),
      );
    return { figures, faults: faults.join(" "), without };
  }

  /** Gives whether all went well. */
  #tell(message: string, isBad = false, ...actions: HTMLElement[]): boolean {
    fill(this.#report, h("span", { className: isBad ? "bad" : "" }, message), ...actions);
    return !isBad;
  }

  #pasteBox(): HTMLElement {
    const { say } = this.#share;
    const name = say("Paste a link or snippet to edit it", "고칠 링크나 코드 붙여 넣기");
    const area = h("textarea", {
      rows: 1,
      spellcheck: false,
      translate: false,
      ariaLabel: name,
      placeholder: name,
    });
    const take = async () => {
      if (area.value.trim() && (await this.take(() => area.value))) area.value = "";
    };
    // A box takes seconds to lay out a long post.
    const divert = (event: Event, pasted: string | null | undefined) => {
      if (!pasted || pasted.length <= LONGEST_SHOWN_TEXT) return;
      event.preventDefault();
      void this.take(() => pasted);
    };
    area.onpaste = (event) => divert(event, event.clipboardData?.getData("text/plain"));
    area.onbeforeinput = (event) => divert(event, event.data);
    // A link that is typed key by key is a whole link many times on the way, so typing waits for Enter.
    area.oninput = (event) => ((event as InputEvent).data?.length ?? 2) > 1 && void take();
    area.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      void take();
    };
    return area;
  }

  #loader(): HTMLElement[] {
    const picker = h("input", { type: "file", accept: ".json,.html,.md,.txt", hidden: true });
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (!file) return;
      await this.take(() => readFile(file, LARGEST_FILE_MB));
      picker.value = "";
    };
    return [action(undefined, this.#share.say("Load a file", "파일 불러오기"), () => picker.click()), picker];
  }

  /** The problem and its approaches, in the page's language. */
  #nameOf({ view }: Figure): string {
    const { say } = this.#share;
    const problem = this.#problems.find(({ id }) => id === view.problem);
    const approach = (id: string) =>
      say(problem?.approaches.find((it) => it.id === id)?.name ?? text(id, id));
    const runs = [view.approach ?? problem?.defaultApproach, view.versus].flatMap((id) =>
      id ? approach(id) : [],
    );
    const shown = view.chart === undefined ? runs.join(" vs ") : say("Growth chart", "증가 그래프");
    return `${problem ? say(problem.title) : view.problem}: ${shown}`;
  }

  #open(figure: Figure): void {
    try {
      this.#share.open(figure);
      fill(this.#report);
    } catch (thrown) {
      this.#tell(this.#share.say(asRefusal(thrown).text), true);
    }
  }

  #delete(figure: Figure): void {
    if (figure.id === this.#share.figure.id) this.#share.change({ id: undefined });
    library.remove(figure);
    this.#deleted.push(figure);
    this.#offerUndo();
  }

  #offerUndo(): void {
    const { say } = this.#share;
    const figure = this.#deleted.at(-1);
    if (!figure) {
      fill(this.#report);
      this.#summary.focus();
      return;
    }
    const undo = action(undefined, say("Undo", "되돌리기"), () => {
      library.put(figure);
      this.#deleted.pop();
      if (figure.view === this.#share.view) this.#share.change({ id: figure.id });
      this.#offerUndo();
    });
    const title = figure.view.heading ?? this.#nameOf(figure);
    this.#tell(say(`Deleted “${title}”.`, `삭제했습니다: ${title}`), false, undo);
    undo.focus();
  }

  /** A row outlives changes to its figure, so that the focus stays on it. */
  #rowOf(figure: Figure): HTMLElement {
    const { say } = this.#share;
    const act = (on: (figure: Figure) => void) => () => on(library.get(figure.id) ?? figure);
    const row =
      this.#rows.get(figure.id) ??
      h(
        "div",
        { role: "group" },
        h("button", { type: "button", className: "item", onclick: act((it) => this.#open(it)) }),
        iconAction(
          DUPLICATE,
          say("Duplicate", "복제"),
          act((it) => this.#open(library.add(it))),
        ),
        iconAction(
          BIN,
          say("Delete", "삭제"),
          act((it) => this.#delete(it)),
        ),
      );
    this.#rows.set(figure.id, row);
    const [{ heading }, suffix] = [figure.view, library.suffixOf(figure)];
    const name = this.#nameOf(figure) + (suffix ? ` (${suffix})` : "");
    const opener = row.firstElementChild as HTMLElement;
    const title = heading ? `${heading}, ${name}` : name;
    const isOpen = `${figure.id === this.#share.figure.id}`;
    if (row.ariaLabel === title && opener.ariaPressed === isOpen) return row;
    if (row.ariaLabel !== title) fill(opener, heading ?? name, heading && h("small", {}, name));
    [row.ariaLabel, opener.ariaPressed] = [title, isOpen];
    return row;
  }

  #render(): void {
    const { figures, isSaved } = library;
    const count = figures.length > 0 ? ` (${figures.length})` : "";
    this.#summary.textContent = this.#share.say("My figures", "내 그림") + count;
    keep(
      this.#list,
      figures.map((figure) => this.#rowOf(figure)),
    );
    this.#unsaved.hidden = isSaved;
    this.#keep.hidden = this.#share.figure.id !== undefined;
    this.#new.hidden = !this.#keep.hidden;
    this.#save.hidden = figures.length === 0;
  }
}
