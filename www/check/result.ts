// The column beside the editor: what a check does, and then its report.
import type { Checked, FailingInput } from "#engine";
import { fill, h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import type { CodeEditor } from "./editor.ts";
import { FaultyLine } from "./faulty-line.ts";
import { repair, type Submission } from "./jobs.ts";
import type { Host } from "./mount.ts";
import { showReport } from "./report.ts";
import type { Runtimes } from "./runtimes.ts";
import { words } from "./words.ts";

export interface ResultContext {
  host: Host;
  editor: CodeEditor;
  runtimes: Runtimes;
  check(): void;
  step(submission: Submission, inputText: string): void;
}

interface Finished extends Checked {
  submission: Submission;
  faultyLine?: FaultyLine;
}

export class Result {
  readonly plan = h("section", { className: "ck-plan" });
  readonly root = h("div", { className: "ck-result" });
  readonly #stale = h("p", { className: "ck-small" });
  readonly #context: ResultContext;

  #lang: Lang = "en";
  #finished: Finished | undefined;
  #card: HTMLElement | undefined;
  #isStale = false;

  constructor(context: ResultContext) {
    this.#context = context;
  }

  /** The report's title, if there is a report. */
  get title(): string | undefined {
    return this.#finished?.report.title[this.#lang];
  }

  show(lang: Lang): void {
    this.#lang = lang;
    this.#draw();
  }

  clear(): void {
    const search = this.#finished?.faultyLine;
    this.#finished = undefined;
    search?.stop();
    this.#draw();
  }

  set(submission: Submission, checked: Checked): void {
    const finished: Finished = { ...checked, submission };
    this.#finished = finished;
    if (checked.failingInput) finished.faultyLine = this.#search(finished, checked.failingInput);
    this.#draw();
    if (!this.#isStale) this.#context.editor.blame(checked.report.line ?? 0);
    this.#card?.scrollIntoView({ block: "nearest" });
  }

  /** Says whether the editor still holds the code that was checked. */
  edited(): void {
    const isStale = this.#finished?.submission.code !== this.#context.editor.code;
    if (isStale !== this.#isStale) this.#finished?.faultyLine?.show(this.#lang, isStale);
    this.#isStale = isStale;
    this.#stale.textContent = isStale ? words.stale[this.#lang] : "";
  }

  #search(finished: Finished, failingInput: FailingInput): FaultyLine {
    const { editor, runtimes, check } = this.#context;
    return new FaultyLine({
      search: (...control) => repair(runtimes, finished.submission, failingInput, ...control),
      ended: (lines) => {
        if (this.#finished !== finished) return;
        this.#markSuspect();
        if (lines.length > 0 && !this.#isStale) editor.blame(...lines);
      },
      goTo: (line) => editor.goTo(line),
      apply(code) {
        editor.replace(code);
        check();
      },
    });
  }

  #markSuspect(): void {
    const suspect = this.#finished?.faultyLine?.suspect;
    if (this.#card && suspect) this.#card.dataset.suspectLine = suspect;
  }

  #draw(): void {
    this.#card = this.#finished && this.#report(this.#finished);
    if (this.#card) fill(this.root, this.#card, this.#stale);
    else this.#drawPlan();
    this.edited();
    this.#finished?.faultyLine?.show(this.#lang, this.#isStale);
    this.#markSuspect();
  }

  #drawPlan(): void {
    const lang = this.#lang;
    const steps = words.plan.map(([name, detail]) =>
      h("li", {}, h("strong", {}, name[lang]), h("span", { className: "muted" }, detail[lang])),
    );
    fill(this.plan, h("h3", { className: "ck-name" }, words.planHeading[lang]), h("ol", {}, ...steps));
    fill(this.root, this.plan);
  }

  #report({ report, submission, faultyLine, stepInput }: Finished): HTMLElement {
    const { host, editor, step } = this.#context;
    const { cause, example, title } = report;
    return showReport(report, {
      lang: this.#lang,
      code: submission.code,
      play: (text) =>
        host.play(text, {
          title: cause?.name ?? title,
          detail: cause?.lesson,
          wrong: text === example?.text ? example.returned : undefined,
        }),
      goTo: (line) => editor.goTo(line),
      step: stepInput === undefined ? undefined : () => step(submission, stepInput),
      repair: faultyLine?.root,
    });
  }
}
