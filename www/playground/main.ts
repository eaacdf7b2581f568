import "../player/on-demand.ts";
import catalog from "#catalog";
import { mountCheck } from "../check/mount.ts";
import { storedDraft } from "../drafts/draft.ts";
import { fill, h } from "../lib/dom.ts";
import { GARBLED, NOT_UTF8 } from "../lib/files.ts";
import { OMITTED } from "../lib/link.ts";
import { loadEngine } from "../lib/player.ts";
import { asRefusal, explain, langOf, text } from "../lib/words.ts";
import { shareButton } from "../publish/button.ts";
import { footer, idea, intro, rivalNotes } from "./about.ts";
import { followAddress } from "./address.ts";
import { App } from "./app.ts";
import { banner } from "./banner.ts";
import { earlierInputs } from "./drafts.ts";
import { generator } from "./generator.ts";
import { header } from "./header.ts";
import { InputBox } from "./input.ts";
import { examples, questions, traps } from "./presets.ts";
import { reading } from "./reading.ts";
import { approaches, linkNotice, modes, rangeNotice, rivals } from "./toolbar.ts";

const NOT_SAVED = text(
  "This browser's storage is full or blocked, so this input lasts only until the page is closed. Deleting earlier inputs makes room.",
  "브라우저 저장 공간이 가득 찼거나 막혀 있어, 이 입력은 페이지를 닫으면 사라집니다. 이전 입력을 지우면 공간이 생깁니다.",
);

async function start(): Promise<void> {
  await loadEngine();
  const app = new App(catalog);
  const input = new InputBox(app);
  const omitted = h("p", { className: "note", role: "status" });
  const garbled = h("p", { className: "note", role: "status" });
  const check = h("div", { className: "stack" });
  const unsaved = h("p", { className: "note", role: "status" });
  const checker = mountCheck(check, {
    play(input, lesson) {
      app.teach({ input }, lesson, { view: undefined, versus: undefined });
      app.player.play();
    },
    setProblem: (id) => app.setProblem(id),
    storedDraft,
  });
  const inputCard = h(
    "section",
    { className: "card stack" },
    input.box,
    examples(app),
    reading(app, input),
    garbled,
    omitted,
    unsaved,
    earlierInputs(app),
  );
  const stage = h(
    "div",
    { className: "stage" },
    linkNotice(app),
    modes(app),
    approaches(app),
    idea(app),
    rivals(app),
    banner(app),
    app.player,
    rangeNotice(app),
    check,
    rivalNotes(app),
  );
  const side = h("div", { className: "side" }, inputCard, questions(app), traps(app), generator(app));
  const main = h("main", {}, intro(app), stage, side);

  app.onChange(() => {
    main.dataset.mode = app.mode;
    main.classList.toggle("with-code", app.view.code !== undefined && app.view.chart === undefined);
    [check.hidden, app.player.hidden] = [app.mode !== "check", app.mode === "check"];
    if (app.mode === "check") checker.show(app.problem.id, app.lang);
    garbled.textContent = app.view.input?.includes(GARBLED) ? app.say(NOT_UTF8) : "";
    unsaved.textContent = app.drafts.isUnsaved(app.problem.id) ? app.say(NOT_SAVED) : "";
  });
  app.player.addEventListener("settingchange", (event) => {
    const { name, value } = (event as CustomEvent<{ name: string; value: string }>).detail;
    if (name === "code") app.prefer(name, value);
    else if (name === "recipe") app.showInput({ recipe: value }, "push", { at: "0" });
    else app.change({ [name]: value }, "replace");
  });
  // The page is laid out unseen, so that nothing moves once it shows.
  document.body.className = "loading";
  fill(document.body, header(app, shareButton(app)), main, footer(app));
  await followAddress(app, (isOmitted) => fill(omitted, isOmitted && app.say(OMITTED)));
  await app.player.ready;
}

start()
  .catch((thrown) => fill(document.body, h("p", { role: "alert" }, explain(asRefusal(thrown), langOf()))))
  .finally(() => document.body.classList.remove("loading"));
