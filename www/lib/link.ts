// A view as the fragment of a link. Posts hold these, so what a key means must never change.
import { maxTextBytes } from "#engine";
import { ATTRIBUTES } from "../player/attributes.ts";
import { deflate, inflate } from "./deflate.ts";
import { loadEngine } from "./engine.ts";
import { type Refusal, refusal, text } from "./words.ts";

const KEYS = ["view", ...ATTRIBUTES, "omitted"] as const;
const SWITCHES: readonly string[] = ["autoplay", "loop", "editable"];
const LONGEST_PLAIN_INPUT = 600;
const MOST_PACKED_BYTES = 8192;

/** The player's attributes, the playground's `view`, and as `omitted` the length of an input that a link left out. */
export type View = Partial<Record<(typeof KEYS)[number], string>>;

const DAMAGED = text(
  "This link is damaged or was cut off, so its input cannot be read. Ask for the whole link.",
  "링크가 손상되었거나 중간에 잘려 입력을 읽을 수 없습니다. 전체 링크를 다시 받아 주세요.",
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
  return { fragment: parts.join("&"), omitted: pairs.omitted !== undefined };
}

async function unpack(packed: string): Promise<string> {
  await loadEngine();
  const [reader, chunks] = [inflate(packed).getReader(), [] as Uint8Array<ArrayBuffer>[]];
  let room = maxTextBytes();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    room -= chunk.value.length;
    if (room < 0) {
      void reader.cancel();
      const words = text(
        "This link unpacks to more text than an input may have.",
        "링크를 풀면 입력 한도를 넘는 크기입니다.",
      );
      throw refusal("too-large", "input", words);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}

/** Unknown keys are ignored. Where the input cannot be unpacked, `error` says why and the rest still holds. */
export async function readLink(hash: string): Promise<{ view: View; error?: Refusal }> {
  const [pairs, view] = [new URLSearchParams(hash.replace(/^#/, "")), {} as View];
  for (const key of KEYS) {
    const value = pairs.get(key);
    if (value !== null && !(SWITCHES.includes(key) && /^(0|false)$/i.test(value))) view[key] = value;
  }
  const packed = pairs.get("z");
  try {
    if (packed !== null) view.input = await unpack(packed);
    return { view };
  } catch (thrown) {
    const isOurs = thrown instanceof Error && "text" in thrown;
    return { view, error: isOurs ? (thrown as Refusal) : refusal("bad-link", "input", DAMAGED) };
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
