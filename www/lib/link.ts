// A view as the fragment of a link. Posts hold these, so what a key means must never change.

import type { Text } from "#engine";
import { ATTRIBUTES, isOn, SWITCHES } from "../player/attributes.ts";
import { deflate, inflate } from "./deflate.ts";
import { type Refusal, refusal, text } from "./words.ts";

const KEYS = ["view", ...ATTRIBUTES, "trap", "figure", "omitted", "sum", "without"] as const;
/** The attributes that may be long, each with the key that holds it packed. */
const PACKED = { input: "z", notes: "zn", listing: "zl" } as const;
const LONG = Object.keys(PACKED) as Long[];
const LONGEST_PLAIN = 600;
/** Deflate expands at most 1,032 times, so no link can unpack to anything near the input limit. */
const MOST_PACKED_BYTES = 8192;

export type Long = keyof typeof PACKED;

/**
 * The player's attributes, the playground's `view` and `trap`, and Share's `figure`. Of what a link left out,
 * `omitted` and `sum` are the input's length and checksum, and `without` names the rest.
 */
export type View = Partial<Record<(typeof KEYS)[number], string>>;

const DAMAGED = text(
  "This link is damaged or was cut off. Ask for the whole link.",
  "링크가 손상되었거나 중간에 잘렸습니다. 전체 링크를 다시 받아 주세요.",
);
export const OMITTED = text(
  "The input was too long for this link, so the link leaves it out.",
  "입력이 너무 길어 링크에는 담기지 않습니다.",
);

/** Says what a link lacks of its author's own. `names` is `leftOut`, or a view's `without`. */
export function leftOutNotice(names: readonly string[] | string): Text {
  const [notes, listing] = [names.includes("notes"), names.includes("listing")];
  if (!notes && !listing) return OMITTED;
  const en = [notes && "captions", listing && "code"].filter(Boolean).join(" and ");
  const ko = notes ? (listing ? "설명과 코드는" : "설명은") : "코드는";
  return text(
    `This link leaves out the author’s ${en}, which would make it too long.`,
    `글쓴이의 ${ko} 너무 길어 이 링크에 담기지 않았습니다.`,
  );
}

/** FNV-1a. `crypto.subtle` is missing from a page served over plain HTTP. */
export function checksum(input: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < input.length; at++) sum = Math.imul(sum ^ input.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** Whether `input` is the very one that a link left out. */
export function isOmittedInput(view: View, input: string | undefined): boolean {
  return input !== undefined && view.omitted === `${input.length}` && view.sum === checksum(input);
}

/** Also escapes what would end a link in Markdown, or an attribute in HTML. */
function encode(value: string): string {
  const escaped = new URLSearchParams({ "": value }).toString().slice(1);
  return escaped.replaceAll("+", "%20").replaceAll("*", "%2A").replaceAll("%2C", ",").replaceAll("%3A", ":");
}

interface Packing {
  value: string;
  packed: Promise<string | undefined>;
  sum?: string;
}

/** The address is written again at every step, with the same long values. */
const lastPackings: Partial<Record<Long, Packing>> = {};

function packingOf(name: Long, value: string): Packing {
  const last = lastPackings[name];
  const packing = last?.value === value ? last : { value, packed: deflate(value, MOST_PACKED_BYTES) };
  lastPackings[name] = packing;
  return packing;
}

/** The fragment without its `#`, what it had to leave out, and as `omitted` whether that includes the input. */
export async function writeLink(
  view: View,
): Promise<{ fragment: string; omitted: boolean; leftOut: Long[] }> {
  const pairs: Record<string, string | undefined> = Object.fromEntries(KEYS.map((key) => [key, view[key]]));
  const leftOut: Long[] = [];
  for (const name of LONG) {
    const value = view[name] ?? "";
    if (encode(value.slice(0, LONGEST_PLAIN + 1)).length <= LONGEST_PLAIN) continue;
    const packing = packingOf(name, value);
    const packed = await packing.packed;
    [pairs[name], pairs[PACKED[name]]] = [undefined, packed];
    if (!packed) leftOut.push(name);
    if (name !== "input") continue;
    if (!packed) packing.sum ??= checksum(value);
    [pairs.omitted, pairs.sum] = packed ? [] : [`${value.length}`, packing.sum];
  }
  pairs.without = leftOut.filter((name) => name !== "input").join() || view.without;
  const parts = Object.entries(pairs).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encode(value)}`,
  );
  // Half a link may still read as an input, but a wrong one. These two keys show that it is whole.
  return { fragment: ["fmt=1", ...parts, "end=1"].join("&"), omitted: pairs.omitted !== undefined, leftOut };
}

/** Unknown keys are ignored. Where the link is not whole, `error` says so and `view` has no input. */
export async function readLink(hash: string): Promise<{ view: View; error?: Refusal }> {
  // A link that was copied out of a snippet is still escaped for HTML.
  const pairs = new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"));
  const isCutOff = (pairs.has("fmt") && !pairs.has("end")) || /^#?fm?$/.test(hash);
  // Its last value may be half a word.
  if (isCutOff) pairs.delete([...pairs.keys()].at(-1) ?? "");
  const view: View = {};
  for (const key of KEYS) {
    const value = pairs.get(key);
    if (value !== null && (!SWITCHES.some((name) => name === key) || isOn(value))) view[key] = value;
  }
  try {
    if (isCutOff) throw DAMAGED;
    for (const name of LONG) {
      const packed = pairs.get(PACKED[name]);
      if (packed === null) continue;
      if (Math.floor((packed.length * 3) / 4) > MOST_PACKED_BYTES) throw DAMAGED;
      view[name] = await new Response(inflate(packed)).text();
    }
    return { view };
  } catch {
    const { problem, lang, theme } = view;
    return { view: { problem, lang, theme }, error: refusal("bad-link", "input", DAMAGED) };
  }
}

/** Makes a player's attributes those of a view. */
export function applyView(player: HTMLElement, view: View): void {
  for (const name of ATTRIBUTES) {
    const value = view[name];
    if (value === undefined) player.removeAttribute(name);
    else if (name === "at" || value !== player.getAttribute(name)) player.setAttribute(name, value);
  }
}
