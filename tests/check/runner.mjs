// Gives tasks and whole checks straight to the sandboxes of the built site, without the checker's view.
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";
import { fileListScript } from "../lib/files.mjs";
import { readCard } from "./report.mjs";

/** A script that makes the exports of runner-page.mjs the global `runner`, in a page at the site's root. */
export async function runnerScript() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["tests/check/runner-page.mjs"],
    alias: { "#engine": "./build/tools/stepstones.js", "#store": "./tests/check/runner-store.mjs" },
    define: { "import.meta.url": "location.href" },
    bundle: true,
    write: false,
    target: "es2022",
    globalName: "runner",
  });
  return fileListScript() + outputFiles[0].text;
}

/** A page keeps one runtime alive, so each language has its own, and each runtime starts once. */
export async function openRunner(site) {
  const [script, pages] = [await runnerScript(), {}];
  const open = async () => {
    const page = await site.visit("LICENSE.txt");
    await page.addScriptTag({ content: script });
    return page;
  };
  const pageOf = (language) => (pages[language] ??= open());
  const reportOn = async ({ problem, language, code }, isInRealTime) => {
    const sent = [{ problem, language, code }, isInRealTime];
    const card = await (await pageOf(language)).evaluateHandle((sent) => runner.reportOn(...sent), sent);
    return card.evaluate(readCard);
  };
  return {
    /** An outcome for each of the task's inputs. */
    run: async (language, task) =>
      (await pageOf(language)).evaluate((sent) => runner.run(...sent), [language, task]),
    /** The report on a solution that ends on every input. Nothing in it depends on the machine's speed. */
    check: (solution) => reportOn(solution, false),
    checkInRealTime: (solution) => reportOn(solution, true),
  };
}
