// Choosing steps: a range, a single one, or the panels of a sheet.
import { mostPanels } from "#export-engine";
import { fill, h, icon, label } from "../lib/dom.ts";
import { grouped } from "../lib/words.ts";
import { action } from "./parts.ts";
import type { Share } from "./share.ts";

export const CROSS = "M6 6l12 12M18 6 6 18";

/** A slider and a number for one step, over that step's caption. `isLive` passes on every move of a drag. */
function stepRow(
  share: Share,
  name: string,
  get: () => number,
  set: (step: number) => void,
  isLive = () => false,
): HTMLElement {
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
    slider.value = number.value = `${step}`;
    caption.textContent = slider.ariaValueText = share.captionAt(step);
  }
  slider.oninput = () => (isLive() ? set : show)(slider.valueAsNumber);
  slider.onchange = () => set(slider.valueAsNumber);
  number.onchange = () =>
    set(number.value ? Math.min(Math.max(Math.round(number.valueAsNumber), 0), share.stage.steps) : get());
  share.onChange(() => show(get()));
  return h("div", { className: "step" }, h("span", {}, name), slider, number, caption);
}

export function range(share: Share): HTMLElement {
  const { say } = share;
  return h(
    "div",
    { className: "steps" },
    stepRow(
      share,
      say("From step", "시작 단계"),
      () => share.first,
      (step) => share.setRange(step, Math.max(step, share.last)),
    ),
    stepRow(
      share,
      say("To step", "끝 단계"),
      () => share.last,
      (step) => share.setRange(Math.min(step, share.first), step),
    ),
  );
}

export function oneStep(share: Share): HTMLElement {
  const isStill = () => share.form === "png" || share.form === "svg";
  return stepRow(
    share,
    share.say("Step", "단계"),
    () => share.step,
    (step) => share.setStep(step),
    isStill,
  );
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
