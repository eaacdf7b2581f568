import { after, afterEach } from "node:test";
import { openSite } from "./page.mjs";

/** The site for one file of tests. Each test's visitors leave when it ends. */
export async function useSite() {
  const site = await openSite();
  after(() => site.close());
  afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));
  return site;
}
