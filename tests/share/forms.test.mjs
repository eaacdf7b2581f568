// Each form is taken from the dialog, then pasted into a host page or opened.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { dist } from "../../scripts/lib/files.mjs";
import { openSite, playerState } from "../lib/page.mjs";
import {
  choosePlatform,
  download,
  openShare,
  pasted,
  press,
  publish,
  SITE,
  setStep,
  visitPost,
} from "./dialog.mjs";

const site = await openSite();
const folder = mkdtempSync(join(tmpdir(), "stepstones-share-"));
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const IDS = ["</script>", '"', "<b>&", "<!--", "{{`*_]\\'"];
const INPUT = `${JSON.stringify(IDS).replaceAll('","', '", "')}, ["*", "****"]`;
const HOSTILE = `index.html#${new URLSearchParams({ problem: "banned", input: INPUT, lang: "en" })}`;

async function assertShowsIds(page, frame = page) {
  assert.equal((await playerState(frame)).answer, 2);
  assert.equal(
    await frame
      .locator("stepstones-player")
      .first()
      .evaluate((player) => player.internals.source.text().split("\n")[0]),
    `user_id = ${INPUT.split(', ["*"')[0]}`,
  );
  assert.deepEqual(page.errors, []);
  await page.close();
}

function saved({ name, bytes }) {
  writeFileSync(join(folder, name), bytes);
  return pathToFileURL(join(folder, name)).href;
}

