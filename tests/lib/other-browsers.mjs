// Firefox and WebKit. A page tests itself there and reports back, so no driver is needed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import sirv from "sirv";
import { firefoxCommand, webKitCommand } from "../../scripts/lib/browser.mjs";
import { dist } from "../../scripts/lib/files.mjs";

const PATIENCE_MS = 600_000;

export const OTHER_BROWSERS = [
  {
    name: "Firefox",
    needs: "firefox, or FIREFOX set to its program",
    command: firefoxCommand(),
    optionsFor(home) {
      // The test's servers need no name looked up, and nothing else should be asked for.
      writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);');
      return ["--profile", home];
    },
  },
  {
    name: "WebKit",
    needs: "Debian's webkit2gtk-driver and xvfb",
    command: webKitCommand(),
    optionsFor: () => [],
  },
].map((browser) => ({ ...browser, skip: !browser.command && `needs ${browser.needs}` }));

/** Runs in the page. */
function report(work, args) {
  const send = (outcome) => fetch("/report", { method: "POST", body: JSON.stringify(outcome) });
  addEventListener("error", ({ message }) => send({ error: message }));
  addEventListener("unhandledrejection", ({ reason }) => send({ error: `${reason?.message ?? reason}` }));
  work(...args).then((result) => send({ result }));
}

/** Serves dist/ with `html` as one more page, and emits `report` with what that sends. */
async function serveWith(html) {
  const files = sirv(dist, { dev: true });
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", await json(request));
    if (request.url !== "/test.html") return files(request, response);
    response.setHeader("Content-Type", "text/html; charset=utf-8").end(html);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}/test.html` };
}

/** What the async function `work` gives for `args`, in a blank page at the site's root. Any error there is thrown here. */
export async function evaluateIn({ name, command: [program, ...options], optionsFor }, work, ...args) {
  // No text in an argument may end the script element.
  const sent = JSON.stringify(args).replaceAll("<", "\\u003c");
  const { server, url } = await serveWith(
    `<!doctype html><body><script>(${report})(${work}, ${sent})</script>`,
  );
  const home = mkdtempSync(join(tmpdir(), "stepstones-browser-"));
  // In a group of its own, so that its helpers end with it.
  const browser = spawn(program, [...options, ...optionsFor(home), url], {
    detached: true,
    // With no graphics card, WebKit would spend most of its time on imitating one.
    env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  browser.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const ended = once(browser, "exit");
  try {
    const [{ result, error }] = await Promise.race([
      once(server, "report", { signal: AbortSignal.timeout(PATIENCE_MS) }),
      ended.then(() => [{ error: `it ended early: ${log}` }]),
    ]);
    if (error !== undefined) throw new Error(`In ${name}, ${error}`);
    return result;
  } finally {
    if (browser.exitCode === null) process.kill(process.platform === "win32" ? browser.pid : -browser.pid);
    await ended;
    server.close().closeAllConnections();
    rmSync(home, { recursive: true, maxRetries: 10 });
  }
}
