// The playground's state. It is a View: the player's attributes, which are also the address.
import type { ProblemInfo, RaceQuestion, Text, TrapInfo } from "#engine";
import { h } from "../lib/dom.ts";
import { applyView, type View } from "../lib/link.ts";
import { recall } from "../lib/storage.ts";
import { type Lang, langOf, type Refusal } from "../lib/words.ts";
import { SOURCE, STAGE } from "../player/attributes.ts";
import { type Draft, Drafts, draftOf } from "./drafts.ts";

export type Mode = "watch" | "compare" | "check";
/** Whether a change is a new entry for the Back button, amends the current one, or came from the address. */
export type Visit = "push" | "replace" | "opened";
/** Choices that belong to the reader rather than to a view, so Back leaves them alone. */
export type Preferences = Pick<View, "lang" | "theme" | "code">;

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
  preferences: Preferences = {};
  /** What went wrong before the player got its input: a damaged link, or a file that cannot be read. */
  trouble?: Refusal;
  /** What the checker said of the input on show. */
  finding?: Lesson;
  /** Called before anything about the view changes, perhaps more than once. */
  onLeave?: (visit: Visit) => void;
  #renderers: (() => void)[] = [];
  #settlers: ((visit: Visit) => void)[] = [];
  /** The speed to go back to when a question's race is left. */
  #usualSpeed?: string;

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

  /** The view to share. The checker hides the run, so its link holds none. */
  get shown(): View {
    const { view, problem, lang, theme } = this.view;
    return this.mode === "check"
      ? { view, problem, lang, theme }
      : { ...this.view, at: this.player.position };
  }

  get trap(): TrapInfo | undefined {
    return this.problem.traps.find(({ id }) => id === this.view.trap);
  }

  /** The question that the race on show answers. */
  get question(): RaceQuestion | undefined {
    return this.#questionOf(this.view);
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
  open({ at, ...view }: View, visit: Visit): void {
    this.onLeave?.(visit);
    this.view = view;
    this.#complete(view);
    this.drafts.hold(view.problem ?? "", view);
    const attributes = {
      ...view,
      // The view keeps its rival for the way back from the chart, which has none.
      versus: view.chart === undefined ? view.versus : undefined,
      lang: this.lang,
      theme: this.theme,
      editable: undefined,
      quiz: this.mode === "watch" && this.problem.hasPractice ? view.quiz : undefined,
    };
    const isAnotherRun = STAGE.some((name) => (attributes[name] ?? null) !== this.player.getAttribute(name));
    if (isAnotherRun || this.mode === "check") this.player.pause();
    applyView(this.player, { ...attributes, at: at ?? (isAnotherRun ? undefined : this.player.position) });
    for (const render of this.#renderers) render();
    void this.player.ready.then(() => {
      if (this.view === view) for (const render of this.#settlers) render(visit);
    });
  }

  /** Changes part of the view. A link's range and autoplay end with its run, and a question's speed with its race. */
  change(patch: View, visit: Visit = "push"): void {
    const endsRun = STAGE.some((name) => name in patch);
    const outdated = {
      from: undefined,
      to: undefined,
      autoplay: undefined,
      loop: undefined,
      figure: undefined,
    };
    const view = { ...this.view, ...(endsRun && outdated), ...this.#outdatedStory(patch), ...patch };
    if (this.question && !this.#questionOf(view) && view.speed === "max") view.speed = this.#usualSpeed;
    this.open(view, visit);
  }

  prefer(name: keyof Preferences, value: string): void {
    this.preferences[name] = value;
    this.change({ [name]: value }, "replace");
  }

  /** Takes the learner's own edit, and keeps it for their next visit. `replaces` says that little of the text is left. */
  setInput(draft: Draft, visit: Visit, replaces = false): void {
    const { id } = this.problem;
    this.drafts.save(id, draft, replaces || !this.drafts.isOwnShown(id));
    this.showInput(draft, visit);
  }

  /** Shows an input, and leaves the saved one as it is. */
  showInput(draft: Draft, visit: Visit, patch: View = {}, finding?: Lesson): void {
    this.onLeave?.(visit);
    [this.trouble, this.finding] = [undefined, finding];
    this.change({ problem: this.problem.id, chart: undefined, ...draftOf(draft), ...patch }, visit);
  }

  /** Shows an input from its start, and brings its picture into view. */
  teach(draft: Draft, finding?: Lesson, patch: View = {}): void {
    this.showInput(draft, "push", { at: "0", ...patch }, finding);
    this.showPicture();
  }

  race({ approach, versus, recipe }: RaceQuestion): void {
    if (!this.question) this.#usualSpeed = this.view.speed;
    this.teach({ recipe }, undefined, { approach, versus, speed: "max" });
    this.player.play();
  }

  setProblem(id: string): void {
    if (id === this.view.problem && this.trouble?.code !== "bad-link") return;
    const { lang, theme, by, code, quiz, chart } = this.view;
    const view = this.mode === "watch" ? undefined : this.mode;
    const generator = this.problems.find((problem) => problem.id === id)?.generators[0]?.id;
    const kept = { view, lang, theme, by, code, quiz, chart: chart === undefined ? undefined : generator };
    this.onLeave?.("push");
    this.trouble = this.finding = undefined;
    this.open({ problem: id, ...kept, ...this.drafts.get(id) }, "push");
  }

  setMode(mode: Mode): void {
    const view = mode === "watch" ? undefined : mode;
    if (mode !== this.mode) this.change({ view, versus: undefined, chart: undefined });
  }

  /** On a phone the picture may be far above what was just pressed. The focus follows the eye. */
  showPicture(): void {
    const banner = document.querySelector<HTMLElement>(".banner:not([hidden])");
    const { top } = (banner ?? this.player).getBoundingClientRect();
    if (top >= 0 && top <= innerHeight / 2) return;
    scrollBy(0, top - 6);
    (banner ?? this.player.shadowRoot?.querySelector("canvas"))?.focus({ preventScroll: true });
  }

  /** The current approach and another to race it against. */
  rivals(): View {
    const [usual] = this.problem.intro.questions;
    const approach = this.view.approach ?? usual?.approach;
    return { approach, versus: approach === usual?.versus ? usual?.approach : usual?.versus };
  }

  /** An author's words and code are about one approach, and their captions about one input too. */
  #outdatedStory(patch: View): View {
    const changes = (name: keyof View) => name in patch && patch[name] !== this.view[name];
    if (changes("approach"))
      return { heading: undefined, notes: undefined, listing: undefined, without: undefined };
    return SOURCE.some(changes) ? { notes: undefined } : {};
  }

  /** Fills in what a link may leave out. */
  #complete(view: View): void {
    const { problem, trap } = this;
    view.problem ??= problem.id;
    view.approach ??= problem.defaultApproach;
    if (view.recipe === undefined) view.input ??= trap?.input ?? problem.examples[0];
    // A trap's answers are true only of its own input.
    if (view.input !== trap?.input || !trap) view.trap = undefined;
    if (view.view === "compare") Object.assign(view, { view: undefined }, view.versus ? {} : this.rivals());
  }

  #questionOf({ approach, versus, recipe, input, chart }: View): RaceQuestion | undefined {
    if (input !== undefined || chart !== undefined) return undefined;
    return this.problem.intro.questions.find(
      (it) => it.approach === approach && it.versus === versus && it.recipe === recipe,
    );
  }
}
