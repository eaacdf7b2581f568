// Java in the checker, as a learner first meets it: its download, and a site without it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { builtDownloads, dist } from "../../scripts/lib/files.mjs";
import { check, checkButton, openChecker, paste } from "../check/page.mjs";
import { anyHash } from "../lib/files.mjs";
import { openSite } from "../lib/page.mjs";
import { named } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const block = (page) => page.getByRole("textbox", { name: "Test block" });
const COUNTS_PAIRS = named("crane with a Stack: 2 as 1");

test("the runtime's size comes first, its download can be stopped, and the next visit needs none", async () => {
  const page = await openChecker(site, { problem: "crane" });
  const asked = [];
  page.on("request", (request) => request.url().includes("check/java/") && asked.push(request.url()));
  await paste(page, COUNTS_PAIRS);
  await page.getByText(/downloads Java \(up to \d+\.\d MB\)/).waitFor();
  assert.deepEqual(asked, []);

  await page.route(anyHash("jdk23.jar"), () => {});
  await checkButton(page).click();
  await page.getByText("Downloading Java").waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  await page.unroute(anyHash("jdk23.jar"));
  assert.equal((await check(page, COUNTS_PAIRS)).verdict, "wrong");

  await page.reload();
  asked.length = 0;
  await page.locator(".cm-content").waitFor();
  assert.equal(await page.getByText("downloads Java").count(), 0);
  const { verdict, cause, expected, returned } = await check(page, COUNTS_PAIRS);
  assert.deepEqual([verdict, cause, expected, returned], ["wrong", "pairs", "2", "1"]);
  assert.deepEqual(asked, []);
  await page.close();
});

test("a site without the runtime, or a browser that cannot start it, says so and offers the block", async () => {
  const withoutJava = async (route) => {
    const { java: _, ...json } = await (await route.fetch()).json();
    await route.fulfill({ json });
  };
  const preparations = {
    "cannot run Java": (page) => page.route(anyHash("files.json"), withoutJava),
    "could not run": (page) =>
      page.route(anyHash("jdk23.jar"), (route) => route.fulfill({ body: "Sign in" })),
  };
  for (const [reason, prepare] of Object.entries(preparations)) {
    const page = await openChecker(site, { prepare });
    await paste(page, COUNTS_PAIRS);
    await checkButton(page).click();
    await page.getByText(new RegExp(`${reason}.*test block below`)).waitFor();
    assert.match(await block(page).inputValue(), /class/);
    await page.close();
  }
});

test("TraceJVM is in check/java/ alone, with its licence and a link to its source", () => {
  const read = (path) => readFileSync(join(dist, path), "utf8");
  const texts = readdirSync(dist, { recursive: true }).filter((path) => /\.(js|txt)$/.test(path));
  const holders = texts.filter((path) => /TraceJVM|AFFERO/.test(read(path)));
  assert.deepEqual(
    holders.sort(),
    ["check/java/LICENSE.txt", "check/java/notices.txt", builtDownloads().java["java/worker.js"].path].map(
      (path) => join(path),
    ),
  );
  assert.match(read("check/java/notices.txt"), /github\.com\/tracecodeapp\/tracejvm.*CLASSPATH.*/is);
});
