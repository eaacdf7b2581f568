// Drives the Share dialog as an author does, for its tests, its benchmark and the README's picture.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { dist } from "../../scripts/lib/files.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export const SITE = "https://blog.example/stepstones/";

/** Makes dist/ answer at SITE for one page, with no network. */
export function publish(page) {
  return page.route(`${SITE}**`, (route) => {
    const file = new URL(route.request().url()).href.slice(SITE.length).split(/[?#]/)[0];
    return route.fulfill({ path: join(dist, file || "index.html") });
  });
}

/** A post on another origin that holds `body`. `window.isMeasured` tells that a frame has laid itself out. */
export function visitPost(site, body, options) {
  const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <script>onmessage = () => { window.isMeasured = true }</script>
    <body style="margin: 0 auto; padding: 10px; max-width: 1100px">${body}`;
  return site.visit("https://post.example/", {
    ...options,
    async prepare(page) {
      await page.route("https://post.example/**", (route) =>
        route.fulfill({ contentType: "text/html", body: html }),
      );
      await publish(page);
    },
  });
}

/**
 * Opens the dialog on the playground at `path`. `settings` stand for what the author chose before,
 * and `folds` names what they then unfold.
 */
export async function openShare(site, path, settings = {}, { prepare, folds, ...options } = {}) {
  const page = await site.visit(path, {
    ...options,
    async prepare(page) {
      await page.addInitScript((settings) => {
        for (const [name, value] of Object.entries(settings))
          localStorage[`stepstones.share.${name}`] ??= value;
      }, settings);
      await prepare?.(page);
    },
  });
  await reopen(page, folds);
  return page;
}

export async function reopen(page, folds = ["guide", "forms", "settings"]) {
  await page.getByRole("button", { name: /^(Share|공유)$/ }).click();
  await page.locator("dialog :is(.outlet .primary, .obstacle)").first().waitFor();
  if (await page.locator("dialog.brief").count()) return;
  for (const name of folds) await unfold(page, name);
}

/** Unfolds `guide`, `forms`, `settings`, `author` or `shelf`, and gives it. */
export async function unfold(page, name) {
  const fold = page.locator(`dialog [data-fold=${name}] > details`);
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  await fold.locator(".stack > *").first().waitFor({ state: "attached" });
  return fold;
}

export const shelf = (page) => unfold(page, "shelf");

export function choosePlatform(page, label) {
  return page.getByLabel("Where does your post live?").selectOption({ label });
}

/** Presses a button of the dialog by the start of its name. */
export function press(page, name) {
  return page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first()
    .click();
}

export async function setStep(page, name, step) {
  const field = page.getByRole("spinbutton", { name: `${name}, as a number`, exact: true });
  await field.fill(`${step}`);
  await field.blur();
}

/** The file that a button saves: by default, the main one. */
export async function download(page, button = page.locator("dialog .outlet .primary")) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 180_000 }), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** All of a text to paste, which a field shows only once it has the focus. */
export async function pasted(page, name) {
  const box = field(page, name);
  await box.focus();
  // A link is compressed, and a frame measured, just after the change that called for it.
  await page.waitForFunction((area) => area.ariaBusy !== "true", await box.elementHandle());
  return box.inputValue();
}

/** An approach's events by their ids, each with its label in `en` and `ko`, as its source has them. */
export async function eventLabels(file) {
  const [events] = (await readFile(join(root, "src/problems", file), "utf8")).match(/^events!.*?^\S/ms);
  const found = [...events.matchAll(/(\w+)\("(.+)", "(.+)"\)/g)];
  return Object.fromEntries(found.map(([, id, en, ko]) => [id.toLowerCase(), { en, ko }]));
}

/** Writes a figure's `heading`, its `notes` by round, and its `code` with the lines that `ties` names by an event's label. */
export async function write(page, { heading, notes = {}, code, ties = {} }) {
  await unfold(page, "author");
  const field = (en, ko) => page.getByRole("textbox", { name: new RegExp(`^(${en}|${ko})$`) });
  if (heading) await field("Heading", "제목").fill(heading);
  const round = page.locator("dialog .rounds strong");
  const [previous, next] = [0, 1].map((index) => page.locator("dialog .rounds > button").nth(index));
  for (const [name, text] of Object.entries(notes)) {
    const isThere = async () =>
      name === "end"
        ? (await next.getAttribute("aria-disabled")) === "true"
        : ((await round.textContent()).match(/\d+$/)?.[0] ?? "0") === name;
    await round.waitFor();
    if (name === "0")
      while ((await previous.getAttribute("aria-disabled")) !== "true") await previous.click();
    while (!(await isThere())) await next.click();
    await field("Your caption", "내 설명").fill(text);
  }
  if (code) await field("Your code", "내 코드").fill(code);
  for (const [label, line] of Object.entries(ties)) {
    await page.locator("dialog .ties .chip", { hasText: label }).click();
    await page.locator("dialog .lines button", { hasText: line }).click();
  }
}

export const titles = (list) =>
  list.locator(".item").evaluateAll((items) => items.map((it) => it.firstChild.data));
