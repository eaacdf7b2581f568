// Reads a trace's shapes off the pictures that an image of it would have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stepOf } from "./tracer.mjs";

const [INDIGO, AMBER, GREEN] = ["#dfe1ff", "#ffe6b0", "#cff3e1"];
const WATER_SWATCH = /<rect[^>]* width="14" height="10"[^>]* fill="#58b4f0"/;

/** Each group's height on the page, its tint, its words, and its code or numbers. */
function groupsOf(svg) {
  return [...svg.matchAll(/<g transform="[^"]* (\S+)\)"[^>]*>(.*?)<\/g>/g)].map(([, y, shapes]) => {
    const texts = [...shapes.matchAll(/<text([^>]*)>([^<]*)</g)];
    const isWords = ([, attributes]) => !/font-family|font-weight/.test(attributes);
    return {
      y: Number(y),
      fill: [INDIGO, AMBER, GREEN].find((fill) => shapes.includes(`fill="${fill}"`)),
      isPointer: shapes.includes("<path") && shapes.includes("font-family"),
      words: texts.filter(isWords).map(([, , text]) => text),
      texts: texts.map(([, , text]) => text).filter(Boolean),
    };
  });
}

/** The picture at each step, with the variables that the page lists there. */
export async function picturesOf(tracer, { solution, input }) {
  const { json, stage: page } = await tracer.trace(solution, input);
  const image = tracer.engine.Stage.ofTrace(tracer.unpack(json));
  image.resize(360, undefined, "en");
  return Array.from({ length: image.steps + 1 }, (_, step) => {
    image.go(step, false);
    const svg = image.picture("light");
    const groups = groupsOf(svg);
    const filled = (fill) => groups.filter((group) => group.fill === fill && !group.texts.includes("="));
    const [chosen, current, done] = [INDIGO, AMBER, GREEN].map((fill) =>
      filled(fill).flatMap(({ texts }) => texts),
    );
    return { ...stepOf(page, step), svg, groups, chosen, current, done };
  });
}

/** How many names point, if two of them point at one lit row or number line. A grid has a pointer beside its cell. */
function endsOf({ groups }) {
  const pointers = groups.filter(({ isPointer }) => isPointer);
  const namesOf = (some) => some.flatMap(({ texts }) => texts.at(-1).split(","));
  const isSpan = (lit) =>
    pointers.every(({ y }) => Math.abs(y - lit.y) > 1) &&
    namesOf(pointers.filter(({ y }) => y > lit.y && y < lit.y + 65)).length > 1;
  return groups.some((group) => group.fill === INDIGO && isSpan(group)) ? namesOf(pointers).length : 0;
}

function shapesOf(pictures) {
  const says = (words) => pictures.some(({ groups }) => groups.some((group) => group.words.includes(words)));
  const named = Object.entries({
    stack: says("top"),
    queue: says("front") && !says("deque"),
    deque: says("deque"),
    heap: says("min-heap") || says("max-heap"),
    visited: says("visited"),
    tree: says("path") && !says("visited"),
  }).flatMap(([shape, isDrawn]) => (isDrawn ? [shape] : []));
  const ends = Math.max(...pictures.map(endsOf));
  const hasLevel = pictures.some(({ svg }) => WATER_SWATCH.test(svg));
  const hasCalls = pictures[0].groups.some(({ texts }) => texts.join() === "solution");
  const span = hasCalls ? [] : ({ 2: ["window"], 3: ["range"] }[ends] ?? []);
  return [...named, ...span, ...(hasLevel ? ["level"] : [])];
}

export function testShapes(tracer, programs) {
  for (const program of programs) {
    test(`${program.name} is drawn as ${program.shapes.join(" and ") || "plain values"}`, async () => {
      const pictures = await picturesOf(tracer, program);
      assert.deepEqual(shapesOf(pictures).sort(), program.shapes.toSorted());
      assert.equal(new Set(pictures.map(({ svg }) => svg.match(/viewBox="[^"]*"/)[0])).size, 1);
    });
  }
}
