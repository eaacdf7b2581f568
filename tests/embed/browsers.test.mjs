// Plays all five problems in Firefox and WebKit. The post tests itself and reports back, so no driver is needed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { firefoxCommand, webKitCommand } from "../../scripts/lib/browser.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { dist } from "../lib/page.mjs";
import { ANSWERS, serveBlog } from "./host.mjs";

/** Runs in the post. */
async function smoke(site, problems, packed) {
  const report = { errors: [], answers: {}, frames: [] };
  const send = () => fetch(`/report?${encodeURIComponent(JSON.stringify(report))}`);
  const fail = (error) => report.errors.push(`${error}`) && send();
  addEventListener("error", ({ message }) => fail(message));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));

  for (const problem of problems) {
    document.body.innerHTML = `<stepstones-player problem="${problem}" lang="ko" speed="16" code editable>`;
    const player = document.body.firstChild;
    await player.ready;
    if (player.error) throw player.error;
    const canvas = player.shadowRoot.querySelector("canvas");
    const start = canvas.toDataURL();
    player.play();
    while (player.playing) await new Promise(requestAnimationFrame);
    if (player.step !== player.steps) throw new Error(`${problem} stopped at step ${player.step}`);
    if (canvas.toDataURL() === start) throw new Error(`${problem} drew nothing`);
    report.answers[problem] = player.answer;
  }
  document.body.innerHTML = '<stepstones-player problem="crane" recipe="full:1000:1" theme="light">';
  await document.body.firstChild.ready;
  const board = document.body.firstChild.shadowRoot.querySelector("canvas");
  const pixels = board.getContext("2d").getImageData(0, 0, board.width, board.height).data;
  const coral = new Uint32Array(pixels.buffer).filter((pixel) => pixel === 0xff_85_9b_ff);
  if (coral.length < 200) throw new Error("a crowded board has no dolls");
  for (const z of [packed, packed.slice(0, -8)]) {
    document.body.innerHTML = `<iframe sandbox="allow-scripts" width="360" src="${site}embed.html#problem=stones&z=${z}">`;
    const { height } = await new Promise((resolve) => {
      window.onmessage = ({ data }) => data.height && resolve(data);
    });
    report.frames.push(height > 400 ? "picture" : "message");
  }
  send();
}

const BROWSERS = [
  {
    name: "Firefox",
    needs: "firefox, or set FIREFOX to its program",
    command: firefoxCommand(),
    prepare(home) {
      // The test's servers need no name looked up, and nothing else should be asked for.
      writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);');
      return ["--profile", home];
    },
  },
  {
    name: "WebKit",
    needs: "Debian's webkit2gtk-driver and xvfb",
    command: webKitCommand(),
    prepare: () => [],
  },
];

for (const { name, needs, command, prepare } of BROWSERS) {
  test(`${name} plays all five problems, and reads a packed link in a sandboxed frame`, {
    timeout: 300_000,
  }, async (t) => {
    if (!command) {
      const reason = `The ${name} smoke test was NOT RUN: install ${needs}`;
      assert.ok(!process.env.CI, reason);
      console.error(`WARNING: ${reason}`);
      return t.skip(reason);
    }
    const [site, blog, home] = [
      await serve(dist),
      await serveBlog(),
      mkdtempSync(join(tmpdir(), "stepstones-browser-")),
    ];
    const base = site.url.replace("localhost", "127.0.0.1");
    const args = [base, Object.keys(ANSWERS), deflateSync("[7, 8, 9], 2").toString("base64url")];
    const post = blog.publish(
      `<body><script src="${base}stepstones.js"></script><script>(${smoke})(...${JSON.stringify(args)})</script>`,
    );
    const [program, ...options] = command;
    // In a group of its own, so that its helpers end with it.
    const browser = spawn(program, [...options, ...prepare(home), post], {
      detached: true,
      env: { ...process.env, HOME: home },
      stdio: ["ignore", "ignore", "pipe"],
    });
    let log = "";
    browser.stderr.on("data", (chunk) => {
      log += chunk;
    });
    const ended = once(browser, "exit");
    t.after(async () => {
      if (browser.exitCode === null) process.kill(process.platform === "win32" ? browser.pid : -browser.pid);
      await ended;
      for (const { server } of [site, blog]) server.close().closeAllConnections();
      rmSync(home, { recursive: true, maxRetries: 10 });
    });
    const [report] = await Promise.race([
      once(blog.server, "report"),
      ended.then(() => [`${name} ended early: ${log}`]),
    ]);
    assert.deepEqual(report, { errors: [], answers: ANSWERS, frames: ["picture", "message"] });
  });
}
