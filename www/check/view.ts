// The Check view: lays out its parts, and runs a check when asked.
import { otherProblem, type Text } from "#engine";
import { h } from "../lib/dom.ts";
import { offer, wayOn } from "../lib/load.ts";
import { loadTools } from "../lib/tools.ts";
import { asRefusal, type Lang } from "../lib/words.ts";
import { TracePanel } from "../trace/panel.ts";
import { hasBlock } from "./block.ts";
import { download, manifest } from "./download.ts";
import { Folds } from "./folds.ts";
import { check } from "./jobs.ts";
import { LANGUAGES, runsHere, runtimeOf } from "./languages.ts";
import type { Checker, Host } from "./mount.ts";
import { button } from "./parts.ts";
import { detect, parameters, tidy } from "./pasted.ts";
import { Progress } from "./progress.ts";
import { Result } from "./result.ts";
import { Runtimes } from "./runtimes.ts";
import { Source } from "./source.ts";
import editorStyles from "./styles/editor.css";
import reportStyles from "./styles/report.css";
import viewStyles from "./styles/view.css";
import { words } from "./words.ts";

async function start(container: HTMLElement, host: Host): Promise<Checker> {
  const listed = await manifest();
  const [files] = await Promise.all([download("editor", listed.editor), loadTools()]);
  const runtimes = new Runtimes(files, listed);
  await runtimes.takeStock();
  const view = new View(host, runtimes);
  container.replaceChildren(h("style", {}, viewStyles, editorStyles, reportStyles), view.root);
  return view;
}

/** Why there is no report, and what the learner can do about it. */
interface Message {
  text: Text;
  offer?: { label: Text; take(): void };
}

