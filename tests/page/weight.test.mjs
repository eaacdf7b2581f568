import assert from "node:assert/strict";
import { test } from "node:test";
import { builtPath } from "../../scripts/lib/files.mjs";
import { BUDGETS, gzippedBytes } from "../../scripts/lib/weight.mjs";
import { playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";

const site = await useSite();

for (const { name, files, limit } of BUDGETS) {
  test(`${name} is within ${limit / 1000} KB gzipped`, async () => {
    assert.ok(gzippedBytes(files) <= limit, `${gzippedBytes(files)} bytes`);
    if (!files[0].endsWith(".html")) return;
    const asked = [];
    const page = await site.visit(`${files[0]}#problem=hotel`, {
      prepare: (page) => page.on("request", (request) => asked.push(request.url())),
    });
    await playerState(page);
    assert.deepEqual(asked.map((url) => url.replace(site.url, "")).sort(), files.map(builtPath).sort());
  });
}
