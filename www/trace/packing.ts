// A trace as the text of an attribute: its JSON, deflated, in base64.
import { Stage, type Text } from "#engine";
import { deflate, inflate } from "../lib/deflate.ts";
import { grouped, text } from "../lib/words.ts";

/** The most characters that a snippet or an HTML file holds. */
export const MOST_PACKED = 200_000;

export async function pack(json: string): Promise<string> {
  return (await deflate(json, Infinity)) ?? "";
}

/** The bytes that the engine reads. Plain JSON is taken too, and the engine refuses whatever is neither. */
export function unpack(trace: string): Uint8Array {
  const plain = trace.trim();
  if (!/^[\w\s+/=-]+$/.test(plain)) return new TextEncoder().encode(plain);
  try {
    return Uint8Array.from(atob(plain.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
  } catch {
    return new Uint8Array();
  }
}

/** A trace's document, with only its first `count` events and what belongs to them. */
export function withFirstEvents(
  trace: { events: { call?: unknown }[]; resumes?: [number, number][] },
  count: number,
): object {
  const events = trace.events.slice(0, count);
  const calls = events.filter(({ call }) => call).length;
  return { ...trace, events, resumes: trace.resumes?.filter(([call]) => call <= calls) };
}

/** The same trace, without the steps after `lastStep`. */
export async function packUpTo(packed: string, lastStep: number): Promise<string> {
  const stage = Stage.ofTrace(unpack(packed));
  const count = stage.traceEventsUpTo(lastStep);
  stage.free();
  if (count === undefined) return packed;
  const trace = await new Response(inflate(packed)).json();
  return pack(JSON.stringify({ ...withFirstEvents(trace, count), cut: "excerpt" }));
}

/** Why `packed` cannot go into a post, if it cannot. */
export function tooLong(packed: string): Text | undefined {
  if (packed.length <= MOST_PACKED) return undefined;
  const [size, most] = [grouped(packed.length), grouped(MOST_PACKED)];
  return text(
    `This trace takes ${size} characters, and a post can hold ${most}. End it at an earlier step, or trace a smaller input. A GIF or an image still works.`,
    `이 실행 기록은 ${size}자인데, 글에는 ${most}자까지만 담을 수 있습니다. 끝 단계를 앞당기거나 더 작은 입력으로 다시 실행해 주세요. GIF와 이미지는 만들 수 있습니다.`,
  );
}
