// Reads the log that Tracer.java keeps, and tells the recorder.
import type { ObjectKind, Recording } from "../../trace/recording.ts";
import type { Instrumented } from "../compiled/instrument.ts";
import { type Reading, Recorder, type Value } from "../compiled/recorder.ts";
import { withOwnNames } from "./rewrite.ts";

/** In the order of their numbers in Log.java. */
const TAGS = [
  "number",
  "text",
  "word",
  "object",
  "defineText",
  "defineObject",
  "items",
  "enter",
  "look",
  "step",
  "turn",
  "leave",
  "unwind",
  "caught",
  "print",
  "cut",
  "absent",
  "place",
  "global",
] as const;
const TAG_BITS = 5n;
const KINDS: ObjectKind[] = ["list", "map", "set", "record"];

/** Each entry is a tag and a number. Values pile up until the entry that uses them. */
export function replay(program: Instrumented, log: BigInt64Array, joinedTexts: string): Recording {
  const recorder = new Recorder(program);
  const texts: string[] = [];
  const objects: [ObjectKind, string][] = [];
  const readings: (Reading | undefined)[] = [];
  let read = 0;

  const add = (value: Value): unknown => readings.push({ value });
  const take = (count: number): Value[] =>
    readings.splice(readings.length - count).map((reading) => (reading as Reading).value);
  const text = (index: number): string => texts[index] ?? "";
  const object = (index: number, length?: number, items?: Value[]): Value =>
    recorder.object(index, ...(objects[index] as [ObjectKind, string]), length, items);
  const actions: Record<(typeof TAGS)[number], (number: number) => unknown> = {
    number: (number) => add(number),
    text: (index) => add(text(index)),
    word: (index) => add({ word: text(index) }),
    object: (index) => add(object(index)),
    defineText(length) {
      texts.push(withOwnNames(joinedTexts.slice(read, read + length)));
      read += length;
    },
    defineObject: (kind) => objects.push([KINDS[kind] as ObjectKind, take(1)[0] as string]),
    items(index) {
      const [length, count] = take(2) as [number, number];
      object(index, length, take(count));
    },
    enter: (index) => recorder.enter(index),
    look: (site) => recorder.look(site, readings.splice(0)),
    step: (site) => recorder.step(site, readings.splice(0)),
    turn: (site) => recorder.turn(site, readings.splice(0)),
    leave: () => recorder.leave(readings.pop()?.value),
    unwind: () => recorder.unwind(),
    caught: (index) => recorder.caught(text(index)),
    print: (index) => recorder.print(text(index)),
    absent: () => readings.push(undefined),
    place: (place) => recorder.changed(Object.assign(readings.at(-1) as Reading, { place })),
    global: (index) => recorder.global(text(index), readings.pop() as Reading),
    cut(index) {
      recorder.cut ??= text(index);
    },
  };
  for (const entry of log) {
    if (recorder.cut) break;
    actions[TAGS[Number(BigInt.asUintN(Number(TAG_BITS), entry))] as keyof typeof actions](
      Number(entry >> TAG_BITS),
    );
  }
  return recorder.finish();
}