test("a link, an iframe and a script carry odd ids as text, through Markdown too", async () => {
  const page = await openShare(site, HOSTILE, { site: SITE });
  const script = await pasted(page, "Code to paste");
  await press(page, "iframe");
  const iframe = await pasted(page, "Code to paste");
  await press(page, "Link");
  await setStep(page, "Step", 4);
  const link = await pasted(page, "Link");
  await page.close();
  for (const text of [script, iframe, link]) assert.doesNotMatch(text, /\{\{|\{%|localhost/);

  await assertShowsIds(await visitPost(site, marked(`Before\n\n${script}\n\nAfter`)));
  const host = await visitPost(site, marked(iframe));
  await assertShowsIds(host, host.frameLocator("iframe"));
  const linked = await site.visit(link, { prepare: publish });
  assert.equal((await playerState(linked)).step, 4);
  await assertShowsIds(linked);
});

test("from disk, the HTML file and the script's own copy work with no server", async () => {
  const page = await openShare(site, new URL(HOSTILE, pathToFileURL(`${dist}/`)).href);
  const snippet = await pasted(page, "Code to paste");
  saved(await download(page, page.getByRole("button", { name: "stepstones.js" })));
  await press(page, "HTML file");
  const file = saved(await download(page));
  assert.deepEqual(page.errors, []);
  await page.close();

  const requests = [];
  const alone = await site.visit(file, {
    prepare: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  await assertShowsIds(alone);
  assert.deepEqual(requests, [file]);
  await assertShowsIds(await site.visit(saved({ name: "post.html", bytes: `<!doctype html>${snippet}` })));
});

test("an SVG, an image tag and Markdown's alt text carry odd ids as text", async () => {
  const page = await openShare(site, HOSTILE, { site: SITE });
  await press(page, "SVG");
  const alt = await page.locator("dialog img").getAttribute("alt");
  assert.ok(alt.includes('["</script>", "\\"", "<b>&"'), alt);
  const [file, tag, htmlLine] = [
    await download(page),
    await pasted(page, "Image tag"),
    await pasted(page, "Link line"),
  ];
  await choosePlatform(page, "velog");
  await press(page, "PNG");
  const markdown = `![${await pasted(page, "Alt text")}](${file.name})\n\n${await pasted(page, "Link line")}`;
  await page.close();

  const svg = await site.visit(saved(file));
  const texts = await svg.evaluate(() =>
    Array.from(document.querySelectorAll("text"), (text) => text.textContent),
  );
  for (const id of IDS) assert.ok(texts.includes(id), id);
  assert.equal(await svg.evaluate(() => document.querySelector("script, b, parsererror")), null);
  await svg.close();

  for (const body of [tag + htmlLine, marked(markdown)]) {
    const post = await site.visit(
      saved({ name: "post.html", bytes: `<!doctype html><meta charset="utf-8">${body}` }),
    );
    assert.deepEqual(await post.locator("img").evaluate((image) => [image.alt, image.naturalWidth]), [
      alt,
      720,
    ]);
    assert.equal(await post.locator("b, script").count(), 0);
    await publish(post);
    await post.getByRole("link").click();
    await assertShowsIds(post);
  }
});

test("an SVG keeps its code's indentation", async () => {
  const page = await openShare(site, "index.html#problem=stones&approach=deque&lang=en", { code: "java" });
  await press(page, "SVG");
  const svg = await site.visit(saved(await download(page)));
  const lines = await svg
    .locator("text", { hasText: ";" })
    .evaluateAll((texts) =>
      texts.map((text) => [text.getNumberOfChars(), text.textContent.length, text.getBBox().width < 410]),
    );
  assert.ok(lines.length > 3);
  for (const [drawn, written, fits] of lines) assert.deepEqual([drawn, fits], [written, true]);
  await Promise.all([page.close(), svg.close()]);
});

test("the settings reach the player in the post", async () => {
  const page = await openShare(site, "index.html#problem=tuple&lang=en", {
    site: SITE,
    lang: "ko",
    theme: "dark",
    captions: "off",
    code: "java",
  });
  await setStep(page, "From step", 3);
  await setStep(page, "To step", 9);
  const post = await visitPost(site, await pasted(page, "Code to paste"));
  const { step, caption } = await playerState(post);
  assert.equal(step, 3);
  assert.match(caption, /[가-힣]/);
  const player = post.locator("stepstones-player");
  assert.equal(await player.evaluate((player) => Object.assign(player, { step: 99 }).step), 9);
  assert.deepEqual(
    await player.evaluate((player) => ["theme", "captions", "code"].map((name) => player.getAttribute(name))),
    ["dark", "off", "java"],
  );
  await Promise.all([page.close(), post.close()]);
});

test("an iframe holds its picture, controls and code in a column of any width", async () => {
  const cases = [
    ["problem=crane", {}],
    ["problem=hotel", { code: "python", editable: "on" }],
    ["problem=hotel", { code: "python", width: "1080" }],
    ["problem=stones&approach=windows&versus=deque", {}],
    ["problem=stones&chart=", { captions: "off", width: "480" }],
  ];
  for (const [hash, settings] of cases) {
    const page = await openShare(site, `index.html#${hash}&lang=en`, {
      site: SITE,
      platform: "tistory",
      ...settings,
    });
    const post = await visitPost(site, `<main>${await pasted(page, "Code to paste")}</main>`);
    await page.close();
    await post.waitForFunction(() => window.isMeasured);
    for (const [window, column] of [
      [360, 340],
      [1280, 640],
      [1280, 755],
      [1280, 1080],
    ]) {
      await post.setViewportSize({ width: window, height: 740 });
      await post
        .locator("main")
        .evaluate((main, column) => main.style.setProperty("width", `${column}px`), column);
      const room = await post
        .frameLocator("iframe")
        .locator("stepstones-player")
        .evaluate(async (player) => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          await player.ready;
          const part = (name) => player.shadowRoot.querySelector(name);
          return {
            canvas: part("canvas").offsetHeight,
            play: part(".play").getBoundingClientRect().bottom,
            cut: player.querySelector("footer").getBoundingClientRect().bottom - innerHeight,
          };
        });
      const isRight = room.canvas >= 300 && room.cut <= 0 && (window > 360 || room.play <= 740);
      assert.ok(isRight, `${hash} ${JSON.stringify(settings)} in ${column}: ${JSON.stringify(room)}`);
    }
    await post.close();
  }
});

test("a script snippet fills a centred flex column", async () => {
  const page = await openShare(site, "index.html#problem=hotel&lang=en", { site: SITE });
  const column = '<main style="display: flex; flex-direction: column; align-items: center">';
  const post = await visitPost(site, column + (await pasted(page, "Code to paste")));
  await playerState(post);
  assert.equal((await post.locator("stepstones-player").boundingBox()).width, 720);
  await Promise.all([page.close(), post.close()]);
});

test("a PNG and a sheet of chosen steps are saved, for a race and a chart too", async () => {
  const size = ({ bytes }) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  for (const hash of ["problem=crane", "problem=crane&versus=columns", "problem=crane&chart="]) {
    const page = await openShare(site, `index.html#${hash}&lang=en&at=0`, { platform: "naver" });
    await press(page, "PNG");
    assert.equal(size(await download(page))[0], 1440);
    await press(page, "Step sheet");
    const all = await download(page);
    while ((await page.getByRole("button", { name: /^Remove step/ }).count()) > 1)
      await press(page, "Remove step");
    await setStep(page, "Step", 1);
    await press(page, "Add step 1");
    assert.match(await pasted(page, "Alt text"), /\. Step 1: (?:(?!Step \d).)+Step \d+: (?:(?!Step \d).)+$/);
    assert.ok(size(await download(page))[1] < size(all)[1]);
    assert.deepEqual(page.errors, []);
    await page.close();
  }
});
