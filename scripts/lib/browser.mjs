import { existsSync } from "node:fs";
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

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}
