// A field for an author's text. Past its limit it says so, and still holds all that was typed.
import { h } from "../lib/dom.ts";
import { asRefusal, grouped } from "../lib/words.ts";
import type { Share } from "./share.ts";

export interface Text {
  /** In characters. */
  limit: number;
  /** Which of the figure's texts the field holds. */
  subject(): string;
  read(): string;
  /** Puts the text in the figure, or throws a refusal. */
  write(text: string): void;
}

/** In characters. A field that holds more is slow, and its text would crowd the figures out of storage. */
const MOST_HELD = 100_000;

let fields = 0;

export class Writing<Field extends HTMLInputElement | HTMLTextAreaElement> {
  readonly field: Field;
  readonly box: HTMLElement;
  #share: Share;
  #text: Text;
  #hint = h("small", { id: `share-writing-${++fields}` });
  #isTyping = false;

  constructor(share: Share, field: Field, text: Text) {
    [this.#share, this.field, this.#text] = [share, field, text];
    this.box = h("div", { className: "writing" }, field, this.#hint);
    field.setAttribute("aria-describedby", this.#hint.id);
    const guard = (event: Event, added: string | null | undefined) => {
      const kept = field.value.length - (field.selectionEnd ?? 0) + (field.selectionStart ?? 0);
      if (kept + (added?.length ?? 0) <= MOST_HELD) return;
      event.preventDefault();
      this.#turnAway();
    };
    field.onpaste = (event) => guard(event, event.clipboardData?.getData("text/plain"));
    field.onbeforeinput = (event) => guard(event, event.data ?? event.dataTransfer?.getData("text/plain"));
    field.oninput = () => (field.value.length > MOST_HELD ? this.#turnAway() : this.#take());
    share.watch(
      () => [share.openings, text.subject(), text.read(), this.#unfit],
      () => this.#show(),
    );
  }

  get #unfit(): string | undefined {
    return this.#share.figure.unfit?.[this.#text.subject()];
  }

  #take(): void {
    const typed = this.field.value;
    let reason: string | undefined;
    // The figure tidies what it keeps, such as a space at the end, and that must not reach the field.
    this.#isTyping = true;
    try {
      this.#text.write(typed);
    } catch (thrown) {
      reason = this.#share.say(asRefusal(thrown).text);
    }
    this.#share.setUnfit(this.#text.subject(), reason && typed);
    this.#show(reason);
    this.#isTyping = false;
  }

  #turnAway(): void {
    const limit = grouped(this.#text.limit);
    this.#show();
    this.#hint.role = "alert";
    this.#hint.className = "bad";
    this.#hint.textContent = this.#share.say(
      `That text was not added: it is far over the limit of ${limit} characters.`,
      `한도인 ${limit}자를 크게 넘어 넣지 않았습니다.`,
    );
  }

  #show(reason?: string): void {
    const [unfit, { limit }] = [this.#unfit, this.#text];
    const held = unfit ?? this.#text.read();
    if (!this.#isTyping && this.field.value !== held) this.field.value = held;
    const outcome = this.#share.say(
      "It is kept, but is not in the figure until it fits.",
      "보관은 되지만, 줄이기 전에는 그림에 반영되지 않습니다.",
    );
    const count = `${grouped([...this.field.value].length)} / ${grouped(limit)}`;
    this.field.ariaInvalid = `${unfit !== undefined}`;
    this.#hint.role = unfit ? "alert" : null;
    this.#hint.className = unfit ? "bad" : "count";
    this.#hint.textContent = unfit ? `${reason ?? `${count}.`} ${outcome}` : count;
  }
}
