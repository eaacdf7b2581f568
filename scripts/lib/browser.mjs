import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { attempt, fail, root, which } from "./shell.mjs";

/** @returns {string | undefined} */
function findChromium() {
  return [
    process.env.CHROMIUM,
    ...["chromium", "chromium-browser", "google-chrome"].map(which),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** Installs Debian packages where that needs no password. @param {string[]} packages */
export function installFromApt(packages) {
  return (
    process.getuid?.() === 0 &&
    Boolean(which("apt-get")) &&
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    })
  );
}

export function installChromium() {
  if (findChromium() || (installFromApt(["chromium", "fonts-noto-cjk"]) && findChromium())) return;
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

/** Where this cannot install them, their tests say that they did not run. */
export function installFirefoxAndWebKit() {
  if (!firefoxCommand()) installFromApt(["firefox-esr"]);
  if (!webKitCommand()) installFromApt(["webkit2gtk-driver", "xvfb", "xauth"]);
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}
