// The end of a race in which a lane passes the budget of steps. Its lanes are tested in src/tests/approaches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playerState } from "../lib/page.mjs";
import { openBlog, setAttributes, tag } from "./host.mjs";

const { post } = await openBlog();

test("a race that stops at the budget says so in full on a phone, and gives no answer", async (t) => {
  const race = 'problem="hotel" approach="array-scan" versus="pointers" recipe="same:200000:1"';
  const page = await post(t, tag(`class="calm" ${race} at="end"`), { viewport: { width: 360, height: 720 } });
  for (const [lang, says] of [
    ["en", /^Stopped at our limit of 16,000,000 steps\. “Walk an array” is unfinished.* 20,000,300,002 /],
    ["ko", /^재생 한도인 16,000,000단계에서 멈췄습니다\. ‘배열에서 한 칸씩’.* 20,000,300,002회.*못 끝냈고/],
  ]) {
    await setAttributes(page, { lang });
    const { caption, answer } = await playerState(page);
    assert.match(caption, says);
    assert.equal(answer, undefined);
    assert.ok(await page.locator(".caption").evaluate((box) => box.scrollHeight <= box.clientHeight));
  }
});
