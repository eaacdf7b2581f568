// The dialog's state: one run, and how the author wants it in a post.
import type { Text } from "#engine";
import { Source, Stage, Style } from "#engine";
import { type View, writeLink } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import type { App } from "../playground/app.ts";
import { ownSite, readSite } from "./address.ts";
import { type Form, HOSTED, PLATFORMS, type Platform } from "./platforms.ts";
import {
  CHOICES,
  recallSettings,
  recallSteps,
  rememberSettings,
  rememberSteps,
  type Settings,
} from "./settings.ts";

const SHEET_PANELS = 6;

export class Share {
  readonly stage: Stage;
  readonly say: (en: string | Text, ko?: string) => string;
  readonly ownSite = ownSite(location.href);
  /** The attributes that say what is shown. */
  readonly run: View;
  settings: Settings;
  typedSite = recall("share.site") ?? "";
  first: number;
  last: number;
  /** The step of a still, or the one at which a link opens. */
  step: number;
  /** Whether the input fits in a link. */
  #fits = true;
  #form?: Form;
  #panels?: number[];
  #runName: string;
  #pageTheme: "light" | "dark" = document.documentElement.dataset.theme === "dark" ? "dark" : "light";
  #renderers: (() => void)[] = [];

  /** Throws what the player would, if the view is not one that it can show. */
  static async of(app: App): Promise<Share> {
    await app.player.ready;
    if (app.player.error) throw app.player.error;
    const share = new Share(app);
    share.#fits = !(await writeLink(share.run)).omitted;
    return share;
  }

  private constructor(app: App) {
    const { approach, versus, chart, input, recipe, by, speed, from, to } = app.view;
    const problem = app.problem.id;
    const source = new Source(problem, input, recipe, Number(app.view.case) || undefined);
    const data = input === undefined ? { recipe } : { input: source.line() };
    this.stage = new Stage(source, approach ?? "", versus ?? "", chart);
    source.free();
    const shown =
      chart === undefined ? { problem, approach, versus: versus || undefined, ...data } : { problem, chart };
    this.run = { ...shown, by, speed };
    this.say = (en, ko) => app.say(en, ko);
    this.#runName = `${this.stage.steps} ${JSON.stringify(shown).slice(0, 2000)}`;
    const kept = from || to ? undefined : recallSteps("range", this.#runName);
    this.first = kept?.[0] ?? this.stage.stepAt("from", from || "0");
    this.last = kept?.[1] ?? this.stage.stepAt("to", to || "end");
    this.step = app.player.step;
    this.#panels = recallSteps("panels", this.#runName);
    const language =
      app.view.code === undefined ? "off" : this.stage.code(app.view.code || "python")[0]?.language;
    this.settings = recallSettings({
      platform: "site",
      width: "720",
      theme: this.#pageTheme,
      lang: app.lang,
      captions: app.view.captions === "off" ? "off" : "on",
      code: CHOICES.code.find((code) => code === language) ?? "off",
      pace: "round",
      autoplay: "off",
      editable: "off",
    });
  }

  get platform(): Platform {
    return PLATFORMS[this.settings.platform];
  }

  get site(): string | undefined {
    return this.ownSite ?? readSite(this.typedSite).site;
  }

  get canLink(): boolean {
    return this.site !== undefined && this.#fits;
  }

  /** The form that suits the platform, of those that can be made. */
  get best(): Form {
    return this.platform.forms.find((form) => this.canLink || !HOSTED.includes(form)) ?? "gif";
  }

  get form(): Form {
    return this.#form ?? this.best;
  }

  get width(): number {
    return Number(this.settings.width);
  }

  get isStill(): boolean {
    return this.form === "png" || this.form === "svg";
  }

  get isChart(): boolean {
    return this.run.chart !== undefined;
  }

  /** An image cannot follow its reader's theme. */
  get imageTheme(): "light" | "dark" {
    return this.settings.theme === "auto" ? this.#pageTheme : this.settings.theme;
  }

  get panels(): number[] {
    return this.#panels ?? [...this.stage.keySteps(this.first, this.last, SHEET_PANELS)];
  }

  /** The problem and its approaches, in the post's language. */
  get title(): string {
    this.stage.resize(this.width, undefined, this.settings.lang);
    return this.stage.title();
  }

  /** The player's attributes in the post. */
  get view(): View {
    const { lang, theme, captions, autoplay, editable } = this.settings;
    const plays = autoplay === "on" ? "" : undefined;
    return {
      ...this.run,
      from: this.first > 0 ? this.stage.position(this.first) : undefined,
      to: this.last < this.stage.steps ? this.stage.position(this.last) : undefined,
      code: this.#code,
      captions: captions === "off" ? captions : undefined,
      lang,
      theme,
      autoplay: plays,
      loop: plays,
      editable: editable === "on" && !this.isChart ? "" : undefined,
    };
  }

  /** The whole run in the playground, at `step`. Readers keep their own theme there. */
  viewAt(step: number): View {
    return { ...this.run, code: this.#code, lang: this.settings.lang, at: this.stage.position(step) };
  }

  get #code(): string | undefined {
    return this.settings.code === "off" || this.isChart ? undefined : this.settings.code;
  }

  style(): Style {
    const { lang, captions } = this.settings;
    return new Style(this.width, this.imageTheme, lang, captions === "on", this.#code);
  }

  /** A view's public address, if it has one. */
  async link(page: "" | "embed.html", view: View): Promise<string | undefined> {
    return this.canLink ? `${this.site}${page}#${(await writeLink(view)).fragment}` : undefined;
  }

  fileName(ending: string): string {
    const { problem, approach, versus } = this.run;
    const parts = [problem, this.isChart ? "chart" : approach, versus && `vs-${versus}`];
    return parts.filter(Boolean).join("-").toLowerCase().replace(/\s/g, "") + ending;
  }

  captionAt(step: number): string {
    this.stage.resize(this.width, undefined, this.say("en", "ko"));
    this.stage.go(step, false);
    return this.stage.caption();
  }

  /** `render` runs now, and at every change. */
  onChange(render: () => void): void {
    this.#renderers.push(render);
    render();
  }

  set(patch: Partial<Settings>): void {
    if (patch.platform) this.#form = undefined;
    this.settings = { ...this.settings, ...patch };
    rememberSettings(patch);
    this.#render();
  }

  /** Skimming suits one long run, so it is not kept for the next. */
  setPace(pace: Settings["pace"]): void {
    if (pace !== "skim") rememberSettings({ pace });
    this.settings.pace = pace;
    this.#render();
  }

  setForm(form: Form): void {
    this.#form = form;
    this.#render();
  }

  setSite(typed: string): void {
    this.typedSite = typed;
    remember("share.site", typed);
    this.#render();
  }

  setRange(first: number, last: number): void {
    [this.first, this.last] = [first, last];
    rememberSteps("range", this.#runName, [first, last]);
    if (this.form === "sheet") this.#keepPanels(undefined);
    this.#render();
  }

  setStep(step: number): void {
    this.step = step;
    this.#render();
  }

  /** With none, the sheet chooses its own. */
  setPanels(steps: number[]): void {
    this.#keepPanels(steps.length > 0 ? [...new Set(steps)].sort((a, b) => a - b) : undefined);
    this.#render();
  }

  #keepPanels(steps: number[] | undefined): void {
    this.#panels = steps;
    rememberSteps("panels", this.#runName, steps ?? []);
  }

  #render(): void {
    for (const render of this.#renderers) render();
  }
}
