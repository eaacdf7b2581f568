// The prose: the problem's rules, and a few lines on each approach in view.
import { fill, h } from "../lib/dom.ts";
import type { App } from "./app.ts";
import { outsideLink } from "./widgets.ts";

const EDITORIAL = "https://tech.kakao.com/2020/04/01/2019-internship-test/";

export function rules(app: App): HTMLElement {
  const [title, body] = [h("h2"), h("div")];
  app.onChange(() => {
    const { intro } = app.problem;
    title.textContent = app.say(app.problem.title);
    const links = [
      outsideLink(intro.statement, app.say("Original problem", "문제 원문")),
      outsideLink(EDITORIAL, app.say("Kakao's editorial", "카카오 해설")),
    ];
    fill(body, h("p", {}, app.say(intro.rules)), h("p", { className: "links" }, ...links));
  });
  return h("details", { className: "card rules", open: true }, h("summary", {}, title), body);
}

export function approachNotes(app: App): HTMLElement {
  const notes = h("div", { className: "notes" });
  app.onChange(() => {
    const { approach, versus, chart } = app.view;
    const all = app.problem.approaches;
    const shown =
      chart === undefined
        ? [...new Set([approach, versus])].flatMap((id) => all.filter((it) => it.id === id))
        : all;
    const cards = shown.map(({ name, about }) =>
      h(
        "section",
        { className: "card" },
        h("h2", {}, app.say(name)),
        h(
          "p",
          { className: "costs" },
          h("span", {}, app.say("Time ", "시간 "), h("b", {}, about.time)),
          h("span", {}, app.say("Memory ", "메모리 "), h("b", {}, about.memory)),
        ),
        h("p", {}, app.say(about.idea)),
        h("p", { className: "muted" }, app.say(about.limits)),
      ),
    );
    fill(notes, ...cards);
  });
  return notes;
}

export function footer(app: App): HTMLElement {
  const post = h("a");
  app.onChange(() => {
    post.href = app.say("post/en.html", "post/index.html");
    post.textContent = app.say(
      "A sample post: the five problems explained with embedded players",
      "예시 글: 움직이는 그림으로 푸는 다섯 문제",
    );
  });
  return h("footer", {}, post);
}
