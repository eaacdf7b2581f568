// Java in the Check view, as a learner meets it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { builtDownloads } from "../../scripts/lib/files.mjs";
import { check, checkButton, openChecker, paste, suspectLine } from "../check/page.mjs";
import { anyHash } from "../lib/files.mjs";
import { dist, openSite } from "../lib/page.mjs";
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

test("a wrong solution to each problem leads to a small input, its own variables and its faulty line", async () => {
  const page = await openChecker(site);
  const slips = {
    "crane with Korean names, a package and a main: - 1": "moves",
    "tuple with boxed numbers: found[j].equals": "s",
    "banned with static sets: != as >": "user_id",
    "hotel with a recursive find: 1 as 2": "room_number",
    "stones with a binary search: >= as >": "stones",
  };
  for (const [name, variable] of Object.entries(slips)) {
    const solution = named(name);
    const report = await check(page, solution);
    assert.match(report.verdict, /wrong|error/, name);
    assert.ok(report.params.join().length < 120, report.params.join());
    assert.equal((await suspectLine(page)).line, solution.line, name);
    await button(page, "Step through my code").click();
    const region = page.getByRole("region", { name: "Your code, step by step" });
    await region.locator(`[data-variable="${variable}"]`).waitFor({ state: "attached" });
  }

  const code = (body) =>
    `class Solution {\n  public int solution(int[] stones, int k) {\n    ${body}\n  }\n}`;
  const broken = await check(page, { language: "java", code: code('return "1";') });
  assert.deepEqual([broken.finding, broken.line], ["cannot-run", 3]);
  assert.match(broken.text, /Compile error.*incompatible types: .*String cannot be converted to int/s);
  const endless = await check(page, { language: "java", code: code("while (k > 0) k |= 1; return 0;") });
  assert.deepEqual([endless.finding, endless.line], ["endless", 3]);
  const narrow = "class Solution { public long[] solution(int n, int[] lost) { return null; } }";
  const misfit = await check(page, { problem: "tuple", language: "java", code: narrow });
  assert.match(misfit.text, /^.These parameters do not fit.*solution\(int n, int\[\] lost\)/);
  assert.deepEqual(page.errors, []);
  await page.close();
});

test("a recursive union-find is not blamed for our stack, and is timed beside our listing", async () => {
  const page = await openChecker(site);
  page.setDefaultTimeout(900_000);
  const report = await check(page, named("hotel with a recursive find"));
  assert.deepEqual([report.verdict, report.finding], ["incomplete", "deep"]);
  assert.match(report.text, /interpreted.*10,000 nested calls/s);
  assert.ok(report.plots >= 2);
  assert.match(await block(page).inputValue(), /class/);
  await page.close();
});

test("a set of all k rooms is out of memory, though it fills too slowly to run out", async () => {
  const page = await openChecker(site);
  const solution = {
    problem: "hotel",
    language: "java",
    code: `class Solution { public long[] solution(long k, long[] rooms) {
      java.util.TreeSet<Long> free = new java.util.TreeSet<>();
      for (long room = 1; room <= k; room++) free.add(room);
      for (int at = 0; at < rooms.length; at++) free.remove(rooms[at] = free.ceiling(rooms[at]));
      return rooms;
    } }`,
  };
  const { finding, cause, params } = await check(page, solution);
  assert.deepEqual([finding, cause, params[0]], ["memory", "all-rooms", "1000000000000"]);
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
