// Over the picture: the three views, and what each of them shows.
import { choices, fill, h, label } from "../lib/dom.ts";
import { leftOutNotice } from "../lib/link.ts";
import { recall } from "../lib/storage.ts";
import { text } from "../lib/words.ts";
import type { App } from "./app.ts";
import { button, showChoices } from "./widgets.ts";

const MODES = [
  ["watch", text("Watch", "풀이 보기")],
  ["compare", text("Compare", "속도 비교")],
  ["check", text("Check", "반례 찾기")],
] as const;

export function modes(app: App): HTMLElement {
  const row = h("div", { className: "segments", role: "tablist" });
  const tabs = MODES.map(([mode]) =>
    Object.assign(
      button(() => app.setMode(mode), "segment"),
      { role: "tab" },
    ),
  );
  const code = button(async () => {
    app.change({ code: app.view.code === undefined ? (recall("code") ?? "python") : undefined }, "replace");
    await app.player.ready;
    // On a phone the code opens under the picture.
    if (app.view.code && app.player.getBoundingClientRect().bottom > innerHeight + 100)
      app.player.scrollIntoView();
  }, "chip");
  row.append(...tabs);
  app.onChange(() => {
    row.ariaLabel = app.say("Views", "화면");
    MODES.forEach(([mode, name], index) => {
      Object.assign(tabs[index] as HTMLElement, {
        textContent: app.say(name),
        ariaSelected: `${mode === app.mode}`,
      });
    });
    code.textContent = app.say("Code", "코드");
    code.ariaPressed = `${app.view.code !== undefined}`;
    code.hidden = app.mode === "check" || app.view.chart !== undefined;
  });
  return h("div", { className: "modes" }, row, code);
}

export function approaches(app: App): HTMLElement {
  const row = h("div", { className: "chips scrolls", role: "group" });
  const markMore = () =>
    row.classList.toggle("has-more", row.scrollLeft + row.clientWidth < row.scrollWidth - 8);
  const more = h(
    "span",
    {
      className: "more",
      ariaHidden: "true",
      onclick: () => row.scrollBy({ left: row.clientWidth * 0.6, behavior: "smooth" }),
    },
    "›",
  );
  row.onscroll = markMore;
  new ResizeObserver(markMore).observe(row);
  const quiz = button(
    () => app.change({ quiz: app.view.quiz === undefined ? "" : undefined, at: "0" }),
    "chip",
  );
  const box = h("div", { className: "approaches" }, h("div", {}, row, more), quiz);
  app.onChange(() => {
    quiz.hidden = !app.problem.hasPractice;
    quiz.textContent = app.say("Practice", "연습");
    quiz.ariaPressed = `${app.view.quiz !== undefined}`;
    row.ariaLabel = app.say("Approaches", "풀이");
    showChoices(
      row,
      app.problem.approaches.map(({ id, name }) => ({
        label: app.say(name),
        isChosen: id === app.view.approach,
        choose: () => app.change({ approach: id }),
      })),
    );
    markMore();
  });
  return box;
}

export function rivals(app: App): HTMLElement {
  const kinds = h("div", { className: "chips" });
  const select = (name: "approach" | "versus" | "chart") =>
    h("select", { onchange: (event) => app.change({ [name]: (event.target as HTMLSelectElement).value }) });
  const [first, second, generator] = [select("approach"), select("versus"), select("chart")];
  const pair = h("div", { className: "pair" }, first, "vs", second);
  const row = h("div", { className: "rivals" }, kinds, pair, generator);
  app.onChange(() => {
    const { problem, view } = app;
    const isChart = view.chart !== undefined;
    [row.hidden, pair.hidden, generator.hidden] = [app.mode !== "compare", isChart, !isChart];
    showChoices(kinds, [
      {
        label: app.say("Race", "동시 실행"),
        isChosen: !isChart,
        choose: () => app.change({ chart: undefined, ...(!view.versus && app.rivals()) }),
      },
      {
        label: app.say("Growth chart", "크기별 그래프"),
        isChosen: isChart,
        choose: () => app.change({ chart: view.recipe?.split(":")[0] ?? problem.generators[0]?.id }),
      },
    ]);
    const named = problem.approaches.map(({ id, name }) => [id, app.say(name)] as const);
    choices(first, named, view.approach ?? "");
    choices(second, named, view.versus ?? "");
    choices(
      generator,
      problem.generators.map(({ id, name }) => [id, app.say(name)]),
      view.chart || (problem.generators[0]?.id ?? ""),
    );
    label(first, app.say("First approach", "첫 번째 풀이"));
    label(second, app.say("Second approach", "두 번째 풀이"));
    label(generator, app.say("Kind of data", "입력 종류"));
  });
  return row;
}

/** Over the picture, which would otherwise pass for the one that the link meant. */
export function linkNotice(app: App): HTMLElement {
  const notice = h("div", { className: "alert" });
  app.onChange(() => {
    const { trouble, view } = app;
    const words = trouble?.code === "bad-link" ? trouble.text : view.without && leftOutNotice(view.without);
    fill(notice, words ? h("p", { role: "alert" }, app.say(words)) : undefined);
  });
  return notice;
}

/** A link may show only part of a run. */
export function rangeNotice(app: App): HTMLElement {
  const whole = button(() => app.change({ from: undefined, to: undefined }), "button");
  app.onChange(() => {
    whole.hidden = app.view.from === undefined && app.view.to === undefined;
    whole.textContent = app.say(
      "This link shows a part. Show the whole run",
      "이 링크는 일부만 보여 줍니다. 전체 보기",
    );
  });
  return whole;
}
