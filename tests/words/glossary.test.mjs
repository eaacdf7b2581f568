// Our Korean has one word for each thing: none from the last column of the glossary.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";

const GLOSSARY = "docs/development/words.md";
const SOURCE = /\.(rs|tsx?|mjs|json|html|md)$/;
/** Tests and their samples, and the spellings that the input reader accepts. */
const EXEMPT = /\/tests(\/|\.rs$)|^src\/read\/vocabulary\.rs$/;
/** What may follow a noun within one word: the plural, then a particle or the copula. */
const ENDING =
  "들?(?:[이가은는을를의에도만과와로인일입째뿐]|으로|마다|부터|까지|보다|처럼|밖에|끼리|라[고는면서도]|(?![가-힣]))";

const read = (file) => readFileSync(join(root, file), "utf8");

function avoidedWords() {
  const [, table] = read(GLOSSARY).split(/^\| Thing .*\n.*\n/m);
  return table.match(/^\|.*/gm).flatMap((row) => {
    const [say, not] = row.split("|").slice(-3, -1);
    return not.split(",").map((word) => ({ word: word.trim(), say: say.trim() }));
  });
}

/** A word starts after no syllable, and a number after no digit. One syllable starts many words, so it must end too. */
function patternOf(word) {
  const start = /^\d/.test(word) ? "(?<!\\d,?)" : "(?<![가-힣])";
  return new RegExp(start + word + (word.length === 1 ? ENDING : ""));
}

/** The lines that a reader can meet, in their places: no comments or unit tests. */
const linesOf = (text) =>
  text
    .split(/^#\[cfg\(test\)\]\nmod \w+ \{/m)[0]
    .split("\n")
    .map((line) => line.replace(/^\s*(\/\/|\/\*).*/, "").replaceAll("\\n", " "));

function faultsIn(file, text, avoided) {
  const lines = linesOf(text);
  return avoided.flatMap(({ word, say }) => {
    const pattern = patternOf(word);
    return lines.flatMap((line, index) =>
      pattern.test(line) ? `${file}:${index + 1}: ${word} → ${say}` : [],
    );
  });
}

test("a word is found with its particles, and not inside another word or number", () => {
  for (const [word, found, passed] of [
    [
      "돌",
      ["돌", "이 돌을 밟고", "돌 3개", "(돌)", "돌들이", "3번 돌에서", "돌{count}개", "돌입니다"],
      ["디딤돌", "디딤돌을", "되돌아", "돌려", "돌아가기", "돌립니다", "충돌이", "돌면서"],
    ],
    ["1번째", ["1번째 줄", "앞의 1번째는", "0, 1번째"], ["11번째", "21번째", "1,001번째"]],
    ["윈도", ["윈도", "슬라이딩 윈도우"], ["쇼윈도"]],
    ["번째 줄", ["{line}번째 줄을", "3번째 줄"], ["3행"]],
  ]) {
    assert.deepEqual(
      [...found, ...passed].filter((text) => patternOf(word).test(text)),
      found,
    );
  }
});

test("a fault names its file and line, and comments and unit tests have none", () => {
  const text = '// 돌\nsay("디딤돌");\nsay("물\\n돌");\n#[cfg(test)]\nmod tests {\n"돌"';
  assert.deepEqual(faultsIn("a.rs", text, [{ word: "돌", say: "디딤돌" }]), ["a.rs:3: 돌 → 디딤돌"]);
});

test("our Korean has no word that the glossary rules out", () => {
  const avoided = avoidedWords();
  assert.ok(avoided.length > 0 && avoided.every(({ word }) => /^[\d가-힣 ]+$/.test(word)), GLOSSARY);
  const files = ["src", "www", "scripts"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => SOURCE.test(file) && !EXEMPT.test(file));
  const faults = [...files, "README.ko.md"].flatMap((file) => faultsIn(file, read(file), avoided));
  assert.ok(faults.length === 0, `See ${GLOSSARY}:\n${faults.join("\n")}`);
});
