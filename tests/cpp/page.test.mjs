// C++ in the checker, as a learner first meets it: its download, and its notices.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { dist } from "../../scripts/lib/files.mjs";
import { openChecker, paste } from "../check/page.mjs";
import { openSite } from "../lib/page.mjs";
import { WRONG } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());

test("the compiler's size is stated before it is asked for", async () => {
  const page = await openChecker(site, { problem: "crane" });
  const asked = [];
  page.on("request", (request) => request.url().includes("check/cpp/") && asked.push(request.url()));
  await paste(page, WRONG.craneCountsPairs);
  await page.getByText(/downloads C\+\+ \(up to \d+\.\d MB\)/).waitFor();
  assert.deepEqual(asked, []);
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
