// Every wrong solution is caught, and no right one is accused.
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { assertReport } from "./report.mjs";
import { RIGHT } from "./right.mjs";
import { openRunner } from "./runner.mjs";
import { meetsALimit, WRONG } from "./wrong.mjs";

const site = await openSite();
after(() => site.close());
const { check } = await openRunner(site);

for (const { name, expected, ...solution } of WRONG.filter((wrong) => !meetsALimit(wrong))) {
  test(`catches ${name}`, async () => {
    assertReport(await check(solution), { finding: "wrong-answer", cause: undefined, ...expected });
  });
}

for (const solution of Object.values(RIGHT)) {
  test(`passes a learner's ${solution.problem} in ${solution.language}`, async () => {
    assertReport(await check(solution), { verdict: "correct", finding: undefined });
  });
}
