import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { installMissing } from "./setup.mjs";
import { attempt, fail, root, which } from "./shell.mjs";

/** The headless shell opens a page for half the work, as it builds no window around it. */
const SHELL = "chromium-headless-shell";

/** @returns {string | undefined} */
function findChromium() {
  return [
    process.env.CHROMIUM,
    ...[SHELL, "chromium", "chromium-browser", "google-chrome"].map(which),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function installChromium() {
  if (!process.env.CHROMIUM) installMissing({ [SHELL]: [SHELL, "fonts-noto-cjk"] });
  if (findChromium()) return;
  const playwright = join(root, "node_modules", "playwright-core", "cli.js");
  if (!attempt(process.execPath, [playwright, "install", "--no-shell", "chromium"])) {
    fail("The tests need Chromium. Install it, or set CHROMIUM to the path of its program.");
  }
}

/** The command that opens an address in Firefox, unseen. @returns {string[] | undefined} */
export function firefoxCommand() {
  const program = [process.env.FIREFOX, which("firefox-esr"), which("firefox")].find(Boolean);
  return program ? [program, "--headless", "--no-remote"] : undefined;
}

/** The same for WebKitGTK's own browser, which Debian keeps off PATH. @returns {string[] | undefined} */
export function webKitCommand() {
  if (!which("xvfb-run")) return undefined;
  const program = readdirSync("/usr/lib")
    .map((architecture) => join("/usr/lib", architecture, "webkit2gtk-4.1", "MiniBrowser"))
    .find(existsSync);
  return program ? ["xvfb-run", "--auto-servernum", program] : undefined;
}

export function launchChromium() {
  // The shell must be told to give a sandboxed frame a process of its own, as the whole browser does.
  // A tile that is repainted in part differs by a shade at its smoothed edges, and some tests compare pixels.
  const args = ["--disable-quic", "--site-per-process", "--disable-partial-raster"];
  return chromium.launch({ executablePath: findChromium(), args });
}
