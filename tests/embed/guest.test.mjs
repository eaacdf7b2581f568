// The player in somebody else's page.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/files.mjs";
import { playerState } from "../lib/page.mjs";
import { ANSWERS, countFrames, openBlog, setAttributes, tag, untilAtRest } from "./host.mjs";

const { site, script, visit, plain, post } = await openBlog();
const TALL = '<div style="height: 3000px"></div>';

function watchInstances(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    window.memories = [];
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      memories.push(made.instance.exports.memory);
      return made;
    };
    // Without this, the garbage collector would hide a player that frees nothing itself.
    FinalizationRegistry.prototype.register = () => {};
  });
}

test("from another origin, the script is the only request", async (t) => {
  const asked = [];
  const prepare = (page) => page.on("request", (request) => asked.push(request.url()));
  const page = await post(t, tag('problem="hotel" code editable'), { prepare });
  assert.deepEqual((await playerState(page)).answer, ANSWERS.hotel);
  assert.notEqual(new URL(page.url()).origin, new URL(site.url).origin);
  assert.deepEqual(asked, [page.url(), `${site.url}stepstones.js`]);
});

test("from file:// and offline, the script is all that a post needs", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stepstones-post-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(dist, "stepstones.js"), join(folder, "stepstones.js"));
  writeFileSync(
    join(folder, "post.html"),
    `<script src="stepstones.js"></script>${tag('problem="crane" autoplay speed="1000"')}`,
  );
  const page = await visit(t, pathToFileURL(join(folder, "post.html")).href, { offline: true });
  await page.waitForFunction(() => {
    const { step, steps, answer } = document.querySelector("stepstones-player");
    return answer === 4 && step === steps;
  });
  assert.deepEqual(page.errors, []);
});

test("a strict CSP needs only the script and wasm-unsafe-eval", async (t) => {
  const policy = (extra) => ({
    headers: {
      "content-security-policy": `default-src 'none'; require-trusted-types-for 'script'; script-src ${site.url} ${extra}`,
    },
  });
  const player = tag('problem="stones" at="3" code editable');
  const [free, strict] = [await post(t, player), await post(t, player, policy("'wasm-unsafe-eval'"))];
  assert.ok((await strict.screenshot()).equals(await free.screenshot()));
  assert.deepEqual(strict.errors, []);
  const blocked = await post(t, player, policy(""));
  assert.match(await blocked.getByRole("alert").textContent(), /'wasm-unsafe-eval'/);
});

test("a post in EUC-KR gets the same Korean", async (t) => {
  const player = tag('problem="hotel" lang="ko"');
  const page = await post(t, player, { headers: { "content-type": "text/html; charset=euc-kr" } });
  await page.getByLabel("다음 단계").waitFor();
  assert.deepEqual(await playerState(page), await playerState(await post(t, player)));
});

test("hostile styles change no pixel", async (t) => {
  const hostile = `<style>
    * { all: unset; box-sizing: content-box !important; color: red !important; font: italic 900 40px/3 serif !important;
      letter-spacing: 6px !important; text-transform: uppercase !important; text-align: right !important;
      text-indent: 50px; white-space: pre; direction: rtl; text-shadow: 2px 2px lime; --paper: red; --line: red }
    canvas, button, select, input, textarea, p, pre, svg, span, .player, .caption { display: none !important }
    head { display: none }
  </style>`;
  const body = `<div style="all: revert; position: absolute; left: 0; top: 0; width: 600px">${tag('problem="tuple" at="2" code editable')}</div>`;
  const shoot = async (html) => (await post(t, html)).locator(".player").last().screenshot();
  assert.ok((await shoot(hostile + body)).equals(await shoot(body)));
});

