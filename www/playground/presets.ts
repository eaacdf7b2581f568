// Ready-made inputs: the official examples, the traps, and the questions that a race answers.
import type { TrapInfo } from "#engine";
import { h } from "../lib/dom.ts";
import type { App } from "./app.ts";
import { showChoices } from "./widgets.ts";

export function examples(app: App): HTMLElement {
  const row = h("div", { className: "chips" });
  app.onChange(() => {
    const all = app.problem.examples;
    const name = (index: number) =>
      all.length > 1
        ? `${app.say("Example", "예제")} ${index + 1}`
        : app.say("Official example", "공식 예제");
    showChoices(
      row,
      all.map((input, index) => ({
        label: name(index),
        isChosen: input === app.view.input,
        choose: () => app.setInput({ input }, "push"),
      })),
    );
  });
  return row;
}

export function traps(app: App): HTMLElement {
  const [title, list] = [h("h2"), h("div", { className: "list" })];
  /** Two traps may share an input. */
  let last: TrapInfo | undefined;
  app.onChange(() => {
    const chosen = [last, ...app.problem.traps].find((trap) => trap?.input === app.view.input);
    title.textContent = app.say("Traps: common mistakes", "흔한 실수와 반례");
    showChoices(
      list,
      app.problem.traps.map((trap) => ({
        label: app.say(trap.name),
        detail: app.say(trap.lesson),
        isChosen: trap === chosen,
        choose: () => {
          last = trap;
          app.teach({ input: trap.input }, { title: trap.name, detail: trap.lesson, wrong: trap.wrong });
        },
      })),
      "item",
    );
  });
  return h("details", { className: "card" }, h("summary", {}, title), list);
}

export function questions(app: App): HTMLElement {
  const [title, list] = [h("h2"), h("div", { className: "list" })];
  app.onChange(() => {
    const { view } = app;
    title.textContent = app.say("Race at full size", "최대 크기로 비교하기");
    showChoices(
      list,
      app.problem.intro.questions.map(({ question, answer, approach, versus, recipe }) => {
        const isChosen = approach === view.approach && versus === view.versus && recipe === view.recipe;
        const choose = () => {
          app.teach({ recipe }, { title: question, detail: answer }, { approach, versus, speed: "max" });
          app.player.play();
        };
        return { label: app.say(question), detail: isChosen ? app.say(answer) : "", isChosen, choose };
      }),
      "item",
    );
  });
  return h("section", { className: "card questions" }, title, list);
}
