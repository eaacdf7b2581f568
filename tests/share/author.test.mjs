// An author's heading, captions and code, and their list of figures.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { after, test } from "node:test";
import { marked } from "marked";
import { assertAccessible, openSite, playerState } from "../lib/page.mjs";
import {
  choosePlatform,
  download,
  eventLabels,
  field,
  openShare,
  pasted,
  press,
  publish,
  reopen,
  SITE,
  shelf,
  titles,
  visitPost,
  write,
} from "./dialog.mjs";

const site = await openSite();
after(() => site.close());

const HOTEL = "index.html#problem=hotel&approach=array-scan&lang=en";
const { taken, give } = await eventLabels("hotel/array_scan.rs");
const STORY = {
  heading: '첫 시도 <b>{{ x }}</b> *"1"*',
  notes: { 2: "{% if %} [a](b) `c` </script> \\ &amp;" },
  code: "public long[] solution() {\r\n\twhile (used[r]) r++; // <i>\r\n\tused[r] = true;\r\n}\r\n",
  ties: { [taken.en]: "while", [give.en]: "= true" },
};
const LISTING =
  "public long[] solution() {\n\t// @taken\n\twhile (used[r]) r++; // <i>\n\t// @give\n\tused[r] = true;\n}";

async function assertTells(page, frame = page) {
  assert.equal((await playerState(frame)).caption, STORY.notes[2]);
  const player = frame.locator("stepstones-player").first();
  assert.equal(await player.locator(".heading").textContent(), STORY.heading);
  assert.equal((await player.locator(".now").textContent()).trim(), "used[r] = true;");
  assert.equal(await player.getAttribute("code"), "java");
  assert.deepEqual(page.errors, []);
  await page.close();
}

