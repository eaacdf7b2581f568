import "../player/element.ts";
import catalog from "#catalog";
import { mountCheck } from "../check/mount.ts";
import { fill, h } from "../lib/dom.ts";
import { loadEngine } from "../lib/engine.ts";
import { OMITTED } from "../lib/link.ts";
import { asRefusal, explain, langOf } from "../lib/words.ts";
import { shareButton } from "../publish/button.ts";
import { approachNotes, footer, rules } from "./about.ts";
import { followAddress } from "./address.ts";
import { App } from "./app.ts";
import { generator } from "./generator.ts";
import { header } from "./header.ts";
import { InputBox } from "./input.ts";
import { lesson } from "./lesson.ts";
import { examples, questions, traps } from "./presets.ts";
import { reading } from "./reading.ts";
import { approaches, linkNotice, modes, rangeNotice, rivals } from "./toolbar.ts";

async function start(): Promise<void> {
  await loadEngine();
  const app = new App(catalog);
  const input = new InputBox(app);
  const omitted = h("p", { className: "note", role: "status" });
  const check = h("div", { className: "stack" });
  const checker = mountCheck(check, {
    play(input, lesson) {
      app.teach({ input }, lesson, { view: undefined, versus: undefined });
      app.player.play();
    },
    setProblem: (id) => app.setProblem(id),
  });
  const inputCard = h(
    "section",
    { className: "card stack" },
    input.box,
    examples(app),
    reading(app, input),
    omitted,
  );
  const stage = h(
    "div",
    { className: "stage" },
    linkNotice(app),
    modes(app),
    approaches(app),
    rivals(app),
    lesson(app),
    app.player,
    rangeNotice(app),
    check,
  );
  const side = h(
    "div",
    { className: "side" },
    rules(app),
    inputCard,
    questions(app),
    traps(app),
    generator(app),
  );
  const main = h("main", {}, stage, side, approachNotes(app));

  app.onChange(() => {
    main.dataset.mode = app.mode;
    [check.hidden, app.player.hidden] = [app.mode !== "check", app.mode === "check"];
    if (app.mode === "check") checker.show(app.problem.id, app.lang);
  });
  app.player.addEventListener("settingchange", (event) => {
    const { name, value } = (event as CustomEvent<{ name: string; value: string }>).detail;
    app.change({ [name]: value }, "replace");
  });
  // The page is laid out unseen, so that nothing moves once it shows.
  document.body.className = "loading";
  fill(document.body, header(app, shareButton(app)), main, footer(app));
  await followAddress(app, (isOmitted) => fill(omitted, isOmitted && app.say(OMITTED)));
  await app.player.ready;
  document.body.className = "";
}

start().catch((thrown) =>
  fill(document.body, h("p", { role: "alert" }, explain(asRefusal(thrown), langOf()))),
);
