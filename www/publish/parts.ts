// What a form puts in the dialog, and the buttons that copy and save.
import { fill, h, icon, label } from "../lib/dom.ts";
import type { Share } from "./share.ts";

const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";
const DONE = "M5 12.5l4.5 4.5L19 7.5";
export const DOWNLOAD = "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14";

export interface Output {
  preview: HTMLElement;
  /** Its size and length, in a few words. */
  facts?: string;
  /** The first is the main one. */
  actions: HTMLElement[];
  /** The texts to paste. */
  fields?: HTMLElement[];
}

/** What a form may use while it is the one shown. */
export interface Desk {
  share: Share;
  /** Aborts when another output takes its place. */
  signal: AbortSignal;
  /** Says how an action went. */
  tell(message: string, isBad?: boolean): void;
}

export function action(path: string | undefined, name: string, onclick: () => void): HTMLButtonElement {
  return h("button", { type: "button", className: "button", onclick }, path && icon(path), name);
}

/** A message in place of a form that cannot be made, with the ways out. */
export function obstacle(message: string, ...actions: HTMLElement[]): Output {
  return { preview: h("p", { className: "obstacle", role: "alert" }, message), actions };
}

export function save({ share, tell }: Desk, blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  // Safari reads the address only once its reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const size = blob.size < 1e6 ? `${Math.ceil(blob.size / 1e3)} KB` : `${(blob.size / 1e6).toFixed(1)} MB`;
  const { megabytes = Infinity, name: platform } = share.platform;
  const saved = share.say(`Saved ${name} (${size}).`, `${name} 파일을 저장했습니다 (${size}).`);
  const warning = share.say(
    `${platform.en} takes ${megabytes} MB at most: choose a shorter range or a smaller size.`,
    `${platform.ko}의 한도는 ${megabytes} MB이니 범위나 크기를 줄여 주세요.`,
  );
  const isTooLarge = blob.size > megabytes * 1e6;
  tell(isTooLarge ? `${saved} ${warning}` : saved, isTooLarge);
}

/** `write` fills the clipboard. Where the browser forbids that, `otherwise` says what to do instead. */
export function copyAction(
  { share, tell }: Desk,
  name: string,
  write: () => Promise<void>,
  otherwise: () => string,
): HTMLButtonElement {
  const button = action(COPY, name, async () => {
    try {
      await write();
      fill(button, icon(DONE), name);
      tell(share.say("Copied.", "복사했습니다."));
    } catch {
      tell(otherwise(), true);
    }
  });
  button.onblur = () => fill(button, icon(COPY), name);
  return button;
}

/** A text to paste, and a maker of buttons that copy it. */
export function field(
  desk: Desk,
  name: string,
  value: string,
  rows = 2,
): { box: HTMLElement; copier(name: string): HTMLElement } {
  const { say } = desk.share;
  const area = h("textarea", { value, rows, readOnly: true, spellcheck: false, ariaLabel: name });
  area.onfocus = () => area.select();
  const select = () => {
    area.focus();
    return say(
      "The browser would not copy. The text is selected: copy it yourself.",
      "브라우저가 복사를 막았습니다. 선택된 글을 직접 복사해 주세요.",
    );
  };
  const copier = (name: string) => copyAction(desk, name, () => navigator.clipboard.writeText(value), select);
  const copy = copier(say("Copy", "복사"));
  copy.classList.add("quiet");
  label(copy, say(`Copy: ${name}`, `${name} 복사`));
  return { box: h("div", { className: "field" }, h("span", {}, name), copy, area), copier };
}
