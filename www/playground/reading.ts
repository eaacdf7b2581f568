// Under the text box: how the text was read, or why it was refused.
import type { Source, Summary } from "#engine";
import { fill, h, label } from "../lib/dom.ts";
import { explain, type Fault } from "../lib/words.ts";
import type { App } from "./app.ts";
import { type InputBox, offsetOf } from "./input.ts";
import { button } from "./widgets.ts";

/** Errors in these attributes are not the input's, and the player shows them itself. */
const NOT_INPUT = [
  "problem",
  "approach",
  "versus",
  "chart",
  "at",
  "from",
  "to",
  "by",
  "speed",
  "code",
  "captions",
  "theme",
];

/** The text around an error, which may be out of sight in the box, or too long to be in it. */
function excerpt(text: string, { line = 1, column = 1 }: Fault): HTMLElement | false {
  const at = offsetOf(text, line, column);
  const before = text.slice(Math.max(at - 18, 0), at).replace(/.*[\r\n]/s, "");
  const [fault = " ", ...after] = text.slice(at, at + 14).replace(/[\r\n].*/s, "");
  return text.trim() !== "" && h("code", { translate: false }, before, h("mark", {}, fault), after.join(""));
}

export function reading(app: App, input: InputBox): HTMLElement {
  const alert = h("div", { id: "input-error", className: "alert" });
  const body = h("div", { className: "reading" });
  const cases = h("select", {
    onchange: () => {
      const draft = { input: app.view.input, case: cases.value };
      // Looking through a link's cases is no edit.
      if (app.drafts.own(app.problem.id)?.input === draft.input) app.setInput(draft, "replace");
      else app.showInput(draft, "replace");
    },
  });
  let last: { source: Source; summary: Summary } | undefined;

  function showError(error: Fault | undefined, lead = ""): void {
    const jump = Object.assign(
      button(() => input.reveal(error?.line, error?.column)),
      { textContent: app.say("Go there", "그 위치로") },
    );
    fill(
      alert,
      error && h("p", { role: "alert" }, lead, explain(error, app.lang)),
      error?.line !== undefined && excerpt(app.view.input ?? "", error),
      error?.line !== undefined && jump,
    );
  }

  function showSummary(source: Source): void {
    if (last?.source !== source) last = { source, summary: source.summary() };
    const { params, answer, expected } = last.summary;
    const row = (name: string, value: string, note?: HTMLElement) =>
      h(
        "div",
        {},
        h("dt", { translate: false }, name),
        h("dd", {}, h("code", { translate: false }, value), note),
      );
    const verdict = expected && h("small", { className: expected[1] ? "good" : "bad" }, app.say(expected[0]));
    const rows = params.map(({ name, value, size }) =>
      row(name, value, size && h("small", {}, app.say(size))),
    );
    const notes = source.notes(app.lang).split("\n").filter(Boolean);
    fill(
      body,
      h("dl", {}, ...rows, row(app.say("answer", "정답"), answer, verdict)),
      ...notes.map((note) => h("p", { className: "note" }, note)),
    );
    showCases(last.summary);
  }

  /** A faulty case keeps its place in the list, and cannot be chosen. */
  function showCases({ cases: all, chosen }: Summary): void {
    const name = (index: number) => `${app.say("Case", "케이스")} ${index + 1}/${all.length}`;
    const options = all.map(({ values, fault }, index) => {
      const words = fault ? `✕ ${app.say(fault.text)}` : values;
      return h("option", { value: `${index + 1}`, disabled: Boolean(fault) }, `${name(index)}: ${words}`);
    });
    fill(cases, ...options);
    [cases.value, cases.hidden] = [`${chosen}`, all.length === 0];
    label(cases, app.say("Test case", "테스트 케이스"));
    const faulty = all.findIndex(({ fault }) => fault);
    if (faulty >= 0 && !app.trouble) showError(all[faulty]?.fault, `${name(faulty)}. `);
  }

  app.onSettled(() => {
    const { error, internals } = app.player;
    const refused = error && !NOT_INPUT.includes(error.field ?? "") ? error : undefined;
    app.player.classList.toggle("error-elsewhere", refused !== undefined && internals.stage !== undefined);
    input.field.ariaInvalid = `${refused !== undefined}`;
    input.field.setAttribute("aria-describedby", alert.id);
    showError((app.trouble?.code === "bad-link" ? undefined : app.trouble) ?? refused);
    body.hidden = cases.hidden = error !== null;
    if (!error && internals.source) showSummary(internals.source);
  });
  return h("div", { className: "stack" }, alert, cases, body);
}
