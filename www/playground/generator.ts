// Seeded inputs of any size.
import { choices, h, label } from "../lib/dom.ts";
import { grouped } from "../lib/words.ts";
import type { App } from "./app.ts";
import { button } from "./widgets.ts";

const FIRST_SIZE = 12;

export function generator(app: App): HTMLElement {
  const [title, sizeName] = [h("h2"), h("span")];
  const kind = h("select");
  const size = h("input", { type: "number", min: "1", required: true, inputMode: "numeric" });
  // The slider is logarithmic, from 1 to the official maximum.
  const slider = h("input", { type: "range", min: "0", max: "100" });
  let seed = 1;

  const chosen = () =>
    app.problem.generators.find(({ id }) => id === kind.value) ?? app.problem.generators[0];
  const official = () => chosen()?.officialSize ?? 1;
  const generate = () =>
    size.reportValidity() && app.showInput({ recipe: `${kind.value}:${size.valueAsNumber}:${seed}` }, "push");
  const largest = button(() => {
    size.valueAsNumber = official();
    generate();
    app.showPicture();
  });
  const another = button(() => {
    seed += 1;
    generate();
    app.showPicture();
  }, "button primary");
  kind.onchange = size.onchange = slider.onchange = generate;
  slider.oninput = () => {
    size.valueAsNumber = Math.round(official() ** (slider.valueAsNumber / 100));
  };

  app.onChange(() => {
    const [id, count, used] = app.view.recipe?.split(":") ?? [];
    choices(
      kind,
      app.problem.generators.map(({ id, name }) => [id, app.say(name)]),
      id ?? kind.value,
    );
    kind.value = chosen()?.id ?? "";
    seed = Number(used) || seed;
    size.max = `${chosen()?.maxSize}`;
    size.valueAsNumber = Number(count) || Math.min(size.valueAsNumber || FIRST_SIZE, official());
    slider.valueAsNumber = (100 * Math.log(size.valueAsNumber)) / Math.log(official());
    title.textContent = app.say("Generate a test case", "입력 만들기");
    sizeName.textContent = app.say("Size", "크기");
    largest.textContent = app.say(
      `Official maximum: ${grouped(official())}`,
      `공식 최대 ${grouped(official())}`,
    );
    another.textContent = app.say("Generate", "새로 만들기");
    label(kind, app.say("Generator", "입력 종류"));
    label(slider, app.say("Scale", "크기 조절"));
  });
  const sizing = h("div", { className: "row" }, h("label", { className: "row" }, sizeName, size), slider);
  return h(
    "details",
    { className: "card" },
    h("summary", {}, title),
    h("div", { className: "stack" }, kind, sizing, h("div", { className: "chips" }, another, largest)),
  );
}
