// The pages as a search engine or a link card reads them, built for a public address.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { siteOf } from "../../scripts/lib/lessons/addresses.mjs";
import { buildPages } from "../../scripts/lib/lessons/index.mjs";
import { lessonIds, readLesson } from "../../scripts/lib/lessons/sources.mjs";
import { LESSONS } from "./site.mjs";

const SITE = "https://example.com/blog/stepstones/";
const folder = mkdtempSync(join(tmpdir(), "stepstones-pages-"));
after(() => rmSync(folder, { recursive: true }));
await buildPages(folder, { siteUrl: SITE.slice(0, -1) });

const PATHS = [
  "index.html",
  "embed.html",
  "post/index.html",
  "post/en.html",
  ...LESSONS.map(({ path }) => path),
];
const fileAt = (address) => {
  assert.ok(address.startsWith(SITE), address);
  return readFileSync(join(folder, address.slice(SITE.length).replace(/(^|\/)$/, "$1index.html")));
};
const textOf = (path) => fileAt(SITE + path).toString();
const tag = (path, name) => new RegExp(`property="og:${name}" content="(.+?)"`).exec(textOf(path))[1];
const twins = (text) =>
  [...text.matchAll(/rel="alternate" hreflang="(\w+)" href="(.+?)"/g)].map((it) => it.slice(1));

test("each page has its own title, description, address and picture", () => {
  for (const name of ["title", "description", "url", "image"]) {
    assert.equal(new Set(PATHS.map((path) => tag(path, name))).size, PATHS.length, name);
  }
  for (const path of PATHS) {
    assert.equal(fileAt(tag(path, "url")).toString(), textOf(path));
    const card = fileAt(tag(path, "image"));
    assert.deepEqual(
      [card.toString("latin1", 1, 4), card.readUInt32BE(16), card.readUInt32BE(20)],
      ["PNG", 1200, 630],
    );
  }
});

test("a translated page names itself and its twin, which agrees", () => {
  for (const path of PATHS.filter((path) => path.includes("/"))) {
    const named = twins(textOf(path));
    assert.deepEqual(named.map(([lang]) => lang).sort(), ["en", "ko"]);
    for (const [lang, address] of named) {
      const twin = fileAt(address).toString();
      assert.ok(twin.includes(`<html lang="${lang}">`));
      assert.deepEqual(twins(twin), named);
    }
  }
});

test("the sitemap names every page but the embed", () => {
  const listed = [...textOf("sitemap.xml").matchAll(/<loc>(.+?)<\/loc>/g)].map(([, address]) => address);
  const wanted = PATHS.filter((path) => path !== "embed.html").map((path) => tag(path, "url"));
  assert.deepEqual(listed.sort(), wanted.sort());
});

test("SITE_URL is a web address, or unset", () => {
  assert.equal(siteOf(""), undefined);
  assert.equal(siteOf("https://example.com"), "https://example.com/");
  for (const bad of ["example.com/x", "localhost:8000", "https://example.com/#x"]) {
    assert.throws(() => siteOf(bad), /SITE_URL/);
  }
});

test("a lesson has the same figures, values and hints in both languages", () => {
  const skeleton = (id, lang) =>
    Object.entries(readLesson(id, lang).sections).map(([name, text]) => [
      name,
      text.match(/^(::.+|\d+\. )/gm),
      text.match(/\$\w+\(.*?\)/g)?.sort(),
    ]);
  for (const id of lessonIds()) assert.deepEqual(skeleton(id, "ko"), skeleton(id, "en"));
});
