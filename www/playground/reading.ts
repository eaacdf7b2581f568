// Under the text box: how the text was read, or why it was refused.
import type { Source, Summary } from "#engine";
import { choices, fill, h, label } from "../lib/dom.ts";
import { explain, type Refusal } from "../lib/words.ts";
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
function excerpt(text: string, { line = 1, column = 1 }: Refusal): HTMLElement | false {
  const at = offsetOf(text, line, column);
  const before = text.slice(Math.max(at - 18, 0), at).replace(/.*[\r\n]/s, "");
  const [fault = " ", ...after] = text.slice(at, at + 14).replace(/[\r\n].*/s, "");
  return text.trim() !== "" && h("code", {}, before, h("mark", {}, fault), after.join(""));
}

export function reading(app: App, input: InputBox): HTMLElement {
  const alert = h("div", { id: "input-error", className: "alert" });
  const body = h("div", { className: "reading" });
  const cases = h("select", {
    onchange: () => app.setInput({ input: app.view.input, case: cases.value }, "replace"),
  });
  let last: { source: Source; summary: Summary } | undefined;

  function showError(error: Refusal | undefined): void {
    const jump = Object.assign(
      button(() => input.reveal(error?.line, error?.column)),
      { textContent: app.say("Go there", "그 위치로") },
    );
    fill(
      alert,
      error && h("p", { role: "alert" }, explain(error, app.lang)),
      error?.line !== undefined && excerpt(app.view.input ?? "", error),
      error?.line !== undefined && jump,
    );
  }

  function showSummary(source: Source): void {
    if (last?.source !== source) last = { source, summary: source.summary() };
    const { params, answer, expected } = last.summary;
    const row = (name: string, value: string, note?: HTMLElement) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, h("code", {}, value), note));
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
    const count = last.summary.cases.length;
    choices(
      cases,
      last.summary.cases.map((values, index) => [
        `${index + 1}`,
        `${app.say("Case", "케이스")} ${index + 1}/${count}: ${values}`,
      ]),
      app.view.case ?? "1",
    );
    label(cases, app.say("Test case", "테스트 케이스"));
    cases.hidden = count === 0;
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
