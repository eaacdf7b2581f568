// C++ in the Check view, as a learner first meets it: its download, and Stop.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { check, checkButton, openChecker, paste } from "../check/page.mjs";
import { dist, openSite } from "../lib/page.mjs";
import { RIGHT, WRONG } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());
// One page serves all, so that the compiler starts once.
const page = await openChecker(site, { problem: "crane" });

const button = (name) => page.getByRole("button", { name, exact: true });
const stones = (body) => ({
  problem: "stones",
  language: "cpp",
  code: `#include <vector>\nint solution(std::vector<int> stones, int k) {\n  ${body}\n}`,
});

test("the compiler's size is stated before it is asked for", async () => {
  const asked = [];
  page.on("request", (request) => request.url().includes("check/cpp/") && asked.push(request.url()));
  await paste(page, WRONG.craneCountsPairs);
  await page.getByText(/downloads C\+\+ \(up to \d+\.\d MB\)/).waitFor();
  assert.deepEqual(asked, []);
});

test("Stop ends a check, and the next one works", async () => {
  await paste(page, RIGHT.stonesTree);
  await checkButton(page).click();
  await button("Stop").first().click();
  await page.getByText("Stopped.").waitFor();
  const report = await check(page, stones("return stones[k];"));
  assert.match(report.verdict, /wrong|error/);
  assert.deepEqual(page.errors, []);
});

test("the notices hold the licences of the compiler and its libraries", () => {
  const notices = readFileSync(join(dist, "notices.txt"), "utf8");
  for (const name of [
    "@yowasp/clang",
    "LLVM Exceptions",
    "wasi-libc",
    "@bjorn3/browser_wasi_shim",
    "@lezer/cpp",
  ])
    assert.ok(notices.includes(name), name);
});
