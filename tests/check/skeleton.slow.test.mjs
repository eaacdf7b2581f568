// Each skeleton compiles and runs in its own runtime.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../lib/site.mjs";
import { goTo, languageSelect, openChecker, runExamples } from "./page.mjs";

const site = await useSite();

const EMPTY_ANSWERS = { crane: "0", tuple: "[]", banned: "0", hotel: "[]", stones: "0" };

for (const language of ["javascript", "python", "java", "cpp"]) {
  test(`every skeleton in ${language} returns an empty answer`, async () => {
    const page = await openChecker(site);
    for (const [problem, answer] of Object.entries(EMPTY_ANSWERS)) {
      await goTo(page, problem);
      await languageSelect(page).selectOption(language);
      const [{ text }] = await runExamples(page);
      assert.equal(/Your answer\s+(\S+)/.exec(text)?.[1], answer, text);
    }
    await page.close();
  });
}
