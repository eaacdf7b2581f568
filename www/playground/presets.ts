// Ready-made inputs: the examples, the traps, and the questions that a race answers.
import { fill, h } from "../lib/dom.ts";
import { lessonLink } from "./about.ts";
import type { App } from "./app.ts";
import type { Draft } from "./drafts.ts";
import { showChoices } from "./widgets.ts";

/** The official examples, the input that teaches, and the way back to the learner's own. */
export function examples(app: App): HTMLElement {
  const row = h("div", { className: "chips" });
  app.onChange(() => {
    const { id, examples, teaching } = app.problem;
    const own = app.drafts.own(id);
    const offered = examples.map((input, index): [string, Draft] => [
      examples.length > 1
        ? `${app.say("Example", "예제")} ${index + 1}`
        : app.say("Official example", "공식 예제"),
      { input },
    ]);
    if (teaching) offered.push([app.say(teaching.name), { input: teaching.input }]);
    if (own) offered.push([app.say("My own", "내가 만든 것"), own]);
    showChoices(
      row,
      offered.map(([label, draft]) => ({
        label,
        isChosen: draft.input === app.view.input && draft.recipe === app.view.recipe,
        choose: () => app.showInput(draft, "push"),
      })),
    );
  });
  return row;
}

export function traps(app: App): HTMLElement {
  const [title, list, links] = [h("h2"), h("div", { className: "list" }), h("p", { className: "links" })];
  const card = h("details", { className: "card" }, h("summary", {}, title), list, links);
  app.onChange(() => {
    card.hidden = app.problem.traps.length === 0;
    title.textContent = app.say("Traps: common mistakes", "흔한 실수와 반례");
    showChoices(
      list,
      app.problem.traps.map(({ id, name, lesson, input }) => ({
        label: app.say(name),
        detail: app.say(lesson),
        isChosen: id === app.view.trap,
        choose: () => app.teach({ input, trap: id }),
      })),
      "item",
    );
    const place = app.trap ? `trap-${app.trap.id}` : "mistakes";
    fill(links, lessonLink(app, app.say("These mistakes in the lesson", "해설에서 보기"), place));
  });
  return card;
}

export function questions(app: App): HTMLElement {
  const [title, list] = [h("h2"), h("div", { className: "list" })];
  app.onChange(() => {
    title.textContent = app.say("Race at full size", "최대 크기로 비교하기");
    showChoices(
      list,
      app.problem.intro.questions.map((question) => ({
        label: app.say(question.question),
        isChosen: question === app.question,
        choose: () => app.race(question),
      })),
      "item",
    );
  });
  return h("section", { className: "card questions" }, title, list);
}
