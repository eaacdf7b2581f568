// The checker's part of the playground's first load. Everything else is fetched when the view opens.
import type { Text } from "#engine";
import type { StoredDraft } from "../drafts/draft.ts";
import { fill, h } from "../lib/dom.ts";
import { load, siteFile, wayOn } from "../lib/load.ts";
import { asRefusal, type Lang, text } from "../lib/words.ts";
import type { Lesson } from "../playground/app.ts";
import { megabytes } from "./download.ts";
import type { StartChecker } from "./view.ts";

export interface Host {
  /** Opens the Watch view on this input, and plays it. */
  play(inputText: string, lesson?: Lesson): void;
  setProblem(id: string): void;
  /** The page holds the drafts, so that its file has even those that storage refused. */
  storedDraft(name: string): StoredDraft;
}

export interface Checker {
  show(problem: string, lang: Lang): void;
}

/** All that the view loads before it shows. */
const VIEW_FILES = ["check/view.js", "tools.js", "check/javascript.js"];

const NEEDS_SERVER = text(
  "The checker needs a web server, and this page was opened as a file. Run “npm start” and open the address that it prints. The other views work as they are.",
  "반례 찾기는 웹 서버가 필요한데, 이 페이지는 파일로 열렸습니다. “npm start”를 실행하고 표시되는 주소로 접속해 주세요. 다른 화면은 지금도 쓸 수 있습니다.",
);
const NOT_LOADED = text("Could not load. Try again", "불러오지 못했습니다. 다시 시도");

export function mountCheck(container: HTMLElement, host: Host): Checker {
  let checker: Checker | undefined;
  let isOpened = false;
  let shown: Parameters<Checker["show"]>;
  /** What stands in the view's place until it has come. */
  let notice: { words: Text; way?: ReturnType<typeof wayOn> } | undefined;

  const note = h("p", { className: "card", role: "status" });
  const retry = h("button", { className: "button", onclick: () => notice?.way?.take() });
  const bar = h("progress", { ariaHidden: "true" });
  bar.style.cssText = "width: 100%; accent-color: var(--accent)";

  function draw(): void {
    const [, lang] = shown;
    checker?.show(...shown);
    note.textContent = notice?.words[lang] ?? "";
    retry.textContent = notice?.way?.label[lang] ?? "";
  }

  function tell(latest: typeof notice, under?: HTMLElement): void {
    notice = latest;
    fill(container, note, under);
    draw();
  }

  async function open(): Promise<void> {
    if (location.protocol === "file:") return tell({ words: NEEDS_SERVER });
    const size = megabytes(VIEW_FILES.reduce((sum, name) => sum + siteFile(name).size, 0));
    tell({ words: text(`Loading the editor (${size})…`, `편집기를 불러오는 중 (${size})…`) }, bar);
    let start: StartChecker | undefined;
    try {
      start = await load<StartChecker>("check/view.js");
      checker = await start(container, host);
      notice = undefined;
      draw();
    } catch (thrown) {
      tell(
        { words: asRefusal(thrown).text, way: wayOn(thrown, open, start ? undefined : NOT_LOADED) },
        retry,
      );
    }
  }

  return {
    show(...latest) {
      shown = latest;
      if (isOpened) return draw();
      isOpened = true;
      void open();
    },
  };
}
