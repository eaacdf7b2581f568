// The dialog's one state: a figure, and where it is going. The preview and every output are made from it.
import { hasPractice, Stage, type Style, type Text, writeListing } from "#engine";
import { type View, writeLink } from "../lib/link.ts";
import { type Lang, langOf } from "../lib/words.ts";
import { OF_INPUT, STORY } from "../player/attributes.ts";
import { packUpTo, unpack } from "../trace/packing.ts";
import { BUILDERS, type Builder, type BuilderId } from "./builders.ts";
import { differences, type Figure, hasStory, openRun, settle } from "./figure.ts";
import { library } from "./library.ts";
import { FORMS, type Form, HOSTED, PLATFORMS, type Platform, type PlatformId } from "./platforms.ts";
import { keepUsual, pageTheme, usual } from "./settings.ts";
import { Site } from "./site.ts";
import { tagOf } from "./tag.ts";
import { Watched } from "./watched.ts";

export type Say = (en: string | Text, ko?: string) => string;

const SHEET_PANELS = 6;

export class Share extends Watched {
  readonly say: Say;
  readonly site = new Site();
  /** The figure's run, told its story. The dialog seeks it freely, so its own step means nothing. */
  stage: Stage;
  /** It is replaced at each change, never altered. */
  figure: Figure;
  /** How many figures have been opened, for the fields that hold more than the figure does. */
  openings = 0;
  platformId: PlatformId = usual("platform", Object.keys(PLATFORMS) as PlatformId[]) ?? "site";
  builderId: BuilderId = usual("builder", Object.keys(BUILDERS) as BuilderId[]) ?? "plain";
  /** Whether the author's tools are unfolded. */
  isWriting = false;
  #form?: Form;
  /** The step that the author has gone to in order to write on it. */
  #writingStep?: number;
  #closing = new AbortController();
  #fitsLink = true;
  #clip?: { stage: Stage; timing: string; range: [number, number] };
  #excerpt?: { last: number; packed: Promise<string> };

  /** Takes `stage`, which holds the figure's run. */
  constructor(say: Say, stage: Stage, figure: Figure) {
    super();
    this.say = say;
    this.stage = stage;
    this.figure = { ...figure, view: settle(stage, figure.view) };
    this.site.onChange(() => this.notify());
    library.onChange(() => this.#followList(), this.#closing.signal);
  }

  get platform(): Platform {
    return PLATFORMS[this.platformId];
  }

  /** What the author's site is built with. The other platforms take files by upload. */
  get builder(): Builder {
    return BUILDERS[this.platformId === "site" ? this.builderId : "plain"];
  }

  get canLink(): boolean {
    return this.site.url !== undefined && this.#fitsLink && !this.isTrace;
  }

  /** Whether the figure can put practice questions to its readers. */
  get canAsk(): boolean {
    return this.isRun && hasPractice(this.view.problem ?? "");
  }

  /** The forms that this figure can ever take. */
  get forms(): Form[] {
    return (Object.keys(FORMS) as Form[]).filter((form) => !this.isTrace || !HOSTED.includes(form));
  }

  /** The form that suits the platform, of those that can be made. */
  get best(): Form {
    return this.platform.forms.find((form) => this.canLink || !HOSTED.includes(form)) ?? "gif";
  }

  get form(): Form {
    return this.#form ?? this.best;
  }

  get isStill(): boolean {
    return this.form === "png" || this.form === "svg";
  }

  /** Whether the form is a link to the playground, where readers choose most settings for themselves. */
  get isPlainLink(): boolean {
    return this.form === "link" && !this.platform.framesLinks;
  }

  get isTrace(): boolean {
    return this.figure.trace !== undefined;
  }

  get isChart(): boolean {
    return this.view.chart !== undefined;
  }

  /** Whether it is one of our runs, rather than a race, a chart or a trace. */
  get isRun(): boolean {
    return !this.isChart && !this.isTrace && !this.view.versus;
  }

  get view(): View {
    return this.figure.view;
  }

  get width(): number {
    return this.figure.width;
  }

  /** The post's language, which need not be the page's. */
  get lang(): Lang {
    return langOf(this.view.lang);
  }

  /** An image cannot follow its reader's theme. */
  get imageTheme(): "light" | "dark" {
    const { theme } = this.view;
    return theme === "light" || theme === "dark" ? theme : pageTheme();
  }

  get style(): Style {
    const { code, captions } = this.view;
    return { width: this.width, theme: this.imageTheme, lang: this.lang, captions: captions !== "off", code };
  }

  get first(): number {
    return this.stage.stepAt("from", this.view.from || "0");
  }

  get last(): number {
    return Math.max(this.first, this.stage.stepAt("to", this.view.to || "end"));
  }

  get hasRange(): boolean {
    return this.first > 0 || this.last < this.stage.steps;
  }

  /** The step at which a live form opens. */
  get step(): number {
    return this.#inRange(this.stage.stepAt("at", this.view.at || (this.isChart ? "end" : "0")));
  }

  /** The step in the preview, and so in a still. */
  get shownStep(): number {
    return this.#inRange(this.#writingStep ?? this.step);
  }

  #inRange(step: number): number {
    return Math.min(Math.max(step, this.first), this.last);
  }

