import { recall } from "../lib/storage.ts";
import { refusal, text } from "../lib/words.ts";

/** A change to one of these reads the input again. */
export const SOURCE = ["problem", "input", "recipe", "case"] as const;
/** A change to one of these records the run again. */
export const STAGE = ["problem", "approach", "versus", "chart", "input", "recipe", "case"] as const;
export const SWITCHES = ["autoplay", "loop", "editable"] as const;

/** What a link can carry, in the order in which it does. */
export const ATTRIBUTES = [
  ...STAGE,
  ...(["at", "from", "to", "by", "speed", "code", "captions", "lang", "theme"] as const),
  ...SWITCHES,
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** The attributes that say how a run is shown, rather than which run. */
export interface Settings {
  speed: number | "max";
  by: "step" | "round";
  captions: "on" | "off";
  code?: string;
}

/** Templates and frameworks write `loop="false"`, and mean it. */
export function isOn(value: string | null): boolean {
  return value !== null && !/^(0|false|off|no)$/i.test(value);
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

export function settingsOf(element: Element): Settings {
  const code = element.getAttribute("code")?.trim();
  oneOf(element, "theme", ["auto", "light", "dark"]);
  return {
    speed: speedOf(element),
    by: oneOf(element, "by", ["step", "round"]),
    captions: oneOf(element, "captions", ["on", "off"]),
    code: code === "" ? (recall("code") ?? "python") : code,
  };
}

export function caseOf(element: Element): number | undefined {
  const value = element.getAttribute("case")?.trim();
  if (!value) return undefined;
  return /^\d{1,9}$/.test(value) ? Number(value) : refuse("case", "a whole number", "정수를");
}

export function checkRange(first: number, last: number): void {
  if (first > last) refuse("from", "no later than to", "to보다 뒤가 아닌 위치를");
}
