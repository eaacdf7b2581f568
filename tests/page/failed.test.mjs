// A page whose first scripts do not come. The server is a real one, since `page.route` turns the cache off.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import sirv from "sirv";
import { builtPath, dist, readBuilt } from "../../scripts/lib/files.mjs";
import { openSite } from "../lib/page.mjs";

const site = await openSite();
after(() => site.close());

/** Serves dist/, but until `recover` is called it answers `path` with `body`, for the browser to keep. */
async function serveWrongly(t, { path, type, body }) {
  const files = sirv(dist, { dev: true });
  let isWrong = true;
  const server = createServer((request, response) => {
    if (!isWrong || request.url !== `/${path}`) return files(request, response);
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=3600" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const recover = () => {
    isWrong = false;
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, recover };
}

const signIn = (script) => ({ path: builtPath(script), type: "text/html", body: "<h1>Sign in</h1>" });

/** It offers our pages none of what they ask for. */
const otherRelease = (script) => ({
  path: builtPath(script),
  type: "text/javascript",
  body: "document.currentScript.offer = {};",
});

const stale = (file) => ({
  path: file,
  type: "text/html",
  body: `${readBuilt(file)}`.replace(/\.[\da-f]{10}\.(js|css)/g, ".gone.$1"),
});

for (const [file, script] of [
  ["index.html", "stepstones.js"],
  ["embed.html", "stepstones.js"],
  ["figure.html", "stepstones-learn.js"],
]) {
  const faults = {
    [`a sign-in page comes as ${script}`]: signIn(script),
    [`${script} is of another release`]: otherRelease(script),
    "its hashed files are gone": stale(file),
  };
  for (const [name, fault] of Object.entries(faults)) {
    test(`${file} says so when ${name}, and reloads past the cache`, async (t) => {
      const { url, recover } = await serveWrongly(t, fault);
      const page = await site.visit(`${url}${file}#problem=stones`);
      t.after(() => page.close());
      assert.match(await page.getByRole("alert").textContent(), /불러오지 못했습니다.*did not load/s);

      recover();
      await page.getByRole("button", { name: "Reload" }).click();
      await page.locator("canvas").filter({ visible: true }).first().waitFor();
      assert.equal(await page.locator("#failed").count(), 0);
      assert.match(page.url(), /problem=stones/);
    });
  }
}
