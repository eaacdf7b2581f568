// What a compiled language does in Firefox and WebKit. The page runs its own tasks and reports back, so no driver is needed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import sirv from "sirv";
import { firefoxCommand, webKitCommand } from "../../scripts/lib/browser.mjs";
import { runnerScript } from "../../tests/check/runner.mjs";
import { dist } from "../../tests/lib/page.mjs";
import { printTable } from "./report.mjs";

/** Runs in the page. */
async function runAll(tasks) {
  const results = [];
  for (const task of tasks) {
    const start = performance.now();
    const [{ end, text, recording }] = await globalThis
      .runTask(task)
      .catch((error) => [{ end: "broken", text: `${error}` }]);
    const said = recording
      ? `${JSON.parse(recording.events).length} events`
      : text.slice(0, end === "broken" ? 200 : 30);
    results.push(`${end}: ${said} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  }
  await fetch("/report", { method: "POST", body: JSON.stringify(results) });
}

/** @param {string} title @param {string} language @param {Record<string, object>} tasks */
export async function printBrowsers(title, language, tasks) {
  const script = `${await runnerScript(language)}\n(${runAll})(${JSON.stringify(Object.values(tasks))})`;
  const PAGES = {
    "/": '<!doctype html><meta charset="utf-8"><body><script src="run.js"></script>',
    "/run.js": script,
  };
  const files = sirv(dist, { dev: true });
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", JSON.parse(await text(request)));
    if (!(request.url in PAGES)) return files(request, response);
    response
      .setHeader("Content-Type", request.url === "/" ? "text/html" : "text/javascript")
      .end(PAGES[request.url]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  async function resultsIn(command, optionsFor = () => []) {
    if (!command) return ["not installed"];
    const home = mkdtempSync(join(tmpdir(), "stepstones-browser-"));
    const [program, ...options] = command;
    // In a group of its own, so that its helpers end with it.
    const browser = spawn(
      program,
      [...options, ...optionsFor(home), `http://127.0.0.1:${server.address().port}/`],
      {
        detached: true,
        env: { ...process.env, HOME: home },
        stdio: "ignore",
      },
    );
    const ended = once(browser, "exit");
    const reported = once(server, "report", { signal: AbortSignal.timeout(400_000) }).catch(() => [
      ["no answer"],
    ]);
    const [results] = await Promise.race([reported, ended.then(() => [["the browser ended early"]])]);
    if (browser.exitCode === null) process.kill(-browser.pid);
    await ended;
    rmSync(home, { recursive: true, maxRetries: 10 });
    return results;
  }

  const firefox = await resultsIn(firefoxCommand(), (home) => {
    // The server needs no name looked up, and nothing else should be asked for.
    writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);');
    return ["--profile", home];
  });
  const webKit = await resultsIn(webKitCommand());
  server.close().closeAllConnections();
  printTable(
    title,
    ["Task", "Firefox", "WebKit"],
    Object.keys(tasks).map((name, index) => [name, firefox[index] ?? "", webKit[index] ?? ""]),
  );
}