  /** The rounds around the step that play in about 20 s. */
  get clip(): [number, number] {
    const { stage, style, step } = this;
    const pace = this.figure.pace === "skim" ? "round" : this.figure.pace;
    // Finding it times many films, so it is kept while the things that set their length stay the same.
    const timing = JSON.stringify([pace, step, style.lang, style.captions, this.view.notes]);
    if (this.#clip?.stage !== stage || this.#clip.timing !== timing) {
      const [first = 0, last = 0] = stage.clip(style, pace, step);
      this.#clip = { stage, timing, range: [first, last] };
    }
    return this.#clip.range;
  }

  /** The first and last steps that the form shows. Only a GIF has a range that the author did not choose. */
  get range(): [number, number] {
    const isClip = this.form === "gif" && !this.hasRange && !this.figure.isWhole;
    return isClip ? this.clip : [this.first, this.last];
  }

  /** A trace without the steps after the range, which is all that a post needs of it. */
  get excerpt(): Promise<string> | undefined {
    const [{ trace }, { last }] = [this.figure, this];
    if (trace && this.#excerpt?.last !== last) this.#excerpt = { last, packed: packUpTo(trace, last) };
    return this.#excerpt?.packed;
  }

  get panels(): number[] {
    const { first, last, stage } = this;
    const chosen = this.figure.panels?.map((position) => stage.stepAt("at", position)) ?? [];
    const inRange = [...new Set(chosen)].filter((step) => step >= first && step <= last);
    return inRange.length > 0 ? inRange : [...stage.keySteps(first, last, SHEET_PANELS)];
  }

  /** The author's heading, or else the problem and its approaches, in the post's language. */
  get title(): string {
    this.stage.resize(this.width, undefined, this.lang);
    return this.stage.heading() ?? this.stage.title();
  }

  /** The player's attributes in a post. */
  get embedded(): View {
    const { view, step } = this;
    return {
      ...view,
      problem: this.isTrace ? undefined : view.problem,
      trap: undefined,
      at: step === this.first && !this.isChart ? undefined : this.stage.position(step),
      listing: view.code === undefined ? undefined : view.listing,
      editable: this.isChart || this.isTrace ? undefined : view.editable,
      quiz: this.canAsk ? view.quiz : undefined,
    };
  }

  /** The view in the playground, at `step`. */
  linked(step: number): View {
    const ofPost = { autoplay: undefined, loop: undefined, editable: undefined, captions: undefined };
    return { ...this.embedded, ...ofPost, trap: this.view.trap, at: this.stage.position(step) };
  }

  /** The figure as a post has it, with the step that a still shows. */
  get published(): Figure {
    const at =
      this.isStill && this.shownStep !== this.step ? this.stage.position(this.shownStep) : this.embedded.at;
    return { ...this.figure, unfit: undefined, view: { ...this.embedded, at } };
  }

  /** What a form with these attributes must carry besides, to open as this figure again. */
  tag(carried: View): string | undefined {
    return this.isTrace ? undefined : tagOf(this.published, carried);
  }

  /** A view's public address, if it has one, and what the address had to leave out. */
  async link(page: "" | "embed.html", view: View): Promise<{ href?: string; leftOut: string[] }> {
    const site = this.canLink && this.site.url;
    if (!site) return { leftOut: [] };
    // A trap brings its own input, to which its answers belong.
    const input = view.trap ? undefined : view.input;
    const { fragment, omitted, leftOut } = await writeLink({ ...view, input, figure: this.tag(view) });
    return { href: omitted ? undefined : `${site}${page}#${fragment}`, leftOut };
  }

  fileName(ending: string): string {
    const { problem, approach, versus } = this.view;
    const kind = this.isTrace ? "trace" : this.isChart ? "chart" : approach;
    const parts = [problem, kind, versus && `vs-${versus}`, library.suffixOf(this.figure)];
    return parts.filter(Boolean).join("-").toLowerCase().replace(/\s/g, "") + ending;
  }

  /** What the figure says at `step`, in the page's language. */
  captionAt(step: number): string {
    this.stage.resize(this.width, undefined, this.say("en", "ko"));
    this.stage.go(step, false);
    return this.stage.note(step) ?? this.stage.caption();
  }

  /** Finds out whether the input fits in a link, which takes a moment. */
  async measureLink(): Promise<void> {
    const { input } = this.view;
    const fits = !(await writeLink({ input })).omitted;
    if (input !== this.view.input || fits === this.#fitsLink) return;
    this.#fitsLink = fits;
    this.notify();
  }

  /** Shows another figure. Throws what a player would, and then changes nothing. */
  open(figure: Figure): void {
    const { lang, theme } = this.view;
    this.#take({ ...figure, view: { lang, theme, ...figure.view } }, this.openings + 1);
  }

  /** Takes an edit of the input. The captions end with their input, so a figure with any is left as it was. */
  setInput(run: Pick<View, "input" | "recipe">): void {
    const outdated = Object.fromEntries(
      [...OF_INPUT, "input", "recipe", "trap"].map((name) => [name, undefined]),
    );
    const id = this.view.notes ? undefined : this.figure.id;
    this.#take({ ...this.figure, id, panels: undefined, view: { ...this.view, ...outdated, ...run } });
  }

  /** Takes what another tab has saved of this figure. */
  #followList(): void {
    const entry = library.get(this.figure.id);
    if (entry && differences(entry, this.figure).length > 0) this.#take(entry);
  }

  #take(figure: Figure, openings = this.openings): void {
    const { stage, view } = figure.trace
      ? { stage: Stage.ofTrace(unpack(figure.trace)), view: figure.view }
      : openRun(figure.view);
    let settled: View;
    try {
      settled = settle(stage, view);
      for (const position of figure.panels ?? []) stage.stepAt("at", position);
    } catch (thrown) {
      stage.free();
      throw thrown;
    }
    const old = this.stage;
    if (openings !== this.openings) this.#writingStep = undefined;
    [this.stage, this.openings] = [stage, openings];
    this.change({ panels: undefined, id: undefined, unfit: undefined, ...figure, view: settled });
    old.free();
    void this.measureLink();
  }

