// The step that is worth a jump, and our picture of the same round.
import { Source, Stage, type TraceFinding } from "#engine";
import { fill, h, label } from "../lib/dom.ts";
import type { Appearance } from "../player/appearance.ts";
import { Picture } from "../player/picture.ts";
import { words } from "./words.ts";

export class FindingBar {
  readonly #sentence = h("p", { ariaLive: "polite" });
  readonly #button = h("button", { type: "button", onclick: () => this.#go() });
  readonly #title = h("strong");
  readonly #caption = h("p");
  readonly #picture = new Picture(() => {});
  readonly bar = h("div", { className: "finding", hidden: true }, this.#sentence, this.#button);
  readonly ours = h(
    "div",
    { className: "ours", hidden: true },
    this.#title,
    this.#picture.box,
    this.#caption,
  );
  readonly #resizes = new ResizeObserver(() => this.#picture.layOut());
  readonly #jump: (step: number) => void;
  #stage?: Stage;
  #finding?: TraceFinding;
  /** The round that the reader asked for. An element that leaves the page and comes back shows it again. */
  #asked?: string;

  constructor(jump: (step: number) => void) {
    this.#jump = jump;
    this.#picture.canvas.removeAttribute("tabindex");
  }

  /** A finding outside the steps that can be reached is not offered. */
  show(
    stage: Stage | undefined,
    [first = 0, last = -1]: (number | undefined)[],
    appearance: Appearance,
  ): void {
    if (stage !== this.#stage) {
      this.close();
      [this.#stage, this.#finding] = [stage, stage?.traceFinding()];
    }
    Object.assign(this.#picture, appearance);
    const step = this.#finding?.step ?? -1;
    this.bar.hidden = step < first || step > last;
    if (this.bar.hidden) this.close();
    else if (this.#finding && this.#asked === `${this.#finding.ours}`) this.#openOurs(this.#finding);
    this.#draw();
  }

  close(): void {
    this.#resizes.disconnect();
    this.#picture.stage?.free();
    this.#picture.stage = undefined;
    this.ours.hidden = true;
  }

  #go(): void {
    if (!this.#finding) return;
    this.#asked = `${this.#finding.ours}`;
    this.#openOurs(this.#finding);
    this.#draw();
    this.#jump(this.#finding.step);
  }

  #openOurs({ ours }: TraceFinding): void {
    const { problem, input, approach = "", at = "" } = Object.fromEntries(ours);
    if (!problem || this.#picture.stage) return;
    const source = new Source(problem, input, undefined, undefined);
    const stage = new Stage(source, approach, "", undefined);
    source.free();
    // The round's last step shows its result.
    stage.go(stage.afterRounds(Math.max(stage.stepAt("at", at) - 1, 0), 1), false);
    this.#picture.stage = stage;
    this.ours.hidden = false;
    this.#resizes.observe(this.#picture.ruler);
  }

  /** What is wrong is told only after the jump, since the learner may want to find it. */
  #draw(): void {
    if (!this.#finding) return;
    const { kind, line, message } = this.#finding;
    const { lang, stage } = this.#picture;
    this.bar.dataset.kind = kind;
    if (kind !== "mismatch") fill(this.#sentence, message[lang]);
    else if (stage) fill(this.#sentence, h("strong", {}, `${words.line(line)[lang]}:`), " ", message[lang]);
    else fill(this.#sentence, words.mismatch[lang]);
    // Once it has been pressed, it makes room for the variables.
    const jump = words.jumps[kind]?.[lang] ?? "";
    fill(this.#button, stage ? "↩" : jump);
    label(this.#button, jump);
    this.#picture.layOut();
    this.#title.textContent = this.#picture.canvas.ariaLabel = words.ours[lang];
    fill(this.#caption, stage?.caption());
  }
}