test("a snippet fills its column in any layout, and never widens a phone's page", async (t) => {
  const layouts = [
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; place-items: center",
    "display: grid; grid-template-columns: 1fr",
    "float: left",
    "display: table",
    "display: inline-block",
  ];
  const snippet = `<div style="max-width:720px">${tag('problem="crane" code="java"')}</div>`;
  const body = layouts.map((style) => `<div style="clear: both; ${style}">${snippet}</div>`);
  const page = await post(t, body.join(""), { viewport: { width: 320, height: 600 } });
  for (const width of [320, 1000]) {
    await page.setViewportSize({ width, height: 600 });
    for (const [index, player] of (await page.locator(".player").all()).entries()) {
      assert.equal((await player.boundingBox()).width, Math.min(width - 16, 720), layouts[index]);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("a player that starts hidden is laid out when it shows", async (t) => {
  const page = await post(t, `<details><summary>Solution</summary>${tag('problem="crane"')}</details>`);
  await page.getByText("Solution").click();
  await page.waitForFunction(() => {
    const canvas = player.shadowRoot.querySelector("canvas");
    return canvas.width > 1000 && canvas.width === canvas.clientWidth;
  });
});

test("ten players and two copies of the script share one instance, and keep their own state", async (t) => {
  const problems = [...Object.keys(ANSWERS), ...Object.keys(ANSWERS)];
  const body = script + problems.map((problem) => tag(`problem="${problem}"`)).join("");
  const page = await post(t, body, { prepare: watchInstances });
  const seen = await page.evaluate(async () => {
    const players = [...document.querySelectorAll("stepstones-player")];
    players.forEach((player, step) => void Object.assign(player, { step }));
    document.body.insertAdjacentHTML("beforeend", '<stepstones-player problem="stones" input="[">');
    await document.body.lastChild.ready;
    return players.map(({ step, answer }) => [step, answer]);
  });
  assert.deepEqual(
    seen,
    problems.map((problem, step) => [step, ANSWERS[problem]]),
  );
  assert.equal(await page.evaluate(() => memories.length), 1);
  assert.deepEqual(page.errors, []);
});

test("removed, replaced and refused runs give their memory back", async (t) => {
  const page = await post(t, tag('problem="crane"'), { prepare: watchInstances });
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    for (let round = 0; round < 12; round++) {
      document.body.innerHTML =
        '<stepstones-player problem="stones" approach="deque" recipe="wide:200000:1" autoplay>';
      const player = document.body.firstChild;
      await player.ready;
      for (const [name, value] of [
        ["recipe", "falling:200000:1"],
        ["to", "x"],
        ["recipe", "rising:200000:1"],
      ]) {
        player.setAttribute(name, value);
        await player.ready;
      }
      player.remove();
      sizes.push(memories[0].buffer.byteLength);
    }
    return sizes;
  });
  assert.ok(sizes.at(-1) < sizes[1] * 1.5, `wasm memory went ${sizes}`);
});

test("nothing holds on to a removed player", async (t) => {
  const page = await plain(t, script + tag('problem="crane" autoplay loop code editable'));
  await page.evaluate(async () => {
    const player = document.querySelector("stepstones-player");
    await new Promise((resolve) => player.addEventListener("stepchange", () => player.step && resolve()));
    window.removed = new WeakRef(player);
    player.remove();
  });
  let isHeld = true;
  for (let tries = 0; isHeld && tries < 20; tries++) {
    await page.requestGC();
    isHeld = await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => resolve(removed.deref() !== undefined))),
    );
  }
  assert.equal(isHeld, false);
});

test("a player that is moved keeps its step", async (t) => {
  const page = await post(t, `${tag('problem="hotel" at="2"')}<aside></aside>`);
  await page.getByLabel("Next step").click();
  const before = await playerState(page);
  await page.evaluate(() => document.querySelector("aside").append(player));
  assert.deepEqual(await playerState(page), before);
});

test("a player that is moved to another document keeps its styles, and its step", async (t) => {
  const page = await post(
    t,
    `${tag('problem="hotel" at="2" code style="width: 400px"')}<iframe width="500" height="900"></iframe>`,
  );
  const look = () =>
    page.evaluate(async () => {
      await player.ready;
      const style = getComputedStyle(player.shadowRoot.querySelector(".play"));
      return [
        player.step,
        player.offsetWidth,
        style.backgroundColor,
        player.shadowRoot.querySelector("canvas").width,
      ];
    });
  const before = await look();
  await page.evaluate(() => frames[0].document.body.append(player));
  assert.deepEqual(await look(), before);
  await page.evaluate(() => document.body.append(player));
  assert.deepEqual(await look(), before);
  assert.deepEqual(page.errors, []);
});

test("a language chosen in one player changes no other, but a new one starts in it", async (t) => {
  const page = await post(t, tag('problem="hotel" code').repeat(2));
  const selects = page.getByLabel("Code language");
  await selects.last().selectOption("java");
  await setAttributes(page, { theme: "dark", input: "3, [1, 1]" });
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    tag('problem="crane" code'),
  );
  await selects.nth(2).waitFor();
  assert.deepEqual(await selects.evaluateAll((all) => all.map(({ value }) => value)), [
    "python",
    "java",
    "java",
  ]);
});

