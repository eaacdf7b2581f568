// What a link may hold of the input on show. Whatever the learner pasted around its values stays in this browser.
import type { Source } from "#engine";
import type { App } from "./app.ts";

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** The address is written at every step, with the same input. */
let last: { source: Source; values: string } | undefined;

/** The text itself if it is only names and values, and an empty one if it cannot be read. */
export function valuesOf({ player, problem, trap }: App, input: string): string {
  const { source } = player.internals;
  if (trap || problem.examples.includes(input)) return input;
  if (player.error || !source) return "";
  if (last?.source !== source) {
    const [line, bare] = [source.line(), squeezed(input)];
    last = { source, values: bare === squeezed(line) || bare === squeezed(source.text()) ? input : line };
  }
  return last.values;
}
