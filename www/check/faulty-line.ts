// The report's box on the faulty line: the search while it runs, then the line, and the change on request.
import type { Repair, RepairResult, Text } from "#engine";
import { type Child, fill, h } from "../lib/dom.ts";
import { asRefusal, type Lang } from "../lib/words.ts";
import { button, verbatim } from "./parts.ts";
import { words } from "./words.ts";

export interface FaultyLineHost {
  search(signal: AbortSignal, onProgress: (share: number) => void): Promise<RepairResult>;
  /** The search has ended, at these lines or at none. */
  ended(lines: number[]): void;
  goTo(line: number): void;
  apply(code: string): void;
}

export class FaultyLine {
  readonly #heading = h("h4", { className: "ck-name" });
  readonly #summary = h("p", { role: "status", tabIndex: -1 });
  readonly #bar = h("progress", { value: 0 });
  readonly #details = h("div");
  readonly root = h("div", { className: "ck-repair" }, this.#heading, this.#summary, this.#details);
  readonly #host: FaultyLineHost;
  readonly #stopper = new AbortController();

  #lang: Lang = "en";
  #result: { summary: Text; repair?: Repair | undefined } | undefined;
  #isRevealed = false;
  #isStale = false;

  constructor(host: FaultyLineHost) {
    this.#host = host;
    const onProgress = (share: number): void => {
      this.#bar.value = share;
    };
    host.search(this.#stopper.signal, onProgress).then(
      (search) => this.#end(search),
      (thrown) => this.#end({ summary: asRefusal(thrown).text }),
    );
  }

  /** The value of the report's `data-suspect-line`, once the search has ended. */
  get suspect(): string | undefined {
    return this.#result && String(this.#result.repair?.lines[0]?.number ?? "none");
  }

  stop(): void {
    this.#stopper.abort();
    this.#end({ summary: words.repairStopped });
  }

  /** `isStale` means that the editor no longer holds the code that was searched. */
  show(lang: Lang, isStale: boolean): void {
    [this.#lang, this.#isStale] = [lang, isStale];
    this.#draw();
  }

  #end(result: { summary: Text; repair?: Repair | undefined }): void {
    if (this.#result) return;
    this.#result = result;
    this.#draw();
    this.#host.ended(result.repair?.lines.map(({ number }) => number) ?? []);
  }

  #draw(): void {
    const [lang, result] = [this.#lang, this.#result];
    const hadFocus = this.#details.contains(document.activeElement);
    const summary = (result?.summary ?? words.repairing)[lang];
    if (this.#summary.textContent !== summary) this.#summary.textContent = summary;
    this.#heading.textContent = words.repair[lang];
    this.#bar.ariaLabel = words.repair[lang];
    this.root.classList.toggle("ck-found", Boolean(result?.repair));
    if (result) {
      fill(this.#details, ...(result.repair ? this.#found(result.repair) : []));
    } else {
      const stop = button("button small", words.stopRepair[lang], () => this.stop());
      fill(this.#details, h("div", { className: "ck-searching" }, this.#bar, stop));
    }
    if (hadFocus) this.#summary.focus({ preventScroll: true });
  }

  #found(repair: Repair): Child[] {
    const { goTo, apply } = this.#host;
    const lang = this.#lang;
    const places = repair.lines.map(({ number, source }) =>
      h(
        "p",
        { className: "ck-line" },
        button("button small", words.line(number)[lang], () => goTo(number)),
        verbatim(source),
      ),
    );
    if (!this.#isRevealed) {
      const reveal = (): void => {
        this.#isRevealed = true;
        this.#draw();
      };
      return [...places, button("button", words.showChange[lang], reveal)];
    }
    const version = (name: Text, tag: "del" | "ins", side: "removed" | "added"): HTMLElement[] => [
      h("p", { className: "ck-name" }, name[lang]),
      h(
        "pre",
        { translate: false },
        ...repair.pieces.flatMap((piece) => [piece.kept, piece[side] && h(tag, {}, piece[side])]),
        repair.suffix,
      ),
    ];
    return [
      ...places,
      h(
        "div",
        { className: "ck-change", role: "status" },
        ...version(words.before, "del", "removed"),
        ...version(words.after, "ins", "added"),
      ),
      !this.#isStale && button("button", words.applyChange[lang], () => apply(repair.code)),
    ];
  }
}
