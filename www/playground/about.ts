// The prose: the problem's question and rules, and a few lines on each approach in view.
import type { ApproachInfo } from "#engine";
import lessons from "#lessons";
import { fill, h } from "../lib/dom.ts";
import type { App } from "./app.ts";
import { draftsFile } from "./drafts-file.ts";
import { valuesOf } from "./values.ts";
import { outsideLink } from "./widgets.ts";

/** Where page.css puts the rules beside the picture. */
const HAS_SIDE = "(min-width: 960px)";
/** The most characters that a link to a lesson spends on its run. */
const LONGEST_RUN = 8000;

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
    question.textContent = app.say(problem.intro.question);
    cue.textContent = app.say("Rules and hints", "규칙과 힌트");
    const links = [
      lessonLink(app, app.say("Hints and the lesson", "힌트와 해설")),
      outsideLink(problem.intro.statement, app.say("Original problem", "문제 원문")),
      problem.intro.editorial &&
        outsideLink(problem.intro.editorial, app.say("Kakao's editorial", "카카오 해설")),
    ];
    fill(body, h("p", {}, app.say(problem.intro.rules)), h("p", { className: "links" }, ...links));
  });
  const summary = h("summary", {}, title, cue, question);
  return h("details", { className: "intro", open: matchMedia(HAS_SIDE).matches }, summary, body);
}

/** The link names the run and its step too, for the lesson's figure. A fragment never reaches a server. */
function approachLink(app: App, id: string): HTMLElement | false {
  const place = `approach-${id}`;
  const link = lessonLink(app, app.say("In the lesson", "해설에서 보기"), place);
  if (!link || app.mode !== "watch") return link;
  // A menu or a new tab reads the address without a click.
  link.onfocus =
    link.onpointerdown =
    link.onclick =
      () => {
        const { input, recipe = "" } = app.view;
        const run: Record<string, string> =
          input === undefined ? { recipe } : { input: valuesOf(app, input) };
        const keys = `${new URLSearchParams({ ...run, at: app.player.position })}`;
        link.hash = app.player.error || keys.length > LONGEST_RUN ? place : `${place}&${keys}`;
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
  const [links, file] = [h("footer", { className: "links" }), draftsFile(app)];
  const pages = h("p", { className: "links" });
  links.append(pages, file);
  app.onChange(() =>
    fill(
      pages,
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
