// The names of the attributes, which links share.

/** A change to one of these reads the input again. */
export const SOURCE = ["problem", "input", "recipe", "case"] as const;
/** A change to one of these records the run again. */
export const STAGE = ["problem", "approach", "versus", "chart", "input", "recipe", "case"] as const;
export const SWITCHES = ["autoplay", "loop", "editable", "quiz"] as const;
/** An author's own words and code. */
export const STORY = ["heading", "notes", "listing"] as const;
/** These describe one input, and end with it. */
export const OF_INPUT = ["case", "at", "from", "to", "notes"] as const;

/** What a link can carry, in the order in which it does. */
export const ATTRIBUTES = [
  ...STAGE,
  ...(["at", "from", "to", "by", "speed", "code", "captions", "lang", "theme"] as const),
  ...SWITCHES,
  ...STORY,
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** Templates and frameworks write `loop="false"`, and mean it. */
export function isOn(value: string | null): boolean {
  return value !== null && !/^(0|false|off|no)$/i.test(value);
}
