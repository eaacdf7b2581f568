// “My figures”: the author's list, and the ways into it by paste and by file.
import type { ProblemInfo } from "#engine";
import { fill, h } from "../lib/dom.ts";
import { leftOutNotice } from "../lib/link.ts";
import { asRefusal, grouped, refusal, text } from "../lib/words.ts";
import { STAGE } from "../player/attributes.ts";
import { type Desk, keep } from "./desk.ts";
import type { Figure } from "./figure.ts";
import { library, writeFigures } from "./library.ts";
import { action, download, iconAction } from "./parts.ts";
import { figuresIn } from "./pasted.ts";
import type { Share } from "./share.ts";

const DUPLICATE = "M9 9h11v11H9zM5 15H4V4h11v1";
const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
const LARGEST_FILE_MB = 50;
const TOO_LARGE = text(
  `A file of figures can have at most ${LARGEST_FILE_MB} MB.`,
  `그림 파일은 ${LARGEST_FILE_MB} MB까지 불러올 수 있습니다.`,
);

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
  #rows = new Map<string | undefined, HTMLElement>();
  /** The latest last. */
  #deleted: Figure[] = [];

  constructor(share: Share, desk: Desk, problems: ProblemInfo[], closed: AbortSignal) {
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
    const actions = h("div", { className: "chips" }, this.#keep, this.#save, ...this.#loader());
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

  /** Opens the first figure in `pasted`, and puts all of them in the list. */
  async take(pasted: () => string | Promise<string>): Promise<boolean> {
    const { say } = this.#share;
    this.box.open = true;
    try {
      const { figures, without } = await figuresIn(await pasted());
      const [first, ...others] = figures.map((figure) => ({ ...figure, id: undefined }));
      if (!first) return false;
      this.#share.open(library.twinOf(first) ?? first);
      // Opening tidies a figure, so only now may it prove to be in the list already.
      if (!this.#share.figure.id)
        this.#share.change({ id: library.twinOf(this.#share.figure)?.id ?? library.newId() });
      for (const figure of others) if (!library.twinOf(figure)) library.add(figure);
      const count = grouped(figures.length);
      const opened = others.length
        ? say(
            `${count} figures are in the list, and the first is open.`,
            `그림 ${count}개를 목록에 넣고 첫 그림을 열었습니다.`,
          )
        : say("The figure is open.", "그림을 열었습니다.");
      this.#tell(without ? `${opened} ${say(leftOutNotice(without))}` : opened);
      return true;
    } catch (thrown) {
      this.#tell(say(asRefusal(thrown).text), true);
      return false;
    }
  }

  #tell(message: string, isBad = false, ...actions: HTMLElement[]): void {
    fill(this.#report, h("span", { className: isBad ? "bad" : "" }, message), ...actions);
  }

  #pasteBox(): HTMLElement {
    const { say } = this.#share;
    const name = say("Paste a link or snippet to edit it", "고칠 링크나 코드를 붙여 넣기");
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
      const isTooLarge = file.size > LARGEST_FILE_MB * 1e6;
      await this.take(() => (isTooLarge ? Promise.reject(refusal("too-long", "", TOO_LARGE)) : file.text()));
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
    const act = (on: (figure: Figure) => void) => () =>
      on(library.figures.find(({ id }) => id === figure.id) ?? figure);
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
    if (row.ariaLabel !== title) fill(opener, heading ?? name, heading && h("small", {}, name));
    row.ariaLabel = title;
    opener.ariaPressed = `${figure.id === this.#share.figure.id}`;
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
    this.#save.hidden = figures.length === 0;
  }
}
