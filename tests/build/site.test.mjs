// The files of the built site.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { relative, sep } from "node:path";
import { test } from "node:test";
import { builtDownloads, builtFileList, builtPath, dist, readBuilt } from "../../scripts/lib/files.mjs";

const files = readdirSync(dist, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => relative(dist, parentPath + sep + name).replaceAll(sep, "/"));
const listed = [builtFileList(), ...Object.values(builtDownloads())]
  .flatMap(Object.values)
  .map(({ path }) => path);

test("every listed file's address holds the hash of its content", () => {
  for (const path of listed) {
    const hash = createHash("sha256").update(readBuilt(path)).digest("hex");
    assert.ok(path.includes(hash.slice(0, 10)), path);
  }
});

test("besides pages, cards and notices, only files.js is in no file list", () => {
  const known = listed.map((path) => path.split("?")[0]);
  const others = files.filter((file) => !known.includes(file) && !/\.(html|png|txt|xml)$/.test(file));
  assert.deepEqual(others, ["files.js"]);
});

test("three scripts hold a wasm of ours, one each", () => {
  const wasmsIn = (file) =>
    readBuilt(file)
      .toString()
      .match(/"eN[\w+/=]{100000}/g) ?? [];
  const holders = files
    .filter((file) => /\.(js|html)$/.test(file))
    .flatMap((file) => wasmsIn(file).map(() => file));
  assert.deepEqual(holders.sort(), ["stepstones-learn.js", "stepstones.js", builtPath("tools.js")]);
});
