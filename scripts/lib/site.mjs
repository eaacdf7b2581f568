// Writes dist/.
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { bundle, dist } from "./bundle.mjs";
import { buildCheck } from "./check-site.mjs";
import { buildPages } from "./lessons/index.mjs";
import { writeNotices } from "./notices.mjs";
import { root } from "./shell.mjs";

/** @param {boolean} quick Every script takes the tools' wasm, which holds the others'. */
export async function buildSite(quick) {
  const [player, learn] = quick ? ["tools", "tools"] : ["player", "learn"];
  mkdirSync(dist, { recursive: true });
  cpSync(join(root, "www", "post"), join(dist, "post"), { recursive: true });
  cpSync(join(root, "www", "learn", "figure", "figure.html"), join(dist, "figure.html"));
  await Promise.all([
    bundle("playground/page.css", "playground.css"),
    bundle("embed/embed.css", "embed.css"),
    bundle("player/element.ts", "stepstones.js", player),
    bundle("learn/main.ts", "stepstones-learn.js", learn),
    bundle("learn/figure/frame.ts", "figure.js", learn),
    bundle("embed/main.ts", "embed.js", player),
    bundle("playground/main.ts", "playground.js", player),
    bundle("tools/main.ts", "tools.js", "tools"),
    bundle("publish/dialog.ts", "share/dialog.js", "tools"),
    bundle("edit/view.ts", "edit.js", "tools"),
    buildCheck(),
    buildPages(dist, { siteUrl: process.env.SITE_URL, skipsCards: quick }),
  ]);
  await bundle("publish/player-source.ts", "share/player-source.js", player);
  await bundle("publish/learn-source.ts", "share/learn-source.js", player);
  writeNotices();
}
