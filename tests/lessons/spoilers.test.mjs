// A lesson that asks the reader to foresee a run does not print its answer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the hotel's rules leave the rooms for the reader to work out", () => {
  for (const lang of ["en", "ko"]) {
    const lesson = readFileSync(new URL(`../../www/lessons/${lang}/hotel.md`, import.meta.url), "utf8");
    const rules = lesson.slice(lesson.indexOf("## rules"), lesson.indexOf("## hints"));
    assert.match(rules, /^::figure /m);
    assert.doesNotMatch(rules, /\$answer\(|1, ?3, ?4, ?2/);
  }
});
