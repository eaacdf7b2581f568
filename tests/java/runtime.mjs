// Gives tasks straight to the built site's Java sandbox, without the Check view.
import { runnerScript } from "../check/runner.mjs";

export async function openJava(site) {
  const page = await site.visit("LICENSE.txt");
  await page.evaluate(await runnerScript("java"));
  return (task) => page.evaluate((sent) => globalThis.runTask(sent), task);
}
