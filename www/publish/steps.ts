// Choosing steps: a range, a single one, or the panels of a sheet.
import { mostPanels } from "#engine";
import { fill, h, icon, label } from "../lib/dom.ts";
import { grouped } from "../lib/words.ts";
import { action } from "./parts.ts";
import type { Share } from "./share.ts";

export const CROSS = "M6 6l12 12M18 6 6 18";

interface Choice {
  get(): number;
  set(step: number): void;
  /** Whether a half-typed number may be taken at once, as it moves nothing else. */
  isHarmless?(step: number): boolean;
  /** Whether every move of a drag is passed on. */
  isLive?(): boolean;
}

/** A slider and a number for one step, over that step's caption. */
function stepRow(share: Share, name: string, { get, set, isHarmless, isLive }: Choice): HTMLElement {
  const limits = { min: "0", max: `${share.stage.steps}` };
  const slider = h("input", { type: "range", ...limits, ariaLabel: name });
  const number = h("input", {
    type: "number",
    ...limits,
    ariaLabel: share.say(`${name}, as a number`, `${name} 번호`),
  });
  const caption = h("small");
  number.style.width = `${limits.max.length + 4}ch`;
  function show(step: number): void {
    slider.value = `${step}`;
    if (number.valueAsNumber !== step) number.value = `${step}`;
    caption.textContent = slider.ariaValueText = share.captionAt(step);
  }
  const choose = (step: number) => (step === get() ? show : set)(step);
  slider.oninput = () => (isLive?.() ? choose : show)(slider.valueAsNumber);
  slider.onchange = () => choose(slider.valueAsNumber);
  // Waiting for the field to be left would replace the very button that is then being pressed.
  number.oninput = () => {
    if (number.value && number.validity.valid && (isHarmless?.(number.valueAsNumber) ?? true))
      choose(number.valueAsNumber);
  };
  number.onchange = () =>
    choose(number.value ? Math.min(Math.max(Math.round(number.valueAsNumber), 0), share.stage.steps) : get());
  share.onChange(() => show(get()));
  return h("div", { className: "step" }, h("span", {}, name), slider, number, caption);
}

export function range(share: Share): HTMLElement {
  const from = stepRow(share, share.say("From step", "시작 단계"), {
    get: () => share.first,
    set: (step) => share.setRange(step, Math.max(step, share.last)),
    isHarmless: (step) => step <= share.last,
  });
  const to = stepRow(share, share.say("To step", "끝 단계"), {
    get: () => share.last,
    set: (step) => share.setRange(Math.min(step, share.first), step),
    isHarmless: (step) => step >= share.first,
  });
  return h("div", { className: "steps" }, from, to);
}

export function oneStep(share: Share): HTMLElement {
  return stepRow(share, share.say("Step", "단계"), {
    get: () => share.step,
    set: (step) => share.setStep(step),
    isLive: () => share.isStill,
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
  share.onChange(() => {
    const steps = share.panels;
    const chips = steps.map((step) => {
      const chip = h(
        "button",
        { type: "button", className: "chip", disabled: steps.length === 1 },
        grouped(step),
        icon(CROSS),
      );
      label(chip, say(`Remove step ${grouped(step)}`, `${grouped(step)}단계 빼기`));
      chip.onclick = () => {
        share.setPanels(steps.filter((other) => other !== step));
        add.focus();
      };
      return chip;
    });
    fill(chosen, ...chips);
    const isFull = steps.length >= mostPanels();
    add.ariaDisabled = `${isFull || steps.includes(share.step)}`;
    add.textContent = isFull
      ? say(`At most ${mostPanels()} steps`, `최대 ${mostPanels()}개`)
      : say(`Add step ${grouped(share.step)}`, `${grouped(share.step)}단계 넣기`);
  });
  return h("div", { className: "steps" }, h("div", { className: "chips" }, add, reset), chosen);
}
