// The buttons that copy, download and send, and the texts to paste.
import { fill, h, icon, label } from "../lib/dom.ts";
import { saveFile } from "../lib/files.ts";
import type { Desk } from "./desk.ts";
import type { Platform } from "./platforms.ts";
import type { Say } from "./share.ts";

const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";
const DONE = "M5 12.5l4.5 4.5L19 7.5";
const SEND = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
export const DOWNLOAD = "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14";
export const CROSS = "M6 6l12 12M18 6 6 18";

/** Laying out a longer text makes the whole dialog slow. */
const LONGEST_SHOWN = 4000;

export function action(path: string | undefined, name: string, onclick: () => void): HTMLButtonElement {
  return h("button", { type: "button", className: "button", onclick }, path && icon(path), name);
}

/** A button that shows only an icon. */
export function iconAction(path: string, name: string, onclick: () => void): HTMLButtonElement {
  const button = h("button", { type: "button", className: "button quiet", onclick }, icon(path));
  label(button, name);
  return button;
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** What to say of an image that the platform will not take. */
export function tooLarge(
  { megabytes = Infinity, name }: Platform,
  bytes: number,
  say: Say,
): string | undefined {
  if (bytes <= megabytes * 1e6) return undefined;
  return say(
    `${name.en} takes ${megabytes} MB at most: choose a shorter range or a smaller size.`,
    `${name.ko}의 한도는 ${megabytes} MB이니 범위나 크기를 줄여 주세요.`,
  );
}

/** A page cannot learn whether a download went through, so this says only that it began, and then `advice`. */
export function download(desk: Desk, file: File, advice = "", isBad = false): void {
  saveFile(file);
  const name = h("span", { translate: false }, `${file.name} (${sizeText(file.size)})`);
  desk.tell([desk.say("Download started: ", "내려받기 시작: "), name, `. ${advice}`.trimEnd()], isBad);
}

/** The button that opens the system's share sheet, if the system has one that takes files like `sample`. */
export function sendActions(desk: Desk, sample: File, file: () => File | Promise<File>): HTMLElement[] {
  if (!navigator.canShare?.({ files: [sample] })) return [];
  const send = action(SEND, desk.say("Send…", "보내기…"), async () => {
    try {
      await navigator.share({ files: [await file()] });
    } catch (thrown) {
      const isCancelled = thrown instanceof DOMException && thrown.name === "AbortError";
      if (!isCancelled)
        desk.tell(desk.say("The share sheet did not open.", "공유 창을 열지 못했습니다."), true);
    }
  });
  return [send];
}

/** `write` fills the clipboard. Where the browser forbids that, `otherwise` says what to do instead. */
export function copyAction(
  desk: Desk,
  name: string,
  write: () => Promise<void>,
  otherwise: () => string,
): HTMLButtonElement {
  const button = action(COPY, name, async () => {
    try {
      await write();
      fill(button, icon(DONE), name);
      desk.tell(desk.say("Copied.", "복사했습니다."));
    } catch {
      desk.tell(otherwise(), true);
    }
  });
  button.onblur = () => fill(button, icon(COPY), name);
  return button;
}

/** A text to paste. It and its buttons stay in place while the text changes. */
export class Field {
  readonly box: HTMLElement;
  #desk: Desk;
  #name = h("span");
  #area: HTMLTextAreaElement;
  #copy: HTMLElement;
  #text = "";
  #latest: Promise<string> = Promise.resolve("");

  constructor(desk: Desk, name: string, rows = 2) {
    this.#desk = desk;
    this.#area = h("textarea", { rows, readOnly: true, spellcheck: false, translate: false });
    // Whoever selects the text by hand must get all of it.
    this.#area.onfocus = () => {
      this.#show();
      this.#area.select();
    };
    this.#area.onblur = () => this.#show();
    this.#copy = this.copier(desk.say("Copy", "복사"));
    this.#copy.classList.add("quiet");
    this.box = h("div", { className: "field" }, this.#name, this.#copy, this.#area);
    this.rename(name);
  }

  rename(name: string): void {
    this.#name.textContent = this.#area.ariaLabel = name;
    label(this.#copy, this.#desk.say(`Copy: ${name}`, `${name} 복사`));
  }

  /** A copy that is asked for before `text` has arrived waits for it. */
  set(text: string | Promise<string>): void {
    const latest = Promise.resolve(text);
    [this.#latest, this.#area.ariaBusy] = [latest, "true"];
    void latest.then((text) => {
      if (this.#latest !== latest) return;
      [this.#text, this.#area.ariaBusy] = [text, null];
      this.#show();
    });
  }

  copier(name: string): HTMLElement {
    const write = async () => navigator.clipboard.writeText(await this.#latest);
    return copyAction(this.#desk, name, write, () => {
      this.#area.focus();
      return this.#desk.say(
        "The browser would not copy. The text is selected: copy it yourself.",
        "브라우저가 복사를 막았습니다. 선택된 글을 직접 복사해 주세요.",
      );
    });
  }

  #show(): void {
    const isWhole = this.#text.length <= LONGEST_SHOWN || document.activeElement === this.#area;
    const shown = isWhole ? this.#text : `${this.#text.slice(0, LONGEST_SHOWN)}…`;
    if (this.#area.value !== shown) this.#area.value = shown;
  }
}
