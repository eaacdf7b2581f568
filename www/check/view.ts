// The Check view: the editor, its controls, and the report.
import init, { otherProblem, parameterNames, type Report, type Text } from "#engine";
import { fill, h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { type Files, manifest, megabytes, sizeOf } from "./download.ts";
import * as drafts from "./drafts.ts";
import { Editor } from "./editor.ts";
import { blockPanel, type Compiled, quizPanel } from "./elsewhere.ts";
import type { Checker, Host } from "./mount.ts";
import { button } from "./parts.ts";
import { detect, parameters, tidy } from "./pasted.ts";
import { showReport } from "./report.ts";
import { Runtimes } from "./runtimes.ts";
import type { Language } from "./sandbox/sandbox.ts";
import editorStyles from "./styles/editor.css";
import reportStyles from "./styles/report.css";
import viewStyles from "./styles/view.css";
import { words } from "./words.ts";

export async function start(container: HTMLElement, host: Host, files: Files): Promise<Checker> {
  const [sizes] = await Promise.all([
    manifest(),
    init({ module_or_path: files["check.wasm"] as ArrayBuffer }),
  ]);
  const view = new View(host, new Runtimes(files), megabytes(sizeOf(sizes.python)));
  container.replaceChildren(h("style", {}, viewStyles, editorStyles, reportStyles), view.root);
  return view;
}

class View implements Checker {
  readonly root: HTMLElement;
  readonly #host: Host;
  readonly #runtimes: Runtimes;
  readonly #pythonSize: string;

  #problem = "";
  #lang: Lang = "en";
  #language: Language = drafts.load("language") === "python" ? "python" : "javascript";
  #compiled: Compiled = "java";
  #running: AbortController | undefined;
  #finished: { report: Report; code: string } | undefined;
  #message: Text | undefined;
  /** The problem that the refused code seems to be for. */
  #meant: string | undefined;

  readonly #editor = new Editor(
    () => this.#edited(),
    () => this.#check(),
  );
  readonly #heading = h("h2");
  readonly #intro = h("p", { className: "muted" });
  readonly #select = h("select", {}, new Option("JavaScript", "javascript"), new Option("Python", "python"));
  readonly #checkButton = button("button primary", "", () => this.#check());
  readonly #stopButton = button("button", "", () => this.#running?.abort());
  readonly #note = h("p", { className: "ck-small" });
  readonly #bar = h("progress");
  readonly #activity = h("p", { className: "ck-small" });
  readonly #progress = h("div", { className: "ck-progress" }, this.#bar, this.#activity);
  readonly #status = h("p", { className: "ck-status", role: "status" });
  readonly #moveButton = button("button", "", () => this.#move());
  readonly #plan = h("section", { className: "ck-plan" });
  readonly #stale = h("p", { className: "ck-small" });
  readonly #result = h("div", { className: "ck-result" });
  readonly #block = h("details", { className: "card ck-fold", ontoggle: () => this.#drawPanels() });
  readonly #quiz = h("details", { className: "card ck-fold", ontoggle: () => this.#drawPanels() });

  constructor(host: Host, runtimes: Runtimes, pythonSize: string) {
    this.#host = host;
    this.#runtimes = runtimes;
    this.#pythonSize = pythonSize;
    this.#select.onchange = () => this.#choose(this.#select.value as Language);
    for (const panel of [this.#block, this.#quiz]) panel.append(h("summary", {}, h("h2")), h("div"));
    const controls = h("div", { className: "ck-actions" }, this.#select, this.#checkButton, this.#stopButton);
    const source = h(
      "div",
      { className: "ck-source" },
      this.#editor.dom,
      controls,
      this.#note,
      this.#progress,
      this.#status,
      this.#moveButton,
    );
    this.root = h(
      "div",
      { className: "ck" },
      h("div", { className: "ck-head" }, this.#heading, this.#intro),
      h("div", { className: "ck-work" }, source, this.#result),
      this.#block,
      this.#quiz,
    );
  }

  show(problem: string, lang: Lang): void {
    this.#lang = lang;
    if (problem === this.#problem) this.#draw();
    else this.#open(problem, this.#language);
  }

  get #draftKey(): string {
    return `draft.${this.#problem}.${this.#language}`;
  }

  #open(problem: string, language: Language): void {
    this.#running?.abort();
    this.#running = this.#finished = this.#message = this.#meant = undefined;
    this.#problem = problem;
    this.#setLanguage(language);
    this.#editor.open(drafts.load(this.#draftKey) ?? "");
    this.#draw();
  }

  #choose(language: Language): void {
    if (language === this.#language) return;
    const { code } = this.#editor;
    const isUnclaimed = detect(code) !== this.#language;
    this.#open(this.#problem, language);
    // Someone who pastes first and chooses the language second keeps what they pasted.
    if (isUnclaimed && this.#editor.code === "") {
      this.#editor.open(code);
      this.#draw();
    }
  }

  #setLanguage(language: Language): void {
    if (language !== this.#language) drafts.save("language", language);
    this.#language = language;
  }

  #edited(): void {
    // Code pasted under the other language moves there, and leaves this language's draft as it was.
    const detected = detect(this.#editor.code);
    if ((detected === "javascript" || detected === "python") && detected !== this.#language) {
      this.#setLanguage(detected);
      this.#editor.undoTo(drafts.load(this.#draftKey) ?? "");
      this.#draw();
    }
    drafts.save(this.#draftKey, this.#editor.code);
    this.#drawState();
  }

  async #check(): Promise<void> {
    if (this.#running) return;
    const submission = {
      problem: this.#problem,
      language: this.#language,
      code: tidy(this.#editor.code, this.#language),
    };
    const isTidied = submission.code !== this.#editor.code;
    if (isTidied) this.#editor.replace(submission.code);
    drafts.save(this.#draftKey, submission.code);
    this.#finished = this.#meant = undefined;
    this.#editor.blame();
    this.#message = this.#refusal(submission.code);
    const running = this.#message ? undefined : new AbortController();
    this.#running = running;
    this.#showProgress(words.starting);
    this.#drawReport();
    if (!running) return;
    try {
      const report = await this.#runtimes.check(
        submission,
        (...now) => this.#showProgress(...now),
        running.signal,
      );
      if (this.#running !== running) return;
      if (isTidied) report.hints.push(words.tidied);
      this.#finished = { report, code: submission.code };
      if (this.#editor.code === submission.code) this.#editor.blame(report.line ?? 0);
    } catch (reason) {
      if (this.#running !== running) return;
      this.#message = running.signal.aborted ? words.stopped : words.broken(String(reason));
    }
    this.#running = undefined;
    if (document.activeElement === this.#stopButton) this.#checkButton.focus();
    this.#drawReport();
    if (this.#finished) this.#result.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Why `code` will not be run at all. */
  #refusal(code: string): Text | undefined {
    if (code.trim() === "") return words.empty;
    const other = otherProblem(this.#problem, parameters(code));
    this.#meant = other?.id;
    if (other) return words.otherProblem(other.title);
    const detected = detect(code);
    if (detected === "other") {
      this.#quiz.open = true;
      return words.otherLanguage;
    }
    if (detected !== "java" && detected !== "cpp") return undefined;
    this.#compiled = detected;
    this.#block.open = true;
    this.#drawPanels();
    return words.compiled;
  }

  /** Takes the code to the problem that it was written for, and checks it there. */
  #move(): void {
    const { code } = this.#editor;
    if (this.#meant) this.#host.setProblem(this.#meant);
    // As an edit, so that Undo brings back that problem's own draft.
    this.#editor.replace(code);
    this.#checkButton.focus();
    void this.#check();
  }

  #showProgress(activity: Text, share?: number): void {
    this.#activity.textContent = activity[this.#lang];
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  #draw(): void {
    const lang = this.#lang;
    const names = parameterNames(this.#problem).join(", ");
    const placeholder =
      this.#language === "python" ? `def solution(${names}):` : `function solution(${names}) { … }`;
    this.#editor.configure({ language: this.#language, label: words.editor[lang], placeholder });
    this.root.dataset.problem = this.#problem;
    this.#heading.textContent = words.heading[lang];
    this.#intro.textContent = words.intro[lang];
    this.#bar.ariaLabel = words.progress[lang];
    this.#select.value = this.#language;
    this.#select.ariaLabel = words.language[lang];
    this.#checkButton.textContent = words.check[lang];
    this.#stopButton.textContent = words.stop[lang];
    this.#moveButton.textContent = words.checkThere[lang];
    const steps = words.plan.map(([name, detail]) =>
      h("li", {}, h("strong", {}, name[lang]), h("span", { className: "muted" }, detail[lang])),
    );
    fill(this.#plan, h("h3", { className: "ck-name" }, words.planHeading[lang]), h("ol", {}, ...steps));
    this.#drawReport();
    this.#drawPanels();
  }

  #drawReport(): void {
    fill(this.#result, this.#plan);
    if (this.#finished) {
      const { report, code } = this.#finished;
      const { cause, example, title } = report;
      const play = (text: string): void =>
        this.#host.play(text, {
          title: cause?.name ?? title,
          detail: cause?.lesson,
          wrong: text === example?.text ? example.returned : undefined,
        });
      const goTo = (line: number): void => this.#editor.goTo(line);
      fill(this.#result, showReport(report, { lang: this.#lang, code, play, goTo }), this.#stale);
    }
    this.#drawState();
  }

  #drawState(): void {
    const lang = this.#lang;
    const needsPython = this.#language === "python" && !this.#runtimes.hasPython;
    this.#note.textContent = (needsPython ? words.pythonSize(this.#pythonSize) : words.keys)[lang];
    this.#note.classList.toggle("ck-keys", !needsPython);
    this.#checkButton.ariaDisabled = String(Boolean(this.#running));
    this.#stopButton.hidden = this.#progress.hidden = !this.#running;
    this.#moveButton.hidden = !this.#meant;
    // On a phone the plan would stand between a message and the panel that it points to.
    this.#plan.classList.toggle("ck-aside", Boolean(this.#message));
    // Screen readers hear the report's title here; others see it in the report.
    const status = (this.#message ?? this.#finished?.report.title)?.[lang] ?? "";
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#status.classList.toggle("ck-unseen", !this.#message);
    this.#stale.textContent = this.#finished?.code === this.#editor.code ? "" : words.stale[lang];
  }

  /** A panel is built when it opens, and again only when what it shows has changed. */
  #drawPanels(): void {
    const [problem, lang] = [this.#problem, this.#lang];
    const draw = (panel: HTMLDetailsElement, heading: Text, key: string, build: () => HTMLElement): void => {
      panel.querySelector("h2")?.replaceChildren(heading[lang]);
      if (!panel.open || panel.dataset.shows === key) return;
      panel.dataset.shows = key;
      panel.lastElementChild?.replaceWith(build());
    };
    const key = `${problem} ${lang}`;
    draw(this.#block, words.blockHeading, `${key} ${this.#compiled}`, () =>
      blockPanel(problem, lang, this.#compiled),
    );
    draw(this.#quiz, words.quizHeading, key, () => quizPanel(problem, lang, this.#host));
  }
}
