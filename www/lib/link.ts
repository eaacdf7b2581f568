// A view as the fragment of a link. Posts hold these, so what a key means must never change.
import { ATTRIBUTES, isOn, SWITCHES } from "../player/attributes.ts";
import { deflate, inflate } from "./deflate.ts";
import { type Refusal, refusal, text } from "./words.ts";

const KEYS = ["view", ...ATTRIBUTES, "trap", "omitted"] as const;
const LONGEST_PLAIN_INPUT = 600;
/** Deflate expands at most 1,032 times, so no link can unpack to anything near the input limit. */
const MOST_PACKED_BYTES = 8192;

/** The player's attributes, the playground's `view`, and as `omitted` the length of an input that a link left out. */
export type View = Partial<Record<(typeof KEYS)[number], string>>;

const DAMAGED = text(
  "This link is damaged or was cut off. Ask for the whole link.",
  "링크가 손상되었거나 중간에 잘렸습니다. 전체 링크를 다시 받아 주세요.",
);
export const OMITTED = text(
  "The input was too long for this link, so the link leaves it out.",
  "입력이 너무 길어 링크에는 담기지 않습니다.",
);

/** Also escapes what would end a link in Markdown, or an attribute in HTML. */
function encode(value: string): string {
  const escaped = new URLSearchParams({ "": value }).toString().slice(1);
  return escaped.replaceAll("+", "%20").replaceAll("*", "%2A").replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** The address is written again at every step, with the same input. */
let lastPacked: { input: string; packed: Promise<string | undefined> } | undefined;

/** The fragment, without its `#`, and whether it had to leave the input out. */
export async function writeLink(view: View): Promise<{ fragment: string; omitted: boolean }> {
  const pairs: Record<string, string | undefined> = Object.fromEntries(KEYS.map((key) => [key, view[key]]));
  const { input = "" } = view;
  if (encode(input.slice(0, LONGEST_PLAIN_INPUT + 1)).length > LONGEST_PLAIN_INPUT) {
    if (lastPacked?.input !== input) lastPacked = { input, packed: deflate(input, MOST_PACKED_BYTES) };
    pairs.input = undefined;
    pairs.z = await lastPacked.packed;
    pairs.omitted = pairs.z ? undefined : `${input.length}`;
  }
  const parts = Object.entries(pairs).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encode(value)}`,
  );
  // Half a link may still read as an input, but a wrong one. These two keys show that it is whole.
  parts.splice(1, 0, "fmt=1");
  return { fragment: [...parts, "end=1"].join("&"), omitted: pairs.omitted !== undefined };
}

/** Unknown keys are ignored. Where the link is not whole, `error` says so and `view` has no input. */
export async function readLink(hash: string): Promise<{ view: View; error?: Refusal }> {
  // A link that was copied out of a snippet is still escaped for HTML.
  const pairs = new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"));
  const isCutOff = pairs.has("fmt") && !pairs.has("end");
  // Its last value may be half a word.
  if (isCutOff) pairs.delete([...pairs.keys()].at(-1) ?? "");
  const [packed, view] = [pairs.get("z"), {} as View];
  for (const key of KEYS) {
    const value = pairs.get(key);
    if (value !== null && (!SWITCHES.some((name) => name === key) || isOn(value))) view[key] = value;
  }
  try {
    if (isCutOff || Math.floor(((packed?.length ?? 0) * 3) / 4) > MOST_PACKED_BYTES) throw DAMAGED;
    if (packed !== null) view.input = await new Response(inflate(packed, "deflate")).text();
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
