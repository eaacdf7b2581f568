// Over the picture: the mistake or the question that the input on show is about.
import { fill, h } from "../lib/dom.ts";
import type { App } from "./app.ts";

export function lesson(app: App): HTMLElement {
  const [box, words, answers] = [
    h("div", { className: "lesson", role: "note" }),
    h("p"),
    h("p", { className: "costs" }),
  ];
  box.append(words, answers);
  app.onChange(() => {
    const { lesson, view } = app;
    box.hidden =
      !lesson ||
      lesson.input !== view.input ||
      lesson.recipe !== view.recipe ||
      app.mode === "check" ||
      view.chart !== undefined;
    box.classList.toggle("question", view.recipe !== undefined);
    answers.hidden = lesson?.wrong === undefined;
    fill(words, lesson && h("strong", {}, app.say(lesson.title)), lesson?.detail && app.say(lesson.detail));
  });
  app.onSettled(() => {
    if (box.hidden || answers.hidden) return;
    const answer = (className: string, name: string, value?: string) =>
      h("span", { className }, name, h("b", {}, value));
    fill(
      answers,
      answer("bad", app.say("✕ Wrong answer ", "✕ 오답 "), app.lesson?.wrong),
      answer(
        "good",
        app.say("✓ Right answer, drawn below ", "✓ 아래 그림의 정답 "),
        app.player.internals.source?.summary().answer,
      ),
    );
  });
  return box;
}