test("the words and code stay text in every form, and each live form opens again for editing", async () => {
  const page = await openShare(site, HOTEL, { site: SITE, width: "480" });
  await write(page, STORY);
  assert.doesNotMatch(await pasted(page, "Code to paste"), / at=/);
  await press(page, "Open at this step");
  assert.equal(await field(page, "Your code").inputValue(), LISTING);
  const script = await pasted(page, "Code to paste");
  await press(page, "iframe");
  const iframe = await pasted(page, "Code to paste");
  await press(page, "Link");
  const link = await pasted(page, "Link");
  await press(page, "HTML file");
  const file = (await download(page)).bytes.toString();
  await assertTells(await visitPost(site, marked(script)));
  await assertTells(await visitPost(site, file));
  await assertTells(await site.visit(link, { prepare: publish }));
  const host = await visitPost(site, marked(iframe));
  await assertTells(host, host.frameLocator("iframe"));

  await choosePlatform(page, "velog");
  for (const form of ["GIF", "Step sheet", "PNG", "SVG"]) {
    await press(page, form);
    const markdown = `![${await pasted(page, "Alt text")}](a.png)`;
    const alt = await page.evaluate(
      (html) => new DOMParser().parseFromString(html, "text/html").images[0].alt,
      marked(markdown),
    );
    for (const own of [STORY.heading, STORY.notes[2], "r++; // <i>"])
      assert.ok(alt.includes(own), `${form}: ${alt}`);
    assert.doesNotMatch(markdown + script + iframe + link, /\{[{%]/);
  }
  const line = await pasted(page, "Link line");
  await page.close();

  const later = await openShare(site, "index.html#problem=crane&lang=en", { site: SITE });
  const list = await shelf(later);
  for (const text of [`Before\n\n${script}\n\nAfter`, iframe, file, ` ${link}\n`, line]) {
    const box = list.getByRole("textbox");
    if (text !== file) await box.fill(text);
    else
      await list
        .locator("[type=file]")
        .setInputFiles({ name: "a.html", mimeType: "text/html", buffer: Buffer.from(file) });
    await list.getByText("The figure is open.").waitFor();
    assert.equal(await field(later, "Heading").inputValue(), STORY.heading);
    assert.equal(await field(later, "Your caption").inputValue(), STORY.notes[2]);
    assert.equal(await pasted(later, "Code to paste"), script);
    await list.getByRole("button", { name: "Delete" }).click();
  }
  for (const [text, reason] of [
    [link.slice(0, -20), /damaged/],
    ["https://example.com/", /no figure/],
    ['<stepstones-player problem="hotel" input="5, [5, 5]">', /no room/],
  ]) {
    await list.getByRole("textbox").fill(text);
    await list.getByText(reason).waitFor();
    assert.equal(await list.getByRole("textbox").inputValue(), text);
  }
  assert.deepEqual([await titles(list), later.errors], [[], []]);
  await later.close();
});

test("a snippet pasted into the playground opens for editing, and leaves the input alone", async () => {
  const page = await site.visit(HOTEL, { permissions: ["clipboard-read", "clipboard-write"] });
  await playerState(page);
  const input = page.locator("main").getByRole("textbox", { name: "Input" });
  const before = await input.inputValue();
  const snippet = '<stepstones-player problem="stones" code="py" heading="Tpyo"></stepstones-player>';
  await page.evaluate((text) => navigator.clipboard.writeText(text), snippet);
  await input.press("ControlOrMeta+V");
  await field(page, "Heading").fill("Typo");
  assert.match(await pasted(page, "Code to paste"), /problem="stones".* code="python".* heading="Typo"/);
  await page.keyboard.press("Escape");
  assert.equal(await input.inputValue(), before);
  await page.close();
});

test("past a limit nothing typed is lost, and a link says what it leaves out", async () => {
  const page = await openShare(site, HOTEL, { site: SITE }, { permissions: ["clipboard-write"] });
  const long = "가".repeat(301);
  await write(page, { heading: "a".repeat(121), notes: { 1: long } });
  for (const limit of [/121.*120/, /301.*300/])
    await page.getByRole("alert").filter({ hasText: limit }).waitFor();
  await press(page, "Next round");
  assert.equal(await field(page, "Your caption").inputValue(), "");
  await field(page, "Your caption").pressSequentially("a  b ");
  assert.equal(await field(page, "Your caption").inputValue(), "a  b ");
  await press(page, "Previous round");
  assert.equal(await field(page, "Your caption").inputValue(), long);

  // Pasted, since `fill` gives the page one event for each line.
  const code = randomBytes(13_000).toString("base64").replace(/.{60}/g, "$&\n");
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await field(page, "Your code").press("ControlOrMeta+V");
  await press(page, "Link");
  await page.getByText(/leaves out the author’s code/).waitFor();
  assert.match(await pasted(page, "Link"), /notes=2.*without=listing/);
  await page.close();
});

test("Korean is composed in the middle of a text, and the caret and the focus stay", async () => {
  const page = await openShare(site, HOTEL, { platform: "velog" });
  await write(page, {});
  const keyboard = await page.context().newCDPSession(page);
  for (const name of ["Heading", "Your caption", "Your code"]) {
    await field(page, name).pressSequentially("a  b ");
    for (let left = 0; left < 3; left++) await page.keyboard.press("ArrowLeft");
    for (const stages of [
      ["ㅎ", "하", "한"],
      ["ㄱ", "그", "글"],
    ]) {
      for (const text of stages)
        await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await keyboard.send("Input.insertText", { text: stages.at(-1) });
    }
    await page.keyboard.type("!");
    assert.equal(await field(page, name).inputValue(), "a 한글! b ", name);
  }
  assert.match(await pasted(page, "Alt text"), /^a 한글! b/);
  await page.close();
});

test("figures are kept, reopened, duplicated, deleted with undo, and carried in a file", async () => {
  const page = await openShare(site, `${HOTEL}&input=7,[2,2,2]&from=1`);
  await write(page, { heading: "One", notes: { 2: "two" } });
  await press(page, "Dark");
  const snippet = await pasted(page, "Code to paste");
  await page.goto(`${site.url}embed.html`);
  await page.goto(`${site.url}index.html#problem=crane&lang=en`);
  await reopen(page);
  assert.doesNotMatch(await pasted(page, "Code to paste"), /One/);
  const list = await shelf(page);
  await press(page, "One");
  assert.equal(await pasted(page, "Code to paste"), snippet);
  await press(page, "Duplicate");
  await field(page, "Heading").fill("Copy");
  assert.deepEqual(await titles(list), ["One", "Copy"]);
  await press(page, "Delete");
  assert.deepEqual(await titles(list), ["Copy"]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await titles(list), ["One", "Copy"]);
  const { name, bytes } = await download(page, list.getByRole("button", { name: "Save to a file" }));
  await page.close();

  const other = await openShare(site, HOTEL);
  const loaded = await shelf(other);
  const buffer = Buffer.from(`\ufeff${bytes}`.replaceAll("\n", "\r\n"));
  for (let time = 0; time < 2; time++) {
    await loaded.locator("[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
    await loaded.getByText("2 figures are in the list").waitFor();
    assert.deepEqual(await titles(loaded), ["One", "Copy"]);
  }
  assert.equal(await pasted(other, "Code to paste"), snippet);
  await other.close();
});

test("an edit of the input in the preview leaves the captioned figure in the list", async () => {
  const page = await openShare(site, HOTEL, { editable: "on" });
  await write(page, { notes: { 1: "mine" } });
  await page.locator("dialog stepstones-player").getByRole("textbox").fill("3, [1, 1]");
  await page.getByText(/That figure is in My figures/).waitFor();
  assert.doesNotMatch(await pasted(page, "Code to paste"), /mine/);
  await (await shelf(page)).locator(".item").click();
  assert.match(await pasted(page, "Code to paste"), /input="10, .*notes="1: mine"/);
  await page.close();
});

test("with storage full it says so, and the figures last as long as the page", async () => {
  const page = await openShare(site, HOTEL);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await write(page, { heading: "One" });
  await page.getByText(/would not keep/).waitFor();
  await page.keyboard.press("Escape");
  await reopen(page);
  assert.deepEqual(await titles(await shelf(page)), ["One"]);
  await page.close();
});

test("the tools work by keyboard, and fit a phone", async () => {
  const page = await openShare(site, HOTEL, {}, { viewport: { width: 320, height: 640 } });
  await choosePlatform(page, "velog");
  await write(page, { ...STORY, ties: {} });
  await shelf(page);
  await page.locator("dialog .ties .chip").last().focus();
  for (const key of ["Enter", "Tab", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.match(await field(page, "Your code").inputValue(), /@done\n\tused/);
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  assert.doesNotMatch(await field(page, "Your code").inputValue(), /@/);
  assert.ok(await page.locator("dialog .body").evaluate((body) => body.scrollWidth <= body.clientWidth));
  await page.close();
});
