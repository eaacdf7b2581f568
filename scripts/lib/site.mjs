// Writes dist/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundlePart, bundleScript } from "./bundle.mjs";
import { dist, linked, publish, publishFileList, write } from "./files.mjs";
import { buildPages } from "./lessons/index.mjs";
import { writeNotices } from "./notices.mjs";
import { prepareRuntimes, publishRuntimes } from "./runtimes.mjs";
import { root } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";
import { outputsOf } from "./wasm.mjs";

const READS = ["www", "scripts", "package-lock.json", "Cargo.lock", "LICENSE", "licences"];

/** Each wasm is in one script. The other scripts that name a build hold only its bindings. */
const bundles = ({ player, learn, tools }) => ({
  "stepstones.js": bundleScript("player/main.ts", player),
  "stepstones-learn.js": bundleScript("learn/main.ts", learn),
  "tools.js": bundleScript("tools/main.ts", tools),
  "edit.js": bundlePart("edit/view.tsx", tools),
  "share/dialog.js": bundlePart("publish/dialog.tsx", tools),
  "check/view.js": bundlePart("check/view.tsx", tools),
  "playground.js": bundleScript("playground/main.tsx"),
  "embed.js": bundleScript("embed/main.ts"),
  "figure.js": bundleScript("learn/figure/frame.ts"),
  "playground.css": bundle("playground/page.css"),
  "embed.css": bundle("embed/embed.css"),
  "post/post.css": bundle("post/post.css"),
});

/** @param {boolean} quick Every script takes the tools' wasm, which holds the others'. */
export async function buildSite(quick) {
  const engines = { player: quick ? "tools" : "player", learn: quick ? "tools" : "learn", tools: "tools" };
  const wasms = Object.values(engines).flatMap((name) => Object.values(outputsOf(name)));
  const reads = [...READS, ...wasms, ...(await prepareRuntimes())];
  const { SITE_URL, SOURCE_URL, JAVA_RUNTIME } = process.env;
  const settings = [quick, SITE_URL, SOURCE_URL, JAVA_RUNTIME];
  await unlessFresh({ name: "site", reads, settings, writes: ["dist"] }, async () => {
    const entries = Object.entries(bundles(engines)).map(async ([name, bytes]) => [
      name,
      publish(name, await bytes),
    ]);
    const fileList = { ...Object.fromEntries(await Promise.all(entries)), ...(await publishRuntimes()) };
    publishFileList(fileList);
    await buildPages(dist, { fileList, siteUrl: SITE_URL, skipsCards: quick });
    const figure = readFileSync(join(root, "www/learn/figure/figure.html"), "utf8");
    write("figure.html", linked(figure, "figure.html", fileList));
    writeNotices();
  });
}
