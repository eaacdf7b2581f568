import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { dist } from "../../scripts/lib/files.mjs";
import { anyHash } from "../lib/files.mjs";
import { assertAccessible, openSite, playerState } from "../lib/page.mjs";
import {
  choosePlatform,
  download,
  openShare,
  pasted,
  press,
  publish,
  reopen,
  SITE,
  setStep,
  visitPost,
} from "./dialog.mjs";

const site = await openSite();
after(() => site.close());

const HOTEL = "index.html#problem=hotel&lang=en";
const PLATFORMS = ["Own site", "Tistory", "velog", "Naver", "Notion", "Medium", "GitHub"];
const FORMS = ["GIF", "PNG", "SVG", "Step sheet", "Link", "iframe", "Script", "HTML file"];

const lead = (page) => page.locator("dialog h3").textContent();

async function leads(page) {
  const names = [];
  for (const platform of PLATFORMS) {
    await choosePlatform(page, platform);
    names.push(await lead(page));
  }
  return names;
}

const allPasted = (page) =>
  page.locator("dialog .to-paste").evaluateAll((areas) => areas.map((area) => area.value).join("\n"));

test("nothing of the dialog loads before its button is pressed, and a failed load can be tried again", async () => {
  const requests = [];
  const page = await site.visit(HOTEL, {
    prepare: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  await playerState(page);
  assert.deepEqual(
    requests.filter((url) => url.includes("/share/")),
    [],
  );
  const signIn = (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" });
  await page.route(`${anyHash("share/dialog.js")}*`, signIn, { times: 1 });
  await page.route(`${anyHash("share/dialog.js")}*`, (route) => route.abort(), { times: 1 });
  await page.route(`${anyHash("tools.js")}*`, signIn, { times: 1 });
  await page.getByRole("button", { name: "Share" }).click();
  for (const reason of [/dialog.js could not be/, /as share.dialog.js is not/, /as tools.js is not/]) {
    await page.getByRole("alert").filter({ hasText: reason }).waitFor();
    await press(page, "Try again");
  }
  await page.locator("dialog .outlet .primary").waitFor();

  const empty = (route) => route.fulfill({ contentType: "text/javascript", body: "undefined" });
  await page.route("**/stepstones.js*", empty, { times: 1 });
  await press(page, "stepstones.js");
  await page.getByText(/stepstones.js is not that file/).waitFor();
  const { bytes } = await download(page, page.getByRole("button", { name: "stepstones.js" }));
  assert.ok(bytes.equals(await readFile(join(dist, "stepstones.js"))));
  await page.keyboard.press("Escape");
  await page.locator("button:focus", { hasText: "Share" }).waitFor();
  await page.close();
});

test("on a public site, each platform leads with its form, and links use the page's own address", async () => {
  const page = await openShare(
    site,
    SITE + HOTEL,
    { site: "https://elsewhere.example/" },
    { prepare: publish, permissions: ["clipboard-read", "clipboard-write"] },
  );
  assert.deepEqual(await leads(page), ["Script", "iframe", "GIF", "GIF", "Link", "GIF", "GIF"]);
  assert.equal(await page.getByLabel("Public address").count(), 0);
  await choosePlatform(page, "Notion");
  await press(page, "Copy link");
  await page.getByText("Copied.").waitFor();
  assert.ok(
    (await page.evaluate(() => navigator.clipboard.readText())).startsWith(
      `${SITE}embed.html#fmt=1&problem=hotel`,
    ),
  );
  await press(page, "PNG");
  await press(page, "Copy image");
  await page.getByText("Copied.").waitFor();
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    "image/png",
  ]);
  await page.close();
});

test("on localhost it leads with forms that need no host, and writes no link until it has an address", async () => {
  const page = await openShare(site, HOTEL);
  assert.deepEqual(await leads(page), ["Script", "GIF", "GIF", "GIF", "GIF", "GIF", "GIF"]);
  for (const form of FORMS) {
    await press(page, form);
    await page.locator("dialog .outlet .primary").waitFor();
    assert.doesNotMatch(await allPasted(page), /https?:|#fmt/, form);
  }
  await press(page, "Link");
  const address = page.getByLabel("Public address");
  const refused = [
    "localhost:8080",
    "http://127.0.0.1/",
    "192.168.0.7:3000",
    "http://[::1]/",
    "mac.local",
    "file:///tmp/dist/",
    "javascript:alert(1)",
    "my blog",
    "https://me:secret@blog.example/",
    'https://a"b.example/',
  ];
  for (const typed of refused) {
    await address.fill(typed);
    await address.blur();
    assert.deepEqual(
      [await address.getAttribute("aria-invalid"), await allPasted(page)],
      ["true", ""],
      typed,
    );
  }
  const accepted = {
    " me.github.io/stepstones ": "https://me.github.io/stepstones/",
    "https://me.github.io/stepstones/index.html?a=1#problem=crane": "https://me.github.io/stepstones/",
    "10.example:8443": "https://10.example:8443/",
    "http://blog.example/a(1)/v1.2": "http://blog.example/a%281%29/v1.2/",
  };
  for (const [typed, folder] of Object.entries(accepted)) {
    await address.fill(typed);
    assert.equal((await pasted(page, "Link")).split("#")[0], folder);
  }
  await page.close();
});

/** The names of the controls on show, but for those of a live preview, which are the player's own. */
const controls = (page) =>
  page
    .getByRole("dialog")
    .evaluate((dialog) =>
      [...dialog.querySelectorAll("a, button, input, select, textarea, summary")]
        .filter((control) => control.checkVisibility())
        .map((control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent),
    );

const FOLDS = ["Add your own words and code", "How to post it", "Other forms", "Settings", "My figures"];
const ON_PHONE = { viewport: { width: 360, height: 720 }, folds: [] };

test("it opens on one form with one main action, and all else is folded away", async () => {
  const page = await openShare(site, SITE + HOTEL, {}, { prepare: publish, folds: [] });
  const around = (...own) => ["Close", "Where does your post live?", ...own, ...FOLDS];
  assert.deepEqual(await controls(page), around("Code to paste", "Copy code"));
  for (const platform of PLATFORMS) {
    await choosePlatform(page, platform);
    assert.ok((await controls(page)).length <= 10, `${await controls(page)}`);
    assert.equal(await page.locator("dialog .primary").count(), 1);
  }
  await press(page, "Whole run");
  assert.deepEqual(await controls(page), around("Download GIF", "Stop the preview"));
  await page.close();
});

test("a phone leads with a link to the playground, in one tap, until a platform is picked", async () => {
  const options = { ...ON_PHONE, prepare: publish, permissions: ["clipboard-read", "clipboard-write"] };
  const page = await openShare(site, SITE + HOTEL, { platform: "notion" }, options);
  const { y, height } = await page.getByRole("button", { name: "Copy link" }).boundingBox();
  assert.ok(y + height < 360, "the button is in the upper half");
  await press(page, "Copy link");
  await page.getByText("Copied.").waitFor();
  assert.ok(
    (await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${SITE}#fmt=1&problem=hotel`),
  );
  assert.equal(await page.evaluate(() => localStorage["stepstones.share.platform"]), "notion");
  await choosePlatform(page, "velog");
  assert.equal(await lead(page), "GIF");
  await press(page, "Close");
  await reopen(page, []);
  assert.equal(await lead(page), "GIF");
  await page.close();
});

test("a phone with no public address asks for one in place, and keeps the focus there", async () => {
  const page = await openShare(site, HOTEL, { platform: "velog" }, ON_PHONE);
  assert.deepEqual([await lead(page), await allPasted(page)], ["Link", ""]);
  assert.ok(await page.getByRole("button", { name: "Copy link" }).isDisabled());
  await page.getByLabel("Public address").focus();
  await page.keyboard.type("me.example/a");
  assert.match(await pasted(page, "Link"), /^https:\/\/me\.example\/a\/#fmt=1/);
  assert.ok(await page.getByRole("button", { name: "Copy link" }).isEnabled());
  await page.close();
});

test("where the browser will not copy, the text is selected", async () => {
  const page = await openShare(site, HOTEL, {}, { folds: [] });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await press(page, "Copy code");
  await page.getByText("copy it yourself").waitFor();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.match(selected, /^<script.*<\/div>$/s);
  await page.close();
});

test("an input too long for a link gets no link, even on a phone, and a script holds all of it", async () => {
  const page = await site.visit("index.html#problem=stones&lang=en", { viewport: ON_PHONE.viewport });
  const stones = Array.from({ length: 3000 }, (_, at) => 1 + ((at * at * 7919) % 199_999_991));
  await page.getByRole("textbox", { name: "Input" }).fill(`${JSON.stringify(stones)}, 3000`);
  await page.waitForFunction(
    (most) => document.querySelector("stepstones-player").answer === most,
    Math.max(...stones),
  );
  await reopen(page);
  assert.equal(await lead(page), "Script");
  await page.getByLabel("Public address").fill(SITE);
  const post = await visitPost(site, await pasted(page, "Code to paste"));
  assert.equal((await playerState(post)).answer, Math.max(...stones));
  await press(page, "iframe");
  assert.match(await page.getByRole("dialog").getByRole("alert").textContent(), /too long for a link/);
  await press(page, "PNG");
  assert.doesNotMatch((await pasted(page, "Image tag")) + (await allPasted(page)), /#fmt/);
  await Promise.all([page.close(), post.close()]);
});

test("only the chosen case's values are shared, not the text around them", async () => {
  const input = "solution(10, [1, 1]) // my note\nsolution(5, [2, 2, 2])";
  const page = await openShare(site, `${HOTEL}&${new URLSearchParams({ input, case: "2" })}`);
  const snippet = await pasted(page, "Code to paste");
  assert.match(snippet, / input="5, \[2,2,2\]"/);
  assert.doesNotMatch(snippet, /note|case=/);
  await page.close();
});

test("it remembers the settings, but no range", async () => {
  const page = await openShare(site, HOTEL);
  await page.getByLabel("Public address").fill(SITE);
  await choosePlatform(page, "Tistory");
  for (const choice of ["Small", "Dark", "한국어"]) await press(page, choice);
  await page.getByLabel("Show captions").uncheck();
  await page.getByRole("combobox", { name: "Code", exact: true }).selectOption("cpp");
  await setStep(page, "From step", 5);
  const snippet = await pasted(page, "Code to paste");
  for (const part of [
    "<iframe",
    "max-width:480px",
    "theme=dark",
    "lang=ko",
    "captions=off",
    "code=cpp",
    "from=",
  ])
    assert.ok(snippet.includes(part), part);
  await page.reload();
  await reopen(page);
  const withoutHeight = (text) => text.replace(/height(="|:)\d+/g, "");
  assert.equal(
    withoutHeight(await pasted(page, "Code to paste")),
    withoutHeight(snippet.replace(/&amp;from=[\d.]+/, "")),
  );
  await page.evaluate(() => Object.assign(location, { hash: "problem=crane&lang=en" }) && 0);
  await page.locator("dialog").waitFor({ state: "detached" });
  await reopen(page);
  assert.match(await pasted(page, "Code to paste"), /^(?!.*from=).*problem=crane.*theme=dark/);
  await page.close();
});

test("a typed step takes effect with the next click, and half a number moves nothing else", async () => {
  const page = await openShare(site, HOTEL, { site: SITE });
  const [from, to] = ["From", "To"].map((name) => page.getByRole("spinbutton", { name: `${name} step` }));
  await press(page, "Link");
  await setStep(page, "From step", 5);
  await to.clear();
  await to.pressSequentially("12");
  await press(page, "Copy link");
  await page.locator("dialog [role=status]:not(:empty)").waitFor();
  assert.equal(await from.inputValue(), "5");
  const linked = await site.visit(await pasted(page, "Link"), { prepare: publish });
  assert.equal((await playerState(linked)).step, 5);
  assert.equal(
    await linked.locator("stepstones-player").evaluate((player) => Object.assign(player, { step: 99 }).step),
    12,
  );
  await setStep(page, "To step", 999);
  assert.equal(await to.inputValue(), await to.getAttribute("max"));
  await Promise.all([page.close(), linked.close()]);
});

test("a bad input is explained, not exported", async () => {
  const page = await openShare(site, `${HOTEL}&input=5,[5,5]`);
  assert.match(await page.getByRole("dialog").getByRole("alert").textContent(), /Guest 2 finds no room/);
  await page.close();
});

for (const [width, colorScheme, lang] of [
  [320, "dark", "ko"],
  [1280, "light", "en"],
]) {
  test(`every form is accessible and fits ${width} px (${colorScheme}, ${lang})`, async () => {
    const options = { viewport: { width, height: 720 }, colorScheme, reducedMotion: "reduce" };
    const page = await openShare(site, `index.html#problem=hotel&lang=${lang}`, { site: SITE }, options);
    const forms = await page.locator("[data-fold=forms] button").all();
    assert.equal(forms.length, FORMS.length);
    for (const form of forms) {
      await form.click();
      await page.locator("dialog .outlet .primary").waitFor();
      await assertAccessible(page);
      assert.equal(await page.locator("dialog .to-paste:not([translate=no])").count(), 0);
      assert.ok(await page.locator("dialog .body").evaluate((body) => body.scrollWidth <= body.clientWidth));
      const { y, height } = await page.locator("dialog .outlet .primary").boundingBox();
      assert.ok(y >= 0 && y + height <= 720);
    }
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}
