// Reads the attributes that the engine does not.
import { languages } from "#engine";
import { refusal, text } from "../lib/words.ts";
import { type Attribute, isOn } from "./attributes.ts";

/** The attributes that say how a run is shown, rather than which run. */
export interface Settings {
  speed: number | "max";
  by: "step" | "round";
  loop: boolean;
  captions: "on" | "off";
  quiz: boolean;
  code?: string;
}

function refuse(name: Attribute, en: string, ko: string): never {
  throw refusal(
    "bad-attribute",
    name,
    text(`${name} must be ${en}.`, `${name} 값이 올바르지 않습니다. ${ko} 적어 주세요.`),
  );
}

/** The first of `allowed` if the attribute is absent or empty. */
function oneOf<Value extends string>(
  element: Element,
  name: Attribute,
  allowed: readonly [Value, ...Value[]],
): Value {
  const value = element.getAttribute(name)?.trim().toLowerCase() || allowed[0];
  return (
    allowed.find((choice) => choice === value) ??
    refuse(name, `one of: ${allowed.join(", ")}`, `${allowed.join(", ")} 중 하나를`)
  );
}

function speedOf(element: Element): number | "max" {
  const value = element.getAttribute("speed")?.trim().toLowerCase() || "1";
  const times = Number(value.replace(/[x×]$/, ""));
  if (value === "max") return value;
  return times > 0 && times < Infinity
    ? times
    : refuse("speed", "a number above 0, or max", "0보다 큰 수나 max를");
}

/** `usualCode` gives the language for an empty `code`, if the reader has ever chosen one. */
export function settingsOf(element: Element, usualCode: () => string): Settings {
  oneOf(element, "theme", ["auto", "light", "dark"]);
  // An author's listing shows even without `code`.
  const code =
    element.getAttribute("code")?.trim() ?? (element.getAttribute("listing")?.trim() ? "" : undefined);
  const isSingleRun = !element.getAttribute("versus") && !element.hasAttribute("chart");
  const quiz = isOn(element.getAttribute("quiz")) && isSingleRun;
  const captions = oneOf(element, "captions", ["on", "off"]);
  return {
    speed: speedOf(element),
    by: oneOf(element, "by", ["step", "round"]),
    loop: isOn(element.getAttribute("loop")),
    // A question stands in the caption's place.
    captions: quiz ? "on" : captions,
    quiz,
    code: code === "" ? usualCode() || languages()[0]?.id : code,
  };
}

export function caseOf(element: Element): number | undefined {
  const value = element.getAttribute("case")?.trim();
  if (!value) return undefined;
  return /^\d{1,9}$/.test(value) ? Number(value) : refuse("case", "a whole number", "정수를");
}

export function checkRange(first: number, last: number): void {
  if (first > last) refuse("from", "no later than to", "to와 같거나 그보다 앞선 위치를");
}