test("a paused player is drawn again when the pixel ratio changes", async (t) => {
  const page = await post(t, tag('problem="hotel" style="width: 500px"'));
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 3, 1]) {
    // As in a zoom, the window loses CSS pixels, while the column keeps its own.
    const size = { width: 1800 / deviceScaleFactor, height: 720, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor });
    await page.waitForFunction(
      (pixels) => player.shadowRoot.querySelector("canvas").width === pixels,
      498 * deviceScaleFactor,
    );
  }
});

test("a translator may change the prose, but no code, variable or input", async (t) => {
  const page = await post(t, tag('problem="banned" at="1" code editable'));
  const translates = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => part.translate);
  for (const selector of [".line", ".variables", "textarea"])
    assert.equal(await translates(selector), false, selector);
  assert.equal(await translates(".caption"), true);
});

test("it rests while off screen, paused or removed", async (t) => {
  const prepare = (page) => page.addInitScript(countFrames);
  const page = await post(t, TALL + tag('problem="crane" autoplay loop speed="4"'), { prepare });
  const goesOn = async () =>
    page.waitForFunction((step) => player.step !== step, await page.evaluate(() => player.step), {
      polling: 50,
    });
  await untilAtRest(page);
  assert.deepEqual(await page.evaluate(() => [player.step, player.playing]), [0, true]);
  const restsAndWakes = [
    [() => scrollTo(0, 0), () => player.scrollIntoView()],
    [() => player.pause(), () => player.play()],
    [() => player.remove(), () => document.body.appendChild(player).scrollIntoView()],
  ];
  await page.evaluate(() => player.scrollIntoView());
  for (const [rest, wake] of restsAndWakes) {
    await goesOn();
    await page.evaluate(rest);
    await untilAtRest(page);
    await page.evaluate(wake);
  }
  await goesOn();
});

test("it takes no focus, scrolling, history or globals", async (t) => {
  const spy =
    "<script>const known = new Set([...Object.keys(window), 'player']), entries = history.length</script>";
  const body = `${spy}<input autofocus><div style="height: 600px"></div>${tag('problem="hotel" code editable autoplay speed="16"')}${TALL}`;
  const page = await post(t, body);
  const address = page.url();
  await page.waitForFunction(() => player.step === player.steps);
  await setAttributes(page, { input: "[" });
  const seen = await page.evaluate(() => ({
    focus: document.activeElement.localName,
    scrollY,
    entries: history.length - entries,
    globals: Object.keys(window).filter((name) => !known.has(name) && !name.includes("playwright")),
    stored: localStorage.length + document.cookie.length,
  }));
  assert.deepEqual(seen, { focus: "input", scrollY: 0, entries: 0, globals: [], stored: 0 });
  assert.equal(page.url(), address);
  await page.mouse.move(300, 700);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("keys are the host's, until the reader is inside the player", async (t) => {
  const spy =
    "<script>const heard = []; onkeydown = (event) => void heard.push(event.defaultPrevented ? 'taken' : event.key)</script>";
  const page = await post(t, spy + tag('problem="hotel" editable'));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => [player.step, ...heard.splice(0)]);
  };
  assert.deepEqual(await press("ArrowRight", "End", " "), [0, "ArrowRight", "End", " "]);
  await page.locator("canvas").focus();
  assert.deepEqual(await press("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "s"), [
    1,
    "ArrowDown",
    "s",
  ]);
  await page.getByLabel("Input").focus();
  assert.deepEqual(await press("s", "ArrowRight", "Escape"), [0, "Escape"]);
});

test("no event of a key that the player uses reaches the host", async (t) => {
  const spy =
    "<script>const heard = []; onkeydown = onkeypress = onkeyup = ({ type }) => void heard.push(type)</script>";
  const page = await post(t, spy + tag('problem="hotel" editable'));
  for (const [control, key] of [
    ["textarea", "s"],
    [".number", "1"],
    ["canvas", "ArrowRight"],
    [".play", " "],
  ]) {
    await page.locator(control).press(key);
    assert.deepEqual(await page.evaluate(() => heard), [], `${key} on ${control}`);
  }
  assert.equal(await page.evaluate(() => player.playing), true);
  await page.keyboard.press("s");
  assert.deepEqual(await page.evaluate(() => heard), ["keydown", "keypress", "keyup"]);
});