  change(patch: Partial<Figure>): void {
    this.figure = { ...this.figure, ...patch };
    if (this.figure.id) library.put(this.figure);
    this.notify();
  }

  set(attributes: View): void {
    this.change({ view: { ...this.view, ...attributes } });
  }

  /** Takes the author's words or code, and keeps the figure in their list. Throws past a limit. */
  tell(story: View): void {
    const view = { ...this.view, ...story };
    this.stage.tell(view.heading ?? "", view.notes ?? "", view.listing ?? "");
    for (const name of STORY) if (!view[name]?.trim()) view[name] = undefined;
    const isKept = hasStory(view) && !this.isTrace;
    this.change({ view, id: this.figure.id ?? (isKept ? library.newId() : undefined) });
  }

  /** Keeps a text that the figure refused, or with none forgets it. */
  setUnfit(subject: string, typed: string | undefined): void {
    if (this.figure.unfit?.[subject] === typed) return;
    const others = Object.entries(this.figure.unfit ?? {}).filter(([other]) => other !== subject);
    const all = typed === undefined ? others : [...others, [subject, typed]];
    const id = this.figure.id ?? (this.isTrace ? undefined : library.newId());
    this.change({ id, unfit: all.length > 0 ? Object.fromEntries(all) : undefined });
  }

  /** Puts the figure in the author's list, if it is not there yet. */
  keep(): void {
    if (!this.figure.id) this.change({ id: library.newId() });
  }

  /** An author's code takes the comments of its new language for its markers. */
  setCode(code: string | undefined): void {
    const { listing } = this.view;
    const rewritten = code && listing && writeListing(this.stage.readListing(listing), code);
    this.set({ code, listing: rewritten || listing });
  }

  setStep(step: number): void {
    this.#writingStep = undefined;
    this.set({ at: this.stage.position(step) });
  }

  /** Moves the preview. While the author writes, that does not move the step at which the figure opens. */
  showStep(step: number): void {
    this.#writingStep = step;
    if (this.isWriting) this.notify();
    else this.setStep(step);
  }

  setRange(first: number, last: number): void {
    const { stage } = this;
    const from = first > 0 ? stage.position(first) : undefined;
    const to = last < stage.steps ? stage.position(last) : undefined;
    this.change({ view: { ...this.view, from, to }, isWhole: !from && !to });
  }

  /** With none, the sheet chooses its own. */
  setPanels(steps: number[]): void {
    const positions = [...new Set(steps)].sort((a, b) => a - b).map((step) => this.stage.position(step));
    this.change({ panels: positions.length > 0 ? positions : undefined });
  }

  setPlatform(id: PlatformId): void {
    [this.platformId, this.#form] = [id, undefined];
    keepUsual("platform", id);
    this.notify();
  }

  setBuilder(id: BuilderId): void {
    this.builderId = id;
    keepUsual("builder", id);
    this.notify();
  }

  setForm(form: Form): void {
    this.#form = form;
    this.notify();
  }

  setWriting(isWriting: boolean): void {
    this.isWriting = isWriting;
    if (!isWriting) this.#writingStep = undefined;
    this.notify();
  }

  override close(): void {
    super.close();
    this.#closing.abort();
    library.flush();
    this.stage.free();
  }
}
