// Writes docs/demo.gif, the README's picture, with the Share dialog of dist/. Run `npm run build` first.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openSite } from "../tests/lib/page.mjs";
import { download, openShare } from "../tests/share/dialog.mjs";
import { root } from "./lib/shell.mjs";

const site = await openSite();
const settings = { platform: "github", width: "1080", theme: "light", code: "python" };
const { bytes } = await download(
  await openShare(site, "index.html#problem=crane&from=4&to=6.99&lang=en", settings),
);
await site.close();
writeFileSync(join(root, "docs", "demo.gif"), bytes);
console.log(`Wrote docs/demo.gif (${Math.round(bytes.length / 1000)} KB)`);
