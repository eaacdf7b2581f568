import assert from "node:assert/strict";
import { test } from "node:test";
import { Run } from "../../pkg/index.js";

const hotel = { k: 10, room_number: [1, 3, 4, 1, 3, 1] };

test("a run gives its answer, and a caption and a picture at every step", () => {
  const run = new Run("hotel", hotel);
  assert.deepEqual([run.complete, run.answer, run.operations], [true, [1, 3, 4, 2, 5, 6], run.steps]);
  const pictures = Array.from({ length: run.steps + 1 }, (_, step) => {
    run.seek(step);
    assert.match(run.caption("ko"), /[가-힣]/);
    assert.ok(run.svg().includes(`<title>${run.caption("en")}</title>`));
    return run.svg();
  });
  assert.equal(new Set(pictures).size, pictures.length);
  for (const [asked, step] of [
    [3, 3],
    [-1, 0],
    [1e12, run.steps],
  ]) {
    run.seek(asked);
    assert.deepEqual([run.step, run.svg()], [step, pictures[step]]);
  }
});

test("the picture takes a width, a theme and a language", () => {
  const run = new Run("stones", { stones: new Uint32Array([2, 4, 5]), k: 3 }, "deque");
  assert.match(run.svg({ width: 360, lang: "ko" }), /width="360".*[가-힣]/);
  assert.notEqual(run.svg({ theme: "dark" }), run.svg());
  assert.throws(() => run.svg({ width: 1.5 }), { code: "out-of-range", field: "width" });
});

test("a run that stops at the step budget has no answer of its own", () => {
  const run = new Run("stones", { stones: [200_000_000], k: 1 }, "simulate");
  assert.deepEqual([run.complete, run.answer, run.steps], [false, undefined, 16_000_000]);
  assert.ok(run.operations > 200_000_000);
});

test("bad arguments throw, and the module works afterwards", () => {
  assert.throws(() => new Run("chess", hotel), { code: "unknown-name", field: "problem" });
  assert.throws(() => new Run("hotel", hotel, "deque"), { code: "unknown-name", field: "approach" });
  assert.throws(() => new Run("hotel", { k: 10, room_number: [1.5] }), { field: "room_number" });
  assert.throws(() => new Run("hotel", { room_number: [1] }), { field: "k" });
  assert.deepEqual(new Run("hotel", hotel, "map-scan").answer, [1, 3, 4, 2, 5, 6]);
});
