// Over the picture: the mistake or the question that the input on show is about.
import { fill, h } from "../lib/dom.ts";
import type { App, Lesson } from "./app.ts";

function reasonFor({ trap, question, finding }: App): Lesson | undefined {
  if (trap) return { title: trap.name, detail: trap.lesson, wrong: trap.wrong };
  return question ? { title: question.question, detail: question.answer } : finding;
}

export function banner(app: App): HTMLElement {
  const [words, answers] = [h("p"), h("p", { className: "costs" })];
  const box = h("div", { className: "banner", role: "note", tabIndex: -1 }, words, answers);
  app.onChange(() => {
    const reason = reasonFor(app);
    box.hidden = !reason || app.mode === "check" || app.view.chart !== undefined;
    answers.hidden = reason?.wrong === undefined;
    fill(words, reason && h("strong", {}, app.say(reason.title)), reason?.detail && app.say(reason.detail));
  });
  app.onSettled(() => {
    if (box.hidden || answers.hidden) return;
    const answer = (className: string, name: string, value?: string) =>
      h("span", { className }, name, h("b", { translate: false }, value));
    fill(
      answers,
      answer("bad", app.say("✕ Wrong answer ", "✕ 오답 "), reasonFor(app)?.wrong),
      answer(
        "good",
        app.say("✓ Right answer, drawn below ", "✓ 아래 그림의 정답 "),
        app.player.internals.source?.summary().answer,
      ),
    );
  });
  return box;
}
