// Fetches the view, with its size and progress. A classic script, so that it can speak from file:// too.
import { fill, h } from "../lib/dom.ts";
import { offer, wayOn } from "../lib/load.ts";
import { asRefusal, type Lang } from "../lib/words.ts";
import { download, manifest, megabytes } from "./download.ts";
import type { Checker, Host } from "./mount.ts";

function open(container: HTMLElement, host: Host): Checker {
  let checker: Checker | undefined;
  let shown: [problem: string, lang: Lang] | undefined;
  let words: [en: string, ko: string] = ["", ""];

  const note = h("p", { className: "card", role: "status" });
  const bar = h("progress", { value: 0, ariaHidden: "true" });
  bar.style.cssText = "width: 100%; accent-color: var(--accent)";
  let way = wayOn(undefined, load);
  const retry = h("button", { className: "button", onclick: () => way.take() });

  function tell(en = words[0], ko = words[1]): void {
    words = [en, ko];
    const korean = shown?.[1] === "ko";
    note.textContent = korean ? ko : en;
    retry.textContent = way.label[korean ? "ko" : "en"];
  }

  async function load(): Promise<void> {
    if (location.protocol === "file:") {
      fill(container, note);
      return tell(
        "The checker needs a web server, and this page was opened as a file. Run “npm start” and open the address that it prints. The other views work as they are.",
        "반례 찾기는 웹 서버가 필요한데, 이 페이지는 파일로 열렸습니다. “npm start”를 실행하고 표시되는 주소로 접속해 주세요. 다른 화면은 지금도 쓸 수 있습니다.",
      );
    }
    fill(container, note, bar);
    try {
      const listed = await manifest();
      const files = await download("editor", listed.editor, (loaded, total) => {
        bar.value = loaded / total;
        if (loaded === 0) {
          tell(`Loading the editor (${megabytes(total)})…`, `편집기를 불러오는 중 (${megabytes(total)})…`);
        }
      });
      const url = URL.createObjectURL(new Blob([files["check.js"] ?? ""], { type: "text/javascript" }));
      const view: typeof import("./view.ts") = await import(url);
      checker = await view.start(container, host, files, listed);
      if (shown) checker.show(...shown);
    } catch (thrown) {
      fill(container, note, retry);
      way = wayOn(thrown, load);
      const { en, ko } = asRefusal(thrown).text;
      tell(en, ko);
    }
  }

  return {
    show(problem, lang) {
      const isFirst = !shown;
      shown = [problem, lang];
      if (checker) checker.show(problem, lang);
      else if (isFirst) void load();
      else tell();
    },
  };
}

offer(open);
