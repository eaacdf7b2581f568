// Growth by the real clock: slow code is told its line, and quick code is not accused on a slow machine.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { slowed } from "../lib/slowed.mjs";
import { HEAVY, SLOW } from "./paces.mjs";
import { assertReport } from "./report.mjs";
import { openRunner } from "./runner.mjs";

const site = await openSite();
after(() => site.close());
const { checkInRealTime } = await openRunner(site);

for (const language of ["javascript", "python", "java", "cpp"]) {
  const own = (solutions) =>
    Object.entries(solutions).filter(([, solution]) => solution.language === language);
  for (const [name, { expected, ...solution }] of own(SLOW)) {
    test(`finds the cost of ${name} in ${language}`, async () => {
      const report = await checkInRealTime(solution);
      assertReport(report, { correctness: "passed", ...expected });
    });
  }
  for (const [name, solution] of own(HEAVY)) {
    test(`does not call ${name} slow in ${language}, with the CPU slowed fourfold`, async () => {
      const { verdict, text } = await slowed(site.browser, 4, () => checkInRealTime(solution));
      assert.match(verdict, /^(correct|incomplete)$/, text);
    });
  }
}
