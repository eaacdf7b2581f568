// How long a tap on the picture holds up the page: until the editor has drawn it and, for a small input,
// the text box and the player have followed. They follow a large input only once the editing pauses.
import { loadEngine } from "../scripts/lib/engine.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { figure, printTable } from "./lib/report.mjs";
import { median } from "./lib/timing.mjs";

const TAPS = 9;
/** A generator, and a button that edits its inputs. Any other problem gets its first of each. */
const EDITS = {
  crane: ["full", /^Remove move/],
  tuple: ["shuffled", "Shuffle"],
  banned: ["random", /^Pattern 1, letter 1/],
  hotel: ["dense", /^Remove guest/],
  stones: ["random", "Add a stone"],
};

const site = await openSite();

/** @param {string} fragment @param {string | RegExp} [name] */
async function timeTap(fragment, name) {
  const page = await site.visit(`index.html#${fragment}`);
  await page.getByRole("button", { name: "Edit picture" }).click();
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const time = async (button) => {
      const start = performance.now();
      button.click();
      await document.querySelector("stepstones-player").ready;
      return performance.now() - start;
    };
    times.push(await page.locator(".edit-surface").getByRole("button", { name }).first().evaluate(time));
  }
  await page.close();
  return `${figure(median(times))} ms`;
}

const rows = [];
for (const { id: problem, generators } of (await loadEngine()).catalog()) {
  const [generator, name] = EDITS[problem] ?? [generators[0].id];
  const { officialSize } = generators.find(({ id }) => id === generator);
  const timeAt = (size) => timeTap(`problem=${problem}&recipe=${generator}:${size}:1`, name);
  rows.push([problem, await timeAt(officialSize > 12 ? 12 : 5), await timeAt(officialSize)]);
}
await site.close();
printTable("One edit on the picture", ["Problem", "Small input", "Largest official input"], rows);
