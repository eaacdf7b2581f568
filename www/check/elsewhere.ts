// Help for code that cannot run in the page: a test block for Java and C++, and the trap inputs.
import { markQuiz, type Quiz, testBlock } from "#engine";
import { fill, h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import * as drafts from "./drafts.ts";
import type { Host } from "./mount.ts";
import { button, causeBox, copyButton, fieldRow } from "./parts.ts";
import { words } from "./words.ts";

export type Compiled = "java" | "cpp";

const COMPILED = {
  java: { name: "Java", command: "javac Solution.java && java StepstonesCheck" },
  cpp: { name: "C++", command: "g++ -O2 -pthread solution.cpp -o solution && ./solution" },
};

export function blockPanel(problem: string, lang: Lang, first: Compiled): HTMLElement {
  const source = h("textarea", { readOnly: true, rows: 8, wrap: "off", ariaLabel: words.block[lang] });
  const command = h("code", { className: "ck-output" });
  const languages = Object.keys(COMPILED) as Compiled[];
  const chips = languages.map((language) => button("chip", COMPILED[language].name, () => choose(language)));
  function choose(language: Compiled): void {
    source.value = testBlock(problem, language);
    command.textContent = COMPILED[language].command;
    for (const [index, chip] of chips.entries()) chip.ariaPressed = String(languages[index] === language);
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

export function quizPanel(problem: string, lang: Lang, host: Host): HTMLElement {
  const key = `traps.${problem}`;
  const saved = drafts.load(key)?.split("\n") ?? [];
  const conclusion = h("div", { className: "ck-conclusion", role: "status" });
  const rows = markQuiz(problem, []).rows.map(({ example }, index) => {
    const label = words.quizResult(index + 1)[lang];
    const input = h("input", {
      value: saved[index] ?? "",
      maxLength: 200,
      autocomplete: "off",
      oninput: update,
    });
    const mark = h("span", { className: "ck-mark", ariaLive: "polite" });
    const item = h(
      "li",
      {},
      h(
        "div",
        { className: "ck-fields" },
        ...example.params.map((param) => fieldRow(param, lang)),
        fieldRow(example.expected, lang, words.expected[lang], "ck-expected"),
      ),
      h(
        "div",
        { className: "ck-actions" },
        h("label", {}, h("span", { className: "ck-name" }, label), input),
        button("button small", words.quizPlay(index + 1)[lang], () => host.play(example.text)),
      ),
      mark,
    );
    return { item, input, mark };
  });
  function update(): void {
    const typed = rows.map(({ input }) => input.value);
    if (typed.some(Boolean) || drafts.load(key)) drafts.save(key, typed.join("\n"));
    const quiz = markQuiz(problem, typed);
    for (const [index, { mark }] of rows.entries()) {
      const state = quiz.rows[index]?.mark ?? "blank";
      mark.dataset.mark = state;
      // The conclusion is below the list, and often out of sight, so a wrong row names the cause too.
      const cause = state === "wrong" && quiz.causes.length === 1 ? quiz.causes[0] : undefined;
      fill(mark, words.marks[state][lang], cause && ` · ${words.cause[lang]}: ${cause.name[lang]}`);
    }
    conclusion.replaceChildren(...conclude(quiz, lang));
  }
  update();
  const list = h("ol", { className: "ck-traps" }, ...rows.map(({ item }) => item));
  return h("div", { className: "ck-panel" }, h("p", {}, words.quizIntro[lang]), list, conclusion);
}

function conclude({ rows, causes }: Quiz, lang: Lang): HTMLElement[] {
  const hint = (text: string): HTMLElement => h("p", { className: "ck-hint" }, text);
  const isSure = causes.length === 1;
  const boxes = causes.map((cause) => causeBox(cause, isSure ? words.quizBasis : undefined, lang));
  if (causes.length > 0) return isSure ? boxes : [hint(words.quizSeveral[lang]), ...boxes];
  if (rows.some(({ mark }) => mark === "wrong")) return [hint(words.quizUnknown[lang])];
  return rows.every(({ mark }) => mark === "right") ? [hint(words.quizClear[lang])] : [];
}
