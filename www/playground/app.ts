// The playground's state. It is a View: the player's attributes, which are also the address.
import type { ProblemInfo, Text } from "#engine";
import { h } from "../lib/dom.ts";
import { applyView, type View } from "../lib/link.ts";
import { recall } from "../lib/storage.ts";
import { type Lang, langOf, type Refusal } from "../lib/words.ts";
import { STAGE } from "../player/attributes.ts";
import { type Draft, Drafts } from "./drafts.ts";

export type Mode = "watch" | "compare" | "check";
/** Whether a change is a new entry for the Back button, amends the current one, or came from the address. */
export type Visit = "push" | "replace" | "opened";

/** Why an input is on show. It stands over the picture while that input does. */
export interface Lesson {
  title: Text;
  detail?: Text;
  /** What the mistaken code returns. */
  wrong?: string;
}

export class App {
  readonly player = h("stepstones-player");
  readonly problems: ProblemInfo[];
  readonly drafts = new Drafts();
  view: View = {};
  /** What went wrong before the player got its input: a damaged link, or a file that cannot be read. */
  trouble?: Refusal;
  lesson?: Lesson & Draft;
  /** Called just before the view changes. */
  onLeave?: (visit: Visit) => void;
  #renderers: (() => void)[] = [];
  #settlers: ((visit: Visit) => void)[] = [];

  constructor(problems: ProblemInfo[]) {
    this.problems = problems;
  }

  /** The first problem stands in while a link names an unknown one, whose error the player shows. */
  get problem(): ProblemInfo {
    const id = this.view.problem?.trim().toLowerCase();
    return this.problems.find((problem) => problem.id === id) ?? (this.problems[0] as ProblemInfo);
  }

  get lang(): Lang {
    return langOf(this.view.lang ?? recall("lang"));
  }

  get theme(): string {
    return this.view.theme ?? recall("theme") ?? "auto";
  }

  get mode(): Mode {
    const { view, versus, chart } = this.view;
    if (view === "check") return view;
    return versus || chart !== undefined ? "compare" : "watch";
  }

  say(en: string | Text, ko = ""): string {
    return (typeof en === "string" ? { en, ko } : en)[this.lang];
  }

  /** `render` runs at every change of the view. */
  onChange(render: () => void): void {
    this.#renderers.push(render);
  }

  /** `render` runs once the player has drawn a change, or refused it. */
  onSettled(render: (visit: Visit) => void): void {
    this.#settlers.push(render);
  }

  /** Shows a whole view. Without `at`, the player keeps its step unless it has another run to show. */
  open(view: View, visit: Visit): void {
    this.onLeave?.(visit);
    const { at, ...rest } = view;
    this.view = rest;
    rest.problem ??= this.problem.id;
    rest.approach ??= this.problem.defaultApproach;
    if (rest.recipe === undefined) rest.input ??= this.problem.examples[0];
    if (rest.view === "compare") Object.assign(rest, { view: undefined }, rest.versus ? {} : this.rivals());
    this.drafts.hold(rest.problem, rest);
    const isAnotherRun = STAGE.some((name) => (rest[name] ?? null) !== this.player.getAttribute(name));
    if (isAnotherRun || this.mode === "check") this.player.pause();
    const position = at ?? (isAnotherRun ? undefined : this.player.position);
    applyView(this.player, {
      ...rest,
      at: position,
      lang: this.lang,
      theme: this.theme,
      editable: undefined,
    });
    for (const render of this.#renderers) render();
    void this.player.ready.then(() => {
      if (this.view === rest) for (const render of this.#settlers) render(visit);
    });
  }

  /** Changes part of the view. A link's range and autoplay belong to its run, and end with it. */
  change(patch: View, visit: Visit = "push"): void {
    const endsRun = STAGE.some((name) => name in patch);
    const outdated = { from: undefined, to: undefined, autoplay: undefined, loop: undefined };
    this.open({ ...this.view, ...(endsRun && outdated), ...patch }, visit);
  }

  /** Takes an input that the user gave, and keeps it for their next visit. */
  setInput(draft: Draft, visit: Visit, patch: View = {}): void {
    this.trouble = undefined;
    this.drafts.save(this.problem.id, draft);
    const cleared = { input: undefined, recipe: undefined, case: undefined, omitted: undefined };
    this.change({ problem: this.problem.id, chart: undefined, ...cleared, ...draft, ...patch }, visit);
  }

  /** Shows an input from its start, with what it is meant to teach. */
  teach(draft: Draft, lesson?: Lesson, patch: View = {}): void {
    this.lesson = lesson && { ...lesson, ...draft };
    this.setInput(draft, "push", { at: "0", ...patch });
    this.showPicture();
  }

  setProblem(id: string): void {
    const { lang, theme, by, code } = this.view;
    const view = this.mode === "watch" ? undefined : this.mode;
    this.trouble = undefined;
    this.open({ view, problem: id, lang, theme, by, code, ...this.drafts.get(id) }, "push");
  }

  setMode(mode: Mode): void {
    const view = mode === "watch" ? undefined : mode;
    if (mode !== this.mode) this.change({ view, versus: undefined, chart: undefined });
  }

  /** On a phone the picture may be far above what was just pressed. */
  showPicture(): void {
    const lesson = document.querySelector(".lesson");
    const { top } = (lesson?.clientHeight ? lesson : this.player).getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) scrollBy(0, top - 6);
  }

  /** The current approach and another to race it against. */
  rivals(): View {
    const [usual] = this.problem.intro.questions;
    const approach = this.view.approach ?? usual?.approach;
    return { approach, versus: approach === usual?.versus ? usual?.approach : usual?.versus };
  }
}
