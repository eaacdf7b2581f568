// Each lane's listing, with its current line lit and its variables.
import { type Code, languages } from "#engine";
import { choices, fill, h, label } from "../lib/dom.ts";
import { type Lang, text } from "../lib/words.ts";
import { colour } from "./colour.ts";

const OWN = text("Author’s code", "글쓴이 코드");

export class Listings {
  readonly box = h("div", { className: "code" });
  #panels: CodePanel[] = [];
  #choose: (language: string) => void;

  constructor(choose: (language: string) => void) {
    this.#choose = choose;
  }

  /** `isNamed` is whether the `code` attribute names a language, without which the author's is not known. */
  show(lanes: Code[], step: number, lang: Lang, isNamed: boolean): void {
    if (lanes.length !== this.#panels.length) {
      this.#panels = lanes.map(() => new CodePanel(this.#choose));
      fill(this.box, ...this.#panels.map((panel) => panel.box));
    }
    // Another language would mislabel the author's code.
    const isFixed = lanes.some((code) => code.isOwn);
    for (const [lane, code] of lanes.entries()) {
      this.#panels[lane]?.show(code, step, { lang, isFixed, isNamed });
    }
  }

  reveal(): void {
    for (const panel of this.#panels) panel.reveal();
  }
}

interface Look {
  lang: Lang;
  isFixed: boolean;
  isNamed: boolean;
}

class CodePanel {
  #name = h("strong");
  #language = h("select", { translate: false });
  #fixedLanguage = h("span", { translate: false });
  #copy = h("button", { type: "button" });
  #lines = h("pre", { tabIndex: 0, role: "group", translate: false });
  #variables = h("p", { className: "variables", tabIndex: 0, role: "group", translate: false });
  readonly box = h(
    "div",
    { className: "listing" },
    h("div", { className: "head" }, this.#name, this.#language, this.#fixedLanguage, this.#copy),
    this.#lines,
    this.#variables,
  );
  #shown = "";
  /** The variables of the step that was shown last. */
  #last = { step: -1, values: new Map<string, string>() };

  constructor(choose: (language: string) => void) {
    this.#language.onchange = () => choose(this.#language.value);
  }

  show(code: Code, step: number, look: Look): void {
    const shown = JSON.stringify([code.name, code.language, code.isOwn, code.lines, look]);
    const isNew = this.#shown !== shown;
    if (isNew) this.#replace(code, look);
    this.#shown = shown;
    this.#lines.querySelector(".now")?.classList.remove("now");
    this.#lines.children[code.line ?? -1]?.classList.add("now");
    this.#showVariables(code.variables, step);
    this.reveal(isNew);
  }

  /**
   * Keeps the lit line and its neighbours in view; `scrollIntoView` would scroll the host page too.
   * A new layout centres it, so that the place does not depend on the layouts before.
   */
  reveal(isNewLayout = true): void {
    const line = this.#lines.querySelector<HTMLElement>(".now");
    if (!line) return;
    const { scrollTop, clientHeight } = this.#lines;
    const [top, height] = [line.offsetTop, line.offsetHeight];
    const row = Number.parseFloat(getComputedStyle(line).lineHeight);
    if (isNewLayout || top - row < scrollTop || top + height + row > scrollTop + clientHeight) {
      this.#lines.scrollTop = top - Math.max(clientHeight - height, 0) / 2;
    }
  }

  /** After a single step forwards, the values that it changed are marked. */
  #showVariables(variables: Code["variables"], step: number): void {
    const before = step === this.#last.step + 1 ? this.#last.values : undefined;
    this.#last = { step, values: new Map(variables) };
    const pairs = variables.map(([name, value]) => {
      const className = before && before.get(name) !== value ? "changed" : "";
      return h("span", {}, `${name} = `, h("b", { className }, value));
    });
    fill(this.#variables, ...pairs);
  }

  #replace(code: Code, { lang, isFixed, isNamed }: Look): void {
    const names = languages().map(({ id, name }) => [id, name] as const);
    this.box.classList.toggle("own-code", code.isOwn);
    this.#name.textContent = this.#lines.ariaLabel = (code.isOwn ? OWN : code.name)[lang];
    choices(this.#language, names, code.language);
    label(this.#language, text("Code language", "코드 언어")[lang]);
    this.#language.hidden = isFixed;
    fill(this.#fixedLanguage, isFixed && (isNamed || !code.isOwn) && this.#language.selectedOptions[0]?.text);
    this.#variables.hidden = code.isOwn;
    this.#variables.ariaLabel = text("Variables", "변수")[lang];
    fill(this.#lines, ...code.lines.map((line) => colour(line, code.language)));
    const say = (en: string, ko: string) => fill(this.#copy, text(en, ko)[lang]);
    this.#copy.onblur = () => say("Copy", "복사");
    this.#copy.onclick = async () => {
      try {
        await navigator.clipboard.writeText(`${code.lines.join("\n")}\n`);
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
