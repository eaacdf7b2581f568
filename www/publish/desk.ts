// The places that a form fills: its preview, its notices, the texts to paste, and the row of actions.
import { type Child, fill, h } from "../lib/dom.ts";
import { asRefusal } from "../lib/words.ts";
import type { Say } from "./share.ts";

export interface Output {
  preview: HTMLElement;
  /** Its size and length, in a few words. */
  facts?: string;
  /** The first is the main one. */
  actions: HTMLElement[];
  /** The texts to paste. */
  fields?: HTMLElement[];
}

/** Something that the author should know before they post, and perhaps a way to mend it. */
export interface Notice {
  message: string;
  mend?: [name: string, act: () => void];
}

/** Like `fill`, but leaves in place the children that stay: moving a button would lose a press begun on it. */
export function keep(parent: HTMLElement, children: HTMLElement[]): void {
  const kept = new Set<Element>(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export class Desk {
  readonly say: Say;
  readonly preview: HTMLElement;
  readonly notices = h("div", { className: "notices" });
  readonly fields = h("div", { className: "fields" });
  readonly #status = h("p", { role: "status" });
  readonly #actions = h("div", { className: "buttons" });
  readonly foot = h("div", { className: "foot" }, this.#status, this.#actions);
  #shownNotices = new Map<string, { notice: Notice; row: HTMLElement }>();

  constructor(say: Say) {
    this.say = say;
    const ariaLabel = say("Preview", "미리 보기");
    this.preview = h("div", { className: "preview", role: "group", tabIndex: 0, ariaLabel });
  }

  /** Takes away what the last form put here, but for its preview, which stays until the next is ready. */
  clear(): void {
    for (const topic of [...this.#shownNotices.keys()]) this.notice(topic, undefined);
    fill(this.fields);
    fill(this.#actions);
  }

  show({ preview, facts = "", actions, fields = [] }: Output): void {
    this.replacePreview(preview);
    keep(this.fields, fields);
    this.offer(actions);
    this.tell(facts);
  }

  replacePreview(preview: HTMLElement): void {
    keep(this.preview, [preview]);
  }

  offer(actions: HTMLElement[]): void {
    const hadFocus = this.#actions.contains(document.activeElement);
    keep(this.#actions, actions);
    actions.forEach((action, index) => void action.classList.toggle("primary", index === 0));
    if (hadFocus && !this.#actions.contains(document.activeElement)) actions[0]?.focus();
  }

  /** Shows a message in place of a form that cannot be made, with the ways out. */
  refuse(message: string, ...actions: HTMLElement[]): void {
    const isShown = this.preview.querySelector(".obstacle")?.textContent === message;
    if (isShown && this.#actions.textContent === actions.map((it) => it.textContent).join("")) return;
    this.clear();
    this.show({ preview: h("p", { className: "obstacle", role: "alert" }, message), actions });
  }

  /** Shows what `render` throws in place of its form. */
  attempt(render: () => void): void {
    try {
      render();
    } catch (thrown) {
      this.refuse(this.say(asRefusal(thrown).text));
    }
  }

  /** Says how an action went. */
  tell(message: Child | Child[], isBad = false): void {
    if (message !== this.#status.textContent) fill(this.#status, ...[message].flat());
    this.#status.className = isBad ? "bad" : "";
  }

  /** Sets or takes away the one notice on `topic`. */
  notice(topic: string, notice: Notice | undefined | false): void {
    const shown = this.#shownNotices.get(topic);
    if (notice && shown?.notice.message === notice.message) {
      shown.notice = notice;
      return;
    }
    if (shown?.row.contains(document.activeElement)) this.preview.focus();
    shown?.row.remove();
    this.#shownNotices.delete(topic);
    if (!notice) return;
    const onclick = () => this.#shownNotices.get(topic)?.notice.mend?.[1]();
    const mend = notice.mend && h("button", { type: "button", className: "button", onclick }, notice.mend[0]);
    const row = h("p", { className: "notice" }, h("span", {}, notice.message), mend);
    this.#shownNotices.set(topic, { notice, row });
    this.notices.append(row);
  }
}