class View implements Checker {
  readonly root: HTMLElement;
  readonly #host: Host;
  readonly #runtimes: Runtimes;
  readonly #result: Result;
  readonly #folds: Folds;
  readonly #stepping: TracePanel;
  readonly #source = new Source({
    storedDraft: (name) => this.#host.storedDraft(name),
    opened: () => this.#reset(),
    edited: () => this.#draw(),
    check: () => this.#check(),
  });

  #lang: Lang = "en";
  #running: AbortController | undefined;
  #message: Message | undefined;

  readonly #heading = h("h2");
  readonly #intro = h("p", { className: "muted" });
  readonly #checkButton = button("button primary", "", () => this.#check());
  readonly #stopButton = button("button", "", () => this.#running?.abort());
  readonly #note = h("p", { className: "ck-small" });
  readonly #progress = new Progress();
  readonly #status = h("p", { className: "ck-status", role: "status" });
  readonly #offerButton = button("button", "", () => {
    this.#message?.offer?.take();
    this.#checkButton.focus();
  });

  constructor(host: Host, runtimes: Runtimes) {
    const { editor, select, notices } = this.#source;
    this.#host = host;
    this.#runtimes = runtimes;
    this.#folds = new Folds(host);
    this.#stepping = new TracePanel(runtimes);
    this.#result = new Result({
      host,
      editor,
      runtimes,
      check: () => {
        this.#checkButton.focus();
        void this.#check();
      },
      step: (submission, inputText) => this.#stepping.open(submission, inputText),
    });
    const source = h(
      "div",
      { className: "ck-source" },
      editor.dom,
      h("div", { className: "ck-actions" }, select, this.#checkButton, this.#stopButton),
      this.#note,
      this.#progress.root,
      this.#status,
      this.#offerButton,
      ...notices,
    );
    this.root = h(
      "div",
      { className: "ck" },
      h("div", { className: "ck-head" }, this.#heading, this.#intro),
      h("div", { className: "ck-work" }, source, this.#result.root),
      this.#stepping.root,
      this.#folds.block,
      this.#folds.quiz,
    );
  }

  show(problem: string, lang: Lang): void {
    this.#lang = lang;
    this.root.dataset.problem = problem;
    this.#heading.textContent = words.heading[lang];
    this.#intro.textContent = words.intro[lang];
    this.#checkButton.textContent = words.check[lang];
    this.#stopButton.textContent = words.stop[lang];
    this.#source.show(problem, lang);
    this.#result.show(lang);
    this.#stepping.show(lang);
    this.#draw();
  }

  /** Forgets all that belongs to the last check. */
  #reset(): void {
    this.#running?.abort();
    this.#running = this.#message = undefined;
    this.#result.clear();
    this.#stepping.close();
    this.#source.editor.blame();
    this.#draw();
  }

  async #check(): Promise<void> {
    if (this.#running) return;
    const { problem, language, editor } = this.#source;
    const code = tidy(editor.code, language);
    const isTidied = code !== editor.code;
    if (isTidied) editor.replace(code);
    this.#reset();
    this.#message = this.#refusal(code);
    if (this.#message) return this.#draw();

    const running = new AbortController();
    this.#running = running;
    this.#progress.show(this.#lang, words.starting);
    this.#draw();
    try {
      const submission = { problem, language, code };
      const checked = await check(this.#runtimes, submission, running.signal, (...now) =>
        this.#progress.show(this.#lang, ...now),
      );
      if (this.#running !== running) return;
      if (isTidied) checked.report.hints.push(words.tidied);
      const { verdict, finding, hints } = checked.report;
      // Only the learner's own compiler can settle what ours could not.
      if (hasBlock(language) && (verdict === "incomplete" || finding === "slow")) {
        const limit = finding && runtimeOf(language).limits?.[finding];
        hints.push(limit ? words.orBlock(limit) : words.useBlock);
        this.#folds.open(this.#folds.block);
      }
      this.#result.set(submission, checked);
    } catch (thrown) {
      if (this.#running !== running) return;
      const offer = wayOn(thrown, () => this.#check());
      const broken = words.broken(asRefusal(thrown).text);
      this.#message = running.signal.aborted
        ? { text: words.stopped }
        : { text: hasBlock(language) ? this.#orBlock(broken) : broken, offer };
    }
    this.#running = undefined;
    if (document.activeElement === this.#stopButton) this.#checkButton.focus({ preventScroll: true });
    this.#draw();
  }

  /** Why `code` will not be run at all. It opens the panel that can help. */
  #refusal(code: string): Message | undefined {
    if (code.trim() === "") return { text: words.empty };
    const other = otherProblem(this.#source.problem, parameters(code));
    if (other) {
      const take = (): void => {
        this.#source.carry(() => this.#host.setProblem(other.id));
        void this.#check();
      };
      return { text: words.otherProblem(other.title), offer: { label: words.checkThere, take } };
    }
    const written = detect(code) ?? this.#source.language;
    if (runsHere(written) && this.#runtimes.isBuilt(written)) return undefined;
    if (hasBlock(written)) return { text: this.#orBlock(words.notBuilt(LANGUAGES[written].name)) };
    this.#folds.open(this.#folds.quiz);
    return { text: words.otherLanguage };
  }

  #orBlock(reason: Text): Text {
    this.#folds.open(this.#folds.block);
    return words.orBlock(reason);
  }

  #draw(): void {
    const [lang, message] = [this.#lang, this.#message];
    const { problem, language, code } = this.#source;
    const size = this.#runtimes.pendingSize(language);
    this.#note.textContent = (size ? words.runtimeSize(LANGUAGES[language].name, size) : words.keys)[lang];
    this.#note.classList.toggle("ck-keys", !size);
    this.#checkButton.ariaDisabled = String(Boolean(this.#running));
    this.#stopButton.hidden = this.#progress.root.hidden = !this.#running;
    this.#offerButton.hidden = !message?.offer;
    this.#offerButton.textContent = message?.offer?.label[lang] ?? "";
    // On a phone the plan would stand between a message and the panel that it points to.
    this.#result.plan.classList.toggle("ck-aside", Boolean(message));
    // Screen readers hear the report's title here; others see it in the report.
    const status = message?.text[lang] ?? this.#result.title ?? "";
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#status.classList.toggle("ck-unseen", !message);
    this.#result.edited();
    this.#folds.show(problem, lang, code, language);
  }
}

export type StartChecker = typeof start;
offer(start);
