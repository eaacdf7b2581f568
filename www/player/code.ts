// Each lane's listing, with its current line lit and its variables.
import type { Code } from "#engine";
import { choices, fill, h, label } from "../lib/dom.ts";
import { type Lang, text } from "../lib/words.ts";

export const LANGUAGES = [
  ["python", "Python"],
  ["java", "Java"],
  ["cpp", "C++"],
  ["javascript", "JavaScript"],
] as const;

/** Splitting by this leaves keywords and literals at the odd places. */
const TOKENS =
  /("[^"]*"|'[^']*'|\b(?:\d+|def|function|class|public|private|static|import|from|using|return|if|elif|else|for|while|in|of|and|or|not|new|break|continue|const|let|auto|void|int|long|bool|boolean)\b)/;

function colour(line: string): HTMLElement {
  const parts = line
    .split(TOKENS)
    .map((part, index) =>
      index % 2 ? h("span", { className: /^[a-z]/.test(part) ? "keyword" : "literal" }, part) : part,
    );
  return h("span", { className: "line" }, ...parts, "\n");
}

export class Listings {
  readonly box = h("div", { className: "code" });
  #panels: CodePanel[] = [];
  #choose: (language: string) => void;

  constructor(choose: (language: string) => void) {
    this.#choose = choose;
  }

  show(lanes: Code[], lang: Lang): void {
    if (lanes.length !== this.#panels.length) {
      this.#panels = lanes.map(() => new CodePanel(this.#choose));
      fill(this.box, ...this.#panels.map((panel) => panel.box));
    }
    lanes.forEach((code, lane) => void this.#panels[lane]?.show(code, lang));
  }
}

class CodePanel {
  #name = h("strong");
  #language = h("select");
  #copy = h("button", { type: "button" });
  #lines = h("pre", { tabIndex: 0, role: "group" });
  #variables = h("p", { className: "variables" });
  readonly box = h(
    "div",
    { className: "listing" },
    h("div", { className: "head" }, this.#name, this.#language, this.#copy),
    this.#lines,
    this.#variables,
  );
  #shown = "";

  constructor(choose: (language: string) => void) {
    this.#language.onchange = () => choose(this.#language.value);
  }

  show(code: Code, lang: Lang): void {
    const source = `${code.lines.join("\n")}\n`;
    if (this.#shown !== lang + source) this.#replace(code, source, lang);
    this.#lines.querySelector(".now")?.classList.remove("now");
    const line = this.#lines.children[code.line ?? -1];
    if (line instanceof HTMLElement) {
      line.classList.add("now");
      // scrollIntoView would scroll the host page too.
      const { scrollTop, clientHeight } = this.#lines;
      if (line.offsetTop < scrollTop + 16 || line.offsetTop > scrollTop + clientHeight - 48) {
        this.#lines.scrollTop = line.offsetTop - clientHeight / 2;
      }
    }
    fill(
      this.#variables,
      ...code.variables.map(([name, value]) => h("span", {}, `${name} = `, h("b", {}, value))),
    );
  }

  #replace(code: Code, source: string, lang: Lang): void {
    this.#shown = lang + source;
    this.#name.textContent = this.#lines.ariaLabel = code.name;
    choices(this.#language, LANGUAGES, code.language);
    label(this.#language, text("Code language", "코드 언어")[lang]);
    fill(this.#lines, ...code.lines.map(colour));
    const say = (en: string, ko: string) => fill(this.#copy, text(en, ko)[lang]);
    this.#copy.onblur = () => say("Copy", "복사");
    this.#copy.onclick = async () => {
      try {
        await navigator.clipboard.writeText(source);
        say("Copied", "복사됨");
      } catch {
        // A sandboxed frame may not write to the clipboard, but its reader may.
        getSelection()?.selectAllChildren(this.#lines);
        say("Selected", "선택됨");
      }
    };
    say("Copy", "복사");
  }
}
