// A figure comes back whole, as the same entry of the list, from its post, from another tab and after closing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../lib/site.mjs";
import {
  download,
  field,
  openShare,
  pasted,
  press,
  reopen,
  SITE,
  setStep,
  shelf,
  titles,
  write,
} from "./dialog.mjs";

const site = await useSite();

const HOTEL = "index.html#problem=hotel&approach=array-scan&lang=en";
const JAVA = "public long[] solution() {\n  while (used[r]) r++;\n}";
const player = (attributes) => `<stepstones-player problem="hotel" ${attributes}></stepstones-player>`;

async function pasteInto(page, text) {
  const list = await shelf(page);
  await list.getByRole("textbox").fill(text);
  await list.locator(".report span").first().waitFor();
  return (await list.locator(".report span").allTextContents()).join(" ");
}

async function savedFigures(page) {
  const { bytes } = await download(page, (await shelf(page)).getByRole("button", { name: "Save to a file" }));
  return JSON.parse(bytes).figures;
}

test("every form reopens the same figure: its entry here, and all of its settings elsewhere", async () => {
  const page = await openShare(site, `${HOTEL}&input=9,[2,2,2,2]&at=2.1`, { site: SITE });
  await write(page, { heading: "Tpyo", notes: { 3: "third" } });
  await page.getByLabel("Let readers change the input").check();
  await press(page, "GIF");
  await setStep(page, "From step", 3);
  await setStep(page, "To step", 15);
  for (const name of ["Steps", "Small", "Dark"]) await press(page, name);
  await page.locator("dialog [data-fold=author] summary").click();
  const posts = [];
  for (const form of ["GIF", "PNG", "SVG", "Step sheet", "Link", "iframe", "Script"]) {
    await press(page, form);
    posts.push(
      await pasted(
        page,
        { Link: "Link", iframe: "Code to paste", Script: "Code to paste" }[form] ?? "Link line",
      ),
    );
  }
  await press(page, "HTML file");
  posts.push((await download(page)).bytes.toString());
  const figures = await savedFigures(page);

  const elsewhere = await openShare(site, "index.html#problem=crane&lang=en");
  for (const post of posts) {
    assert.equal(await pasteInto(elsewhere, post), "The figure is open.");
    assert.deepEqual(await savedFigures(elsewhere), figures, post.slice(0, 400));
    await press(elsewhere, "Delete");
  }
  for (const [index, post] of posts.entries()) {
    await press(page, "New figure");
    await pasteInto(page, post);
    await field(page, "Heading").fill(`Typo ${index}`);
    assert.deepEqual(await titles(await shelf(page)), [`Typo ${index}`]);
  }
  await press(page, "Open as pasted");
  assert.deepEqual(await titles(await shelf(page)), ["Typo 7", "Tpyo"]);

  await page.goto(`${site.url}index.html${posts[0].match(/#[^"]+/)[0].replaceAll("&amp;", "&")}`);
  await reopen(page);
  assert.equal(await field(page, "Heading").inputValue(), "Typo 7");
  await elsewhere.goto(page.url());
  await elsewhere.reload();
  await reopen(elsewhere);
  assert.deepEqual(await savedFigures(elsewhere), figures);
});

test("a link line from before figures had ids finds its entry by its words, and a trap keeps its input", async () => {
  const page = await openShare(site, HOTEL, { site: SITE, width: "480" });
  await write(page, { heading: "Old" });
  const input = encodeURIComponent("10, [1,3,4,1,3,1]");
  await pasteInto(
    page,
    `[▶](${SITE}#problem=hotel&fmt=1&approach=array-scan&input=${input}&at=0&heading=Old&end=1)`,
  );
  assert.deepEqual(
    (await savedFigures(page)).map(({ width }) => width),
    [480],
  );
  await pasteInto(page, `${SITE}#problem=hotel&trap=one-hop`);
  assert.match(await pasted(page, "Code to paste"), /input="10, \[1,2,1\]"/);
});

test("an older tab takes up what a newer one saved, even if it is clicked before it hears of it", async () => {
  const context = await site.browser.newContext({ locale: "en-US" });
  const [older, newer] = [await context.newPage(), await context.newPage()];
  await older.goto(site.url + HOTEL);
  await reopen(older);
  await write(older, { heading: "One" });
  await newer.goto(site.url + HOTEL);
  await reopen(newer);
  await (await shelf(newer)).locator(".item").click();
  await write(newer, { notes: { 2: "newer" } });
  await older.waitForFunction(() => document.querySelector("dialog stepstones-player").hasAttribute("notes"));
  await field(newer, "Heading").fill("Two");
  await press(older, "Dark");
  for (const page of [older, newer])
    await page.locator('dialog [heading="Two"][theme="dark"][notes="2: newer"]').waitFor();
});

