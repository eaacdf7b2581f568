// How long a tap on the picture holds up the page: until the editor has drawn it and, for a small input,
// the text box and the player have followed. They follow a large input only once the editing pauses.
import { openSite } from "../tests/lib/page.mjs";
import { figure, printTable } from "./lib/report.mjs";
import { median } from "./lib/timing.mjs";

const TAPS = 9;
/** A problem, its largest official input, and a button that edits it. */
const EDITS = [
  ["crane", "full:1000:1", /^Remove move/],
  ["tuple", "shuffled:500:1", "Shuffle"],
  ["banned", "random:8:1", /^Pattern 1, letter 1/],
  ["hotel", "dense:200000:1", /^Remove guest/],
  ["stones", "random:200000:1", "Add a stone"],
];

const site = await openSite();

/** @param {string} fragment @param {string | RegExp} name */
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
    times.push(await page.getByRole("button", { name }).first().evaluate(time));
  }
  await page.close();
  return `${figure(median(times))} ms`;
}

const rows = [];
for (const [problem, recipe, name] of EDITS) {
  const small = `problem=${problem}&recipe=${recipe.replace(/:\d+:/, problem === "banned" ? ":5:" : ":12:")}`;
  rows.push([
    problem,
    await timeTap(small, name),
    await timeTap(`problem=${problem}&recipe=${recipe}`, name),
  ]);
}
await site.close();
printTable("One edit on the picture", ["Problem", "Small input", "Largest official input"], rows);
