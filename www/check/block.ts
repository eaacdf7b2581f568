// The test block, for Java and C++.
import { type Compiled, testBlock, testCommand } from "#engine";
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { LANGUAGES } from "./languages.ts";
import { button, copyButton, verbatim } from "./parts.ts";
import { words } from "./words.ts";

const COMPILED: Compiled[] = ["java", "cpp"];

export const hasBlock = (id: string | undefined): id is Compiled => COMPILED.includes(id as Compiled);

/** `code` is the learner's, where we have it. The command depends on its package and class. */
export function blockPanel(problem: string, lang: Lang, first: Compiled, code: string): HTMLElement {
  const source = h("textarea", {
    readOnly: true,
    rows: 8,
    wrap: "off",
    translate: false,
    ariaLabel: words.block[lang],
  });
  const command = verbatim("", "ck-output");
  const chips = COMPILED.map((language) => button("chip", LANGUAGES[language].name, () => choose(language)));
  function choose(language: Compiled): void {
    source.value = testBlock(problem, language, code);
    command.textContent = testCommand(language, code);
    for (const [index, chip] of chips.entries()) chip.ariaPressed = String(COMPILED[index] === language);
  }
  choose(first);
  const copy = copyButton(words.block[lang], () => source.value, lang, "button");
  return h(
    "div",
    { className: "ck-panel" },
    h("p", {}, words.blockIntro[lang]),
    h("div", { className: "ck-actions" }, ...chips, copy),
    source,
    command,
  );
}