test("code that is switched off, and a caption that is too long, are as they were left", async () => {
  const page = await openShare(site, HOTEL);
  const long = "가".repeat(301);
  await write(page, { heading: "One", notes: { 2: long }, code: JAVA });
  await page.getByLabel("Code", { exact: true }).selectOption("off");
  await page.reload();
  await reopen(page);
  await (await shelf(page)).locator(".item").click();
  assert.equal(await page.getByLabel("Code", { exact: true }).inputValue(), "off");
  assert.equal(await field(page, "Your code").inputValue(), JAVA);
  await page.getByRole("button", { name: "too long" }).click();
  assert.equal(await field(page, "Your caption").inputValue(), long);
  for (const key of ["ControlOrMeta+End", "Backspace"]) await field(page, "Your caption").press(key);
  assert.match(await pasted(page, "Code to paste"), /notes="2: 가{300}"/);
  await field(page, "Your code").fill("x++;\n".repeat(300_000));
  await page.getByText("far over the limit of 20,000").waitFor();
  assert.equal(await field(page, "Your code").inputValue(), JAVA);
});

test("after a click outside, Share goes on with the figure that was being written", async () => {
  const page = await openShare(site, HOTEL);
  await write(page, { heading: "One" });
  await page.mouse.click(2, 2);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Next step" }).click();
  await reopen(page);
  assert.equal(await field(page, "Heading").inputValue(), "One");
  await shelf(page);
  await press(page, "New figure");
  assert.equal(await field(page, "Heading").inputValue(), "");
  assert.deepEqual(await titles(await shelf(page)), ["One"]);
});

test("a post gives all of its figures, and names those that are damaged", async () => {
  const page = await openShare(site, HOTEL);
  const link = (keys) => `${SITE}#fmt=1&problem=stones&${keys}`;
  const post = [
    player('input="5, [5, 5]" heading="Full"'),
    `<iframe src="${link("heading=Frame&end=1").replaceAll("&", "&amp;")}"></iframe>`,
    `[a](${link("heading=Line&notes=1:x&end=1")})[b](${link("heading=Cut&inp")})`,
    player('heading="Player" data-figure="id:1"'),
    player('heading="Retold" data-figure="id:1"'),
    player('approach="nope"'),
  ];
  const report = await pasteInto(page, post.join("\n\n"));
  assert.match(
    report,
    /^4 figures .* Player 1 was left out\. .*no room.* Player 4 .*nope.* Link 3 was left out\. .*damaged/,
  );
  assert.deepEqual(await titles(await shelf(page)), ["Player", "Retold", "Frame", "Line"]);
  assert.match(await pasteInto(page, post.join("\n")), /^4 figures are in the list/);
  assert.equal((await titles(await shelf(page))).length, 4);
});

test("a thousand figures load, once, and past the limit none do", async () => {
  const page = await openShare(site, HOTEL);
  const list = await shelf(page);
  const load = async (count, says) => {
    const figures = Array.from({ length: count }, (_, at) => ({
      view: { problem: "hotel", heading: `${at}` },
    }));
    const buffer = Buffer.from(JSON.stringify({ format: "stepstones-figures", version: 1, figures }));
    await list.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await list.getByText(says).waitFor();
    assert.equal(await list.locator(".item").count(), 1000);
  };
  await load(1000, "1,000 figures are in the list");
  await load(5001, "more than 5,000 figures");
  await load(1000, "1,000 figures are in the list");
});

test("a first step that is typed past the end of a GIF's clip keeps the rest of the run", async () => {
  const page = await openShare(site, HOTEL, { platform: "velog" });
  const step = (name) => page.getByRole("spinbutton", { name: `${name} step, as a number` });
  const [clipEnd, steps] = [Number(await step("To").inputValue()), await step("To").getAttribute("max")];
  await step("From").selectText();
  await step("From").pressSequentially(`${Math.max(clipEnd + 1, 20)}`);
  await step("From").blur();
  assert.equal(await step("To").inputValue(), steps);
});
