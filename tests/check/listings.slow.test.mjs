// The checker's verdicts on our own listings and on learners' right solutions, by the real clock.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { openSite } from "../lib/page.mjs";
import { assertReport } from "./report.mjs";
import { RIGHT } from "./right.mjs";
import { openRunner } from "./runner.mjs";

const site = await openSite();
after(() => site.close());
const { checkInRealTime } = await openRunner(site);

const catalog = (await loadEngine()).catalog();

/** The listings that must be found too slow. Of a problem that is not here, any but the fastest may be. */
const SLOW = {
  crane: [],
  tuple: [],
  banned: [],
  hotel: ["map-scan", "array-scan", "links"],
  stones: ["simulate", "windows", "rescan"],
};

for (const { id: problem, approaches } of catalog) {
  const folder = join(root, "src", "problems", problem, "listings");
  for (const file of readdirSync(folder).filter((name) => /\.(js|py)$/.test(name))) {
    const [approach, extension] = file.split(".");
    const language = extension === "py" ? "python" : "javascript";
    test(`never calls the ${file} listing of ${problem} wrong`, async () => {
      const report = await checkInRealTime({
        problem,
        language,
        code: readFileSync(join(folder, file), "utf8"),
      });
      const isSlow =
        SLOW[problem]?.includes(approach) ??
        (approach !== approaches.at(-1).id && report.verdict !== "correct");
      if (!isSlow) return assertReport(report, { verdict: "correct", finding: undefined });
      assertReport(report, { finding: /^(slow|memory)$/ });
      if (approach === "rescan") assertReport(report, { chart: /Falling stones, wide window/ });
    });
  }
}

for (const solution of Object.values(RIGHT)) {
  test(`finds a learner's ${solution.problem} in ${solution.language} fast enough`, async () => {
    assertReport(await checkInRealTime(solution), { verdict: "correct", finding: undefined });
  });
}
