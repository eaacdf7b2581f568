// A trace on its way from the Check view into a post.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, openChecker } from "../check/page.mjs";
import { js } from "../check/right.mjs";
import { openSite } from "../lib/page.mjs";
import { download, pasted, press, SITE, setStep, unfold, visitPost } from "../share/dialog.mjs";
import { readGif } from "../share/gif.mjs";

const site = await openSite();
after(() => site.close());

const ONE_ROOM_ON = js(
  "hotel",
  `function solution(k, room_number) {
  const answer = [];
  for (let room of room_number) {
    if (answer.includes(room)) room += 1;
    answer.push(room);
    console.log(answer);
  }
  return answer;
}`,
);

async function lastStep(page) {
  const region = page.getByRole("region", { name: "Your code, step by step" });
  await region.getByRole("button", { name: "Play" }).press("End");
  return [
    await region.getAttribute("data-line"),
    await region.locator('[data-variable="answer"]').textContent(),
  ];
}

test("a wrong attempt is shared as a GIF, an image, a sheet, a snippet and a file", async () => {
  const page = await openChecker(site, { problem: "hotel" });
  await check(page, ONE_ROOM_ON);
  await page.getByRole("button", { name: "Step through my code" }).click();
  const end = await lastStep(page);
  await page.getByRole("button", { name: "Share this trace" }).click();
  for (const name of ["forms", "settings"]) await unfold(page, name);
  assert.equal(
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^(Link|iframe)/ })
      .count(),
    0,
  );

  await press(page, "GIF");
  const gif = await download(page);
  assert.ok(readGif(gif.bytes).delays.length > 3);
  for (const form of ["PNG", "Step sheet"]) {
    await press(page, form);
    const png = await download(page);
    assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
  }

  await press(page, "HTML file");
  const file = await visitPost(site, (await download(page)).bytes.toString());
  assert.deepEqual(await lastStep(file), end);
  const fetched = await file.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual([fetched.filter((url) => !url.endsWith("favicon.ico")), file.errors], [[], []]);

  await press(page, "Script");
  await setStep(page, "To step", 4);
  const snippet = await pasted(page, "Code to paste");
  assert.match(snippet, /stepstones-learn\.js/);
  const [element] = /<stepstones-trace.*<\/stepstones-trace>/s.exec(snippet);
  const post = await visitPost(site, `<script src="${SITE}stepstones-learn.js"></script>${element}`);
  assert.deepEqual(await lastStep(post), ["5", "[1]"]);
  assert.deepEqual(page.errors, []);
});
