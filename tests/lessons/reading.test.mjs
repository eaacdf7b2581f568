// Every lesson with no script, on a narrow phone, in print, and for assistive technology.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { dist } from "../../scripts/lib/files.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { alive, LESSONS, unfold } from "./site.mjs";

const [site, engine] = [await useSite(), await loadEngine()];

const NARROW = { viewport: { width: 320, height: 640 } };
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
const shown = (page, selector) => page.locator(selector).filter({ visible: true }).count();
const places = (page) =>
  page
    .locator("main :is(h2, h3, .live, .hands-on), footer")
    .evaluateAll((all) => all.map((it) => Math.round(it.getBoundingClientRect().top + scrollY)));

/** The playground can open this address: its input reads, and its run, position and trap exist. */
function assertOpens({ hash }) {
  const keys = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const problem = engine.catalog().find(({ id }) => id === keys.problem);
  if (keys.trap) assert.ok(problem.traps.some(({ id }) => id === keys.trap));
  if (keys.recipe) assert.ok(problem.generators.some(({ id }) => id === keys.recipe.split(":")[0]));
  const source = new engine.Source(keys.problem, keys.input);
  const stage = new engine.Stage(source, keys.approach ?? "", keys.versus ?? "");
  assert.equal(stage.position(stage.stepAt("at", keys.at ?? "0")), keys.at ?? "0");
}

for (const { id, lang, path } of LESSONS) {
  const problem = engine.catalog().find((problem) => problem.id === id);

  test(`${path} reads whole with no script, spoils nothing unasked, and every link leads somewhere`, async () => {
    const page = await site.visit(path, { javaScriptEnabled: false, ...NARROW });
    assert.equal(await shown(page, ".listing, .hint p, .part p, .exercise code"), 0);
    await page.locator(".hint summary").first().click();
    assert.deepEqual([await shown(page, ".hint p"), await shown(page, ".hint summary")], [1, 2]);

    await unfold(page);
    assert.equal(await shown(page, ".live svg"), await page.locator(".live").count());
    assert.equal(await shown(page, ".hands-on svg"), await page.locator(".hands-on").count());
    const figures = await page
      .locator("stepstones-figure")
      .evaluateAll((all) => all.map((it) => it.getAttribute("figure")));
    assert.deepEqual(figures, engine.figureIds(id));
    assert.doesNotMatch(await page.locator("main").innerText(), /^::|\$\w+\(|undefined|\*\*[^*\s"]+\*\*/m);
    assert.equal(await overflows(page), false);
    for (const approach of problem.approaches) assert.equal(await shown(page, `#approach-${approach.id}`), 1);
    for (const trap of problem.traps) assert.equal(await shown(page, `#trap-${trap.id}`), 1);

    const listing = page.locator(".listing").first();
    const approach = (await listing.locator("input").first().getAttribute("name")).replace("code-", "");
    await listing.getByText("Java", { exact: true }).click();
    const file = readFileSync(join(root, "src/problems", id, "listings", `${approach}.java`), "utf8");
    const code = await listing.locator("pre").filter({ visible: true }).textContent();
    assert.equal(code, file.replace(/^ *\/\/ @.*\n/gm, "").trimEnd());

    const addresses = await page
      .locator("[href], [src]")
      .evaluateAll((all) => all.map((it) => it.href ?? it.src));
    const outside = [problem.intro.statement, problem.intro.editorial];
    for (const url of addresses.filter((it) => it.startsWith("http")).map((it) => new URL(it))) {
      if (outside.includes(url.href)) continue;
      const file = url.pathname.slice(1);
      // With SITE_URL set, a page's own absolute addresses are in its head.
      if (!url.href.startsWith(site.url)) assert.ok(url.href.startsWith(process.env.SITE_URL), url.href);
      else if (file === "index.html") assertOpens(url);
      else if (file === path && url.hash) assert.equal(await page.locator(url.hash).count(), 1);
      else assert.ok(existsSync(join(dist, file)), file);
    }
  });

  test(`${path} comes alive with no shift, passes axe, and prints whole`, async () => {
    let arrive;
    const arrival = new Promise((resolve) => {
      arrive = resolve;
    });
    const screen = lang === "ko" ? { ...NARROW, colorScheme: "dark" } : {};
    const page = await site.visit("notices.txt", screen);
    await page.route("**/stepstones-learn.js*", (route) => arrival.then(() => route.continue()));
    await page.goto(site.url + path, { waitUntil: "commit" });
    await page.locator("footer").waitFor();
    await unfold(page);
    const before = await places(page);
    arrive();
    await alive(page);
    assert.deepEqual(await places(page), before);
    assert.equal(await overflows(page), false);
    const moved = await page.locator(".live:not(.practice)").evaluateAll((figures) =>
      figures.flatMap((figure) => {
        const still = [...figure.querySelectorAll(".still svg")].find((svg) => svg.clientWidth);
        const canvas = figure.querySelector("stepstones-player").shadowRoot.querySelector("canvas");
        const [from, to] = [still, canvas].map((it) => it.getBoundingClientRect());
        return ["x", "y", "width", "height"].filter((side) => Math.abs(from[side] - to[side]) > 2);
      }),
    );
    assert.deepEqual(moved, []);
    await assertAccessible(page);

    await page.locator("details").evaluateAll((all) => all.map((fold) => fold.removeAttribute("open")));
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await shown(page, ".live .light svg"), await page.locator(".live").count());
    assert.equal(
      await shown(page, ".listing:has(> input) pre"),
      await page.locator(".listing:has(> input)").count(),
    );
    assert.equal(await shown(page, "stepstones-player, .live .dark, .reply"), 0);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    assert.equal(await page.locator("details[open]").count(), 0);
    assert.deepEqual(
      page.errors.filter((error) => !error.includes("404")),
      [],
    );
  });
}
