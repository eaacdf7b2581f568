// A step of the build runs again whenever its results could be stale, and only then.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { unlessFresh } from "../../scripts/lib/stamp.mjs";

/** A project whose one step has copied src/a to out/a and to single. `build` says whether the step ran. */
async function builtProject(t) {
  const base = mkdtempSync(join(tmpdir(), "stepstones-stamp-"));
  t.after(() => rmSync(base, { recursive: true }));
  const at = (path) => join(base, path);
  const step = { name: "copy", reads: ["src"], settings: ["rustc 1"], writes: ["out", "single"] };
  async function build(afterwards = () => {}) {
    let hasRun = false;
    const copy = async () => {
      hasRun = true;
      mkdirSync(at("out"));
      for (const path of ["out/a", "single"]) writeFileSync(at(path), readFileSync(at("src/a")));
      afterwards();
    };
    await unlessFresh(step, copy, base);
    return hasRun;
  }
  mkdirSync(at("src"));
  for (const path of ["src/a", "src/b"]) writeFileSync(at(path), "first");
  assert.equal(await build(), true);
  return { at, step, build };
}

const CHANGES = {
  "a changed source": ({ at }) => writeFileSync(at("src/a"), "second"),
  "a renamed source": ({ at }) => renameSync(at("src/b"), at("src/c")),
  "a tool's new version": ({ step }) => step.settings.fill("rustc 2"),
  "a deleted result": ({ at }) => rmSync(at("single")),
  "a file deleted from a folder of results": ({ at }) => rmSync(at("out/a")),
  "a changed result": ({ at }) => writeFileSync(at("out/a"), "tampered"),
  "a file left among the results": ({ at }) => writeFileSync(at("out/old"), ""),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test(`${name} runs the step again, once`, async (t) => {
    const project = await builtProject(t);
    const { at, build } = project;
    assert.equal(await build(), false);
    change(project);
    assert.deepEqual([await build(), await build()], [true, false]);
    for (const path of ["out/a", "single"])
      assert.deepEqual(readFileSync(at(path)), readFileSync(at("src/a")));
    assert.equal(existsSync(at("out/old")), false);
  });
}

test("a source that the step ignores does not run it again", async (t) => {
  const { at, step, build } = await builtProject(t);
  step.ignores = /notes$/;
  writeFileSync(at("src/notes"), "first");
  assert.equal(await build(), false);
  writeFileSync(at("src/a"), "second");
  assert.equal(await build(), true);
});

test("a step that was cut off passes neither for itself nor for the one before it", async (t) => {
  const { at, build } = await builtProject(t);
  const cutOff = () =>
    assert.rejects(
      build(() => assert.fail("cut off")),
      /cut off/,
    );
  writeFileSync(at("src/a"), "second");
  await cutOff();
  await cutOff();
  writeFileSync(at("src/a"), "first");
  assert.equal(await build(), true);
});
