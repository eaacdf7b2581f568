// The prose: the problem's question and rules, and a few lines on each approach in view.
import type { ApproachInfo } from "#engine";
import lessons from "#lessons";
import { fill, h } from "../lib/dom.ts";
import type { App } from "./app.ts";
import { outsideLink } from "./widgets.ts";

/** Where page.css puts the rules beside the picture. */
const HAS_SIDE = "(min-width: 960px)";

/** A link to a place in the problem's lesson, if it has one. */
export function lessonLink(app: App, label: string, place?: string): HTMLAnchorElement | false {
  const { id } = app.problem;
  return lessons.includes(id) && h("a", { href: `${app.lang}/${id}.html${place ? `#${place}` : ""}` }, label);
}

/** The title and the question, which unfold into the rules. */
export function intro(app: App): HTMLElement {
  const [title, question, cue, body] = [h("h1"), h("span"), h("span", { className: "cue" }), h("div")];
  app.onChange(() => {
    const { problem } = app;
    title.textContent = app.say(problem.title);
    question.textContent = app.say(problem.question);
    cue.textContent = app.say("Rules and hints", "규칙과 힌트");
    const links = [
      lessonLink(app, app.say("Hints and the lesson", "힌트와 해설")),
      outsideLink(problem.intro.statement, app.say("Original problem", "문제 원문")),
      problem.editorial && outsideLink(problem.editorial, app.say("Kakao's editorial", "카카오 해설")),
    ];
    fill(body, h("p", {}, app.say(problem.intro.rules)), h("p", { className: "links" }, ...links));
  });
  const summary = h("summary", {}, title, cue, question);
  return h("details", { className: "intro", open: matchMedia(HAS_SIDE).matches }, summary, body);
}

/** On an example, the link names the step too, for a lesson whose figure shows the same run. */
function approachLink(app: App, id: string): HTMLElement | false {
  const link = lessonLink(app, app.say("In the lesson", "해설에서 보기"), `approach-${id}`);
  const { input = "" } = app.view;
  if (!link || app.mode !== "watch" || !app.problem.examples.includes(input)) return link;
  // A menu or a new tab reads the address without a click.
  link.onfocus =
    link.onpointerdown =
    link.onclick =
      () => {
        link.search = `${new URLSearchParams({ input, at: app.player.position })}`;
      };
  return link;
}

function costs(app: App, { id, about }: ApproachInfo): HTMLElement {
  const cost = (name: string, value: string) => h("span", {}, name, h("b", { translate: false }, value));
  return h(
    "p",
    { className: "costs" },
    cost(app.say("Time ", "시간 "), about.time),
    cost(app.say("Memory ", "메모리 "), about.memory),
    approachLink(app, id),
  );
}

/** The chosen approach's idea, which unfolds into its costs and limits. */
export function idea(app: App): HTMLElement {
  const [words, body] = [h("span"), h("div")];
  const box = h("details", { className: "idea" }, h("summary", {}, words), body);
  app.onChange(() => {
    const approach = app.problem.approaches.find(({ id }) => id === app.view.approach);
    box.hidden = !approach;
    if (!approach) return;
    words.textContent = app.say(approach.about.idea);
    fill(body, h("p", {}, app.say(approach.about.limits)), costs(app, approach));
  });
  return box;
}

/** Under a race or a chart: a card for each approach in it. */
export function rivalNotes(app: App): HTMLElement {
  const notes = h("div", { className: "notes" });
  app.onChange(() => {
    const { approach, versus, chart } = app.view;
    const all = app.problem.approaches;
    const racing = [...new Set([approach, versus])].flatMap((id) => all.filter((it) => it.id === id));
    const cards = (chart === undefined ? racing : all).map((it) =>
      h(
        "section",
        { className: "card" },
        h("h2", {}, app.say(it.name)),
        h("p", {}, app.say(it.about.idea)),
        h("p", { className: "muted" }, app.say(it.about.limits)),
        costs(app, it),
      ),
    );
    notes.hidden = app.mode !== "compare";
    fill(notes, ...cards);
  });
  return notes;
}

export function footer(app: App): HTMLElement {
  const links = h("footer", { className: "links" });
  app.onChange(() =>
    fill(
      links,
      lessonLink(app, app.say("This problem's lesson", "이 문제의 해설")),
      h(
        "a",
        { href: app.say("post/en.html", "post/index.html") },
        app.say("A sample post with embedded players", "움직이는 그림을 넣은 예시 글"),
      ),
      h("a", { href: "notices.txt" }, app.say("Licences", "오픈 소스 라이선스")),
    ),
  );
  return links;
}
