// What a learner does in the playground, in English.
import { isDeepStrictEqual } from "node:util";
import { playerState } from "../lib/page.mjs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const inputBox = (page) => page.getByLabel("Input", { exact: true });

export async function opened(site, fragment, options) {
  const page = await site.visit(`index.html#${fragment}`, options);
  await page.locator("body:not(.loading) main").waitFor();
  return page;
}

/** Waits until the player's state has these values. */
export async function reaches(page, expected) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const state = await playerState(page);
    if (Object.entries(expected).every(([key, value]) => isDeepStrictEqual(state[key], value))) return state;
    if (Date.now() > deadline)
      throw new Error(`${JSON.stringify(state)} never had ${JSON.stringify(expected)}`);
    await page.waitForTimeout(40);
  }
}

/** Waits until the address has these keys, since it is written a little after the view changes. */
export function addressHolds(page, expected) {
  return page.waitForFunction((expected) => {
    const keys = new URLSearchParams(location.hash.slice(1));
    return Object.entries(expected).every(([key, value]) => keys.get(key) === value);
  }, expected);
}

export const pixels = (page) =>
  page.locator("stepstones-player canvas").evaluate((canvas) => canvas.toDataURL());

/** Learn is another page, whose script runs after the click has ended. */
export async function goTo(page, place) {
  await page.getByRole("link", { name: place, exact: true }).click();
  await page.waitForLoadState("domcontentloaded");
}

/** Opens the menu with this label, and presses the row that starts with `name`. */
export async function chooseFrom(page, label, name) {
  await page.getByRole("button", { name: new RegExp(`^${label}: `) }).click();
  await page.locator(".menu .panel button", { hasText: name }).click();
}

export const chooseProblem = (page, title) => chooseFrom(page, "Problem", title);

/** Presses one of the player's controls that are folded away. */
export async function pressFolded(page, name) {
  if (await button(page, name).isHidden()) await button(page, "More controls").click();
  await button(page, name).click();
}
