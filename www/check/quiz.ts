// The trap inputs, for code that cannot run in the page: the learner types its results, and we name the mistake.
import { markQuiz, type Quiz } from "#engine";
import * as store from "../drafts/store.ts";
import { fill, h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import type { Host } from "./mount.ts";
import { button, causeBox, fieldRow } from "./parts.ts";
import { words } from "./words.ts";

export function quizPanel(problem: string, lang: Lang, host: Host): HTMLElement {
  const key = `check.traps.${problem}`;
  const saved = store.load(key)?.split("\n") ?? [];
  const conclusion = h("div", { className: "ck-conclusion", role: "status" });
  const rows = markQuiz(problem, []).rows.map(({ example }, index) => {
    const label = words.quizResult(index + 1)[lang];
    const input = h("input", {
      value: saved[index] ?? "",
      maxLength: 200,
      autocomplete: "off",
      oninput() {
        store.save(key, typed().join("\n"));
        update();
      },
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
  const typed = (): string[] => rows.map(({ input }) => input.value);
  function update(): void {
    const quiz = markQuiz(problem, typed());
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
