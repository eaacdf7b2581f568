// How a listing is written. Its answers are compared in listings.slow.test.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { languages } from "./languages.mjs";
import { signatures } from "./signatures.mjs";
import { listingsIn } from "./sources.mjs";

const PHONE_COLUMNS = 60;
const { Source } = await loadEngine();

/** The engine writes an input with one `name = value` for each parameter. */
const parameterNames = (problem) => new Source(problem).text().match(/^\w+(?= = )/gm);

for (const language of languages) {
  test(`${language.name} listings have the judge's signature, no comments and short lines`, () => {
    for (const { problem, name, source } of listingsIn(language.extension)) {
      const isTyped = ["java", "cpp"].includes(language.extension);
      const signature = isTyped
        ? (signatures[problem]?.[language.extension] ?? "solution(")
        : `solution(${parameterNames(problem).join(", ")})`;
      assert.ok(source.replace(/\s+/g, " ").includes(` ${signature}`), `${name} lacks ${signature}`);
      assert.doesNotMatch(source, language.extension === "py" ? /#/ : /\/\/|\/\*/, `${name} has a comment`);
      for (const line of source.split(/\r?\n/)) assert.ok(line.length <= PHONE_COLUMNS, `${name}: ${line}`);
    }
  });
}
