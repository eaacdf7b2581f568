// A field for an author's text. Past its limit it says so, and still holds all that was typed.
import { h } from "../lib/dom.ts";
import { asRefusal, grouped } from "../lib/words.ts";
import type { Share } from "./share.ts";

export interface Text {
  /** In characters. */
  limit: number;
  /** Which text the field holds, if it serves several. */
  subject?(): string;
  read(): string;
  /** Puts the text in the figure, or throws a refusal. */
  write(text: string): void;
}

let fields = 0;

export class Writing<Field extends HTMLInputElement | HTMLTextAreaElement> {
  readonly field: Field;
  readonly box: HTMLElement;
  #share: Share;
  #text: Text;
  #hint = h("small", { id: `share-writing-${++fields}` });
  /** The texts that the figure refused, by subject, with the reason. */
  #refused = new Map<string, { typed: string; reason: string }>();
  #isTyping = false;

  constructor(share: Share, field: Field, text: Text) {
    [this.#share, this.field, this.#text] = [share, field, text];
    this.box = h("div", { className: "writing" }, field, this.#hint);
    field.setAttribute("aria-describedby", this.#hint.id);
    field.oninput = () => this.#take();
    share.watch(
      () => [share.openings],
      () => this.#refused.clear(),
    );
    share.watch(
      () => [share.openings, this.#subject, text.read()],
      () => this.#show(),
    );
  }

  get #subject(): string {
    return this.#text.subject?.() ?? "";
  }

  #take(): void {
    const typed = this.field.value;
    // The figure tidies what it keeps, such as a space at the end, and that must not reach the field.
    this.#isTyping = true;
    this.#refused.delete(this.#subject);
    try {
      this.#text.write(typed);
    } catch (thrown) {
      this.#refused.set(this.#subject, { typed, reason: this.#share.say(asRefusal(thrown).text) });
    }
    this.#show();
    this.#isTyping = false;
  }

  #show(): void {
    const [refused, { limit }] = [this.#refused.get(this.#subject), this.#text];
    if (!this.#isTyping) this.field.value = refused?.typed ?? this.#text.read();
    const outcome = this.#share.say(
      "It is not in the figure until it fits.",
      "줄이기 전에는 그림에 반영되지 않습니다.",
    );
    const count = `${grouped([...this.field.value].length)} / ${grouped(limit)}`;
    this.field.ariaInvalid = `${refused !== undefined}`;
    this.#hint.role = refused ? "alert" : null;
    this.#hint.className = refused ? "bad" : "count";
    this.#hint.textContent = refused ? `${refused.reason} ${outcome}` : count;
  }
}
