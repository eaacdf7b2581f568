// Choosing steps: a range, a single one, or the panels of a sheet.
import { mostPanels } from "#engine";
import { fill, h, icon, label } from "../lib/dom.ts";
import { grouped } from "../lib/words.ts";
import { action, CROSS } from "./parts.ts";
import type { Share } from "./share.ts";

interface Choice {
  get(): number;
  set(step: number): void;
  /** The steps that can be chosen. By default, the whole run. */
  limits?(): [number, number];
  /** Whether a half-typed number may be taken at once, as it moves nothing else. */
  isHarmless?(step: number): boolean;
  /** Whether every move of a drag is passed on. */
  isLive?(): boolean;
}

/** A slider and a number for one step, over that step's caption. */
function stepRow(share: Share, name: string, choice: Choice): HTMLElement {
  const { get, set, limits = () => [0, share.stage.steps], isHarmless = () => true, isLive } = choice;
  const slider = h("input", { type: "range", ariaLabel: name });
  const number = h("input", { type: "number", ariaLabel: share.say(`${name}, as a number`, `${name} 번호`) });
  const caption = h("small");
  let isTyping = false;

  function show(step: number): void {
    const [min, max] = limits().map(String);
    for (const input of [slider, number]) Object.assign(input, { min, max });
    number.style.width = `${number.max.length + 4}ch`;
    slider.value = `${step}`;
    if (!isTyping) number.value = `${step}`;
    caption.textContent = slider.ariaValueText = share.captionAt(step);
  }

  function typed(): number {
    const [min = 0, max = 0] = limits();
    return number.value ? Math.min(Math.max(Math.round(number.valueAsNumber), min), max) : get();
  }

  const choose = (step: number) => (step === get() ? show : set)(step);
  slider.oninput = () => (isLive?.() ? choose : show)(slider.valueAsNumber);
  slider.onchange = () => choose(slider.valueAsNumber);
  number.oninput = () => {
    isTyping = true;
    if (isHarmless(typed())) choose(typed());
    isTyping = false;
  };
  number.onchange = () => choose(typed());
  share.watch(
    () => [get(), ...limits(), share.stage, share.view.notes],
    () => show(get()),
  );
  return h("div", { className: "step" }, h("span", {}, name), slider, number, caption);
}

export function range(share: Share): HTMLElement {
  const [first, last] = [() => share.range[0], () => share.range[1]];
  // Moving one end to or past the other keeps the rest of the run, not a single step.
  const from = stepRow(share, share.say("From step", "시작 단계"), {
    get: first,
    set: (step) => share.setRange(step, step < last() ? last() : share.stage.steps),
    isHarmless: (step) => step < last(),
  });
  const to = stepRow(share, share.say("To step", "끝 단계"), {
    get: last,
    set: (step) => share.setRange(step > first() ? first() : 0, step),
    isHarmless: (step) => step > first(),
  });
  return h("div", { className: "steps" }, from, to);
}

export function oneStep(share: Share): HTMLElement {
  return stepRow(share, share.say("Step", "단계"), {
    get: () => (share.isStill ? share.shownStep : share.step),
    set: (step) => share.setStep(step),
    limits: () => [share.first, share.last],
    isLive: () => share.form !== "gif",
  });
}

export function panels(share: Share): HTMLElement {
  const { say } = share;
  const chosen = h("div", {
    className: "chips",
    role: "group",
    ariaLabel: say("Steps on the sheet", "모음에 담긴 단계"),
  });
  const add = action(
    undefined,
    "",
    () => add.ariaDisabled === "true" || share.setPanels([...share.panels, share.step]),
  );
  const reset = action(undefined, say("Choose for me", "자동으로 고르기"), () => share.setPanels([]));

  function chip(step: number, steps: number[]): HTMLElement {
    const onclick = () => {
      share.setPanels(steps.filter((other) => other !== step));
      add.focus();
    };
    const disabled = steps.length === 1;
    const chip = h(
      "button",
      { type: "button", className: "chip", disabled, onclick },
      grouped(step),
      icon(CROSS),
    );
    label(chip, say(`Remove step ${grouped(step)}`, `${grouped(step)}단계 빼기`));
    return chip;
  }

  const steps = () => (share.form === "sheet" ? share.panels : []);
  share.watch(steps, () => fill(chosen, ...steps().map((step, _, all) => chip(step, all))));
  share.watch(
    () => [share.step, ...steps()],
    () => {
      const isFull = steps().length >= mostPanels();
      add.ariaDisabled = `${isFull || steps().includes(share.step)}`;
      add.textContent = isFull
        ? say(`At most ${mostPanels()} steps`, `최대 ${mostPanels()}개`)
        : say(`Add step ${grouped(share.step)}`, `${grouped(share.step)}단계 넣기`);
    },
  );
  return h("div", { className: "steps" }, h("div", { className: "chips" }, add, reset), chosen);
}
