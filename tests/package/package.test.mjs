// The packed tarball, installed in a project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { launchChromium } from "../../scripts/lib/browser.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { check, checkButton, paste } from "../check/page.mjs";
import { changed, RIGHT } from "../check/right.mjs";

const project = mkdtempSync(join(tmpdir(), "stepstones-package-"));
const cli = join(project, "node_modules/stepstones/package/cli.js");
const ANSWERS = {
  crane: 2,
  tuple: [111, 20],
  banned: 1,
  hotel: [1, 3, 4, 2, 5, 6],
  stones: 3,
  run: 3,
  svg: true,
};
let files;
let browser;

const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", shell: process.platform === "win32" });
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });

before(async () => {
  cpSync(join(root, "tests/package/project"), project, { recursive: true });
  const [packed] = JSON.parse(npm(root, "pack", "--json", "--ignore-scripts", "--pack-destination", project));
  files = packed.files.map((file) => file.path);
  npm(project, "install", "--prefer-offline", "--no-audit", "--no-fund", `./${packed.filename}`);
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

async function openPage(url) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  return { page, errors };
}

test("the tarball holds the built files and no sources", () => {
  const built = ["pkg/stepstones.js", "pkg/stepstones_bg.wasm", "dist/index.html", "dist/embed.html"];
  for (const file of [...built, "dist/stepstones.js", "LICENSE"]) assert.ok(files.includes(file), file);
  assert.deepEqual(
    files.filter((file) => /^(src|www|tests|target|build)\//.test(file)),
    [],
  );
});

test("the tarball holds every file that its README shows or links to", () => {
  const linked = [...readFileSync(join(root, "README.md"), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)];
  assert.ok(linked.length > 0);
  for (const [, file] of linked) assert.ok(files.includes(file), file);
});

test("the tarball holds our licence, and the notices of what ships and of nothing else", () => {
  const read = (file) => readFileSync(join(project, "node_modules/stepstones", file), "utf8");
  assert.equal(read("dist/LICENSE.txt"), read("LICENSE"));
  const notices = read("dist/notices.txt");
  const names = (name) => new RegExp(`^${name} \\d\\S* \\(`, "m").test(notices);
  const shipped = ["pyodide", "@codemirror/view", "@lezer/lr", "acorn", "serde", "gif", "wasm-bindgen"];
  for (const name of shipped) assert.ok(names(name), name);
  for (const name of ["esbuild", "playwright-core", "serde_derive", "insta"]) assert.ok(!names(name), name);
  for (const words of [
    "Mozilla Public License",
    "Python Software Foundation",
    "Marijn Haverbeke",
    "Rust Project",
  ]) {
    assert.ok(notices.includes(words), words);
  }
});

test("import works in Node with no init call", () => {
  const script = 'import { answers } from "./answers.js"; console.log(JSON.stringify(answers))';
  assert.deepEqual(JSON.parse(node("--input-type=module", "-e", script)), ANSWERS);
});

test("require works, with the names of wasm-bindgen's output", async () => {
  const script = `const api = require("stepstones");
    console.log(JSON.stringify([api.solveStones([2, 4, 5], 2), Object.keys(api).sort()]))`;
  assert.deepEqual(JSON.parse(node("-e", script)), [4, Object.keys(await import("../../pkg/stepstones.js"))]);
});

test("wasm-bindgen's own output works, and a server may import the player", () => {
  const script = `import "stepstones/player";
    import { readFileSync } from "node:fs";
    import init, { solveStones } from "stepstones/pkg/stepstones.js";
    await init({ module_or_path: readFileSync(new URL(import.meta.resolve("stepstones/pkg/stepstones_bg.wasm"))) });
    console.log(solveStones([2, 4, 5], 2))`;
  const flags = ["--no-experimental-detect-module", "--input-type=module"];
  assert.equal(JSON.parse(node(...flags, "-e", script)), 4);
});

test("the types accept right calls and refuse wrong ones", () => {
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--target", "es2022"];
  for (const [module, moduleResolution] of [
    ["nodenext", "nodenext"],
    ["preserve", "bundler"],
  ]) {
    const options = ["--module", module, "--moduleResolution", moduleResolution, "types.ts", "types.cts"];
    const { status, stdout } = spawnSync(process.execPath, [...tsc, ...options], {
      cwd: project,
      encoding: "utf8",
    });
    assert.equal(status, 0, stdout);
  }
});

test("a bundler needs no setting for the solvers or the element", async (t) => {
  await build({ absWorkingDir: project, entryPoints: ["page.js"], bundle: true, outfile: "bundle.js" });
  const { server, url } = await serve(project);
  t.after(() => server.close());
  const { page, errors } = await openPage(url);
  assert.deepEqual(await page.evaluate(() => window.answers), ANSWERS);
  const played = await page.locator("stepstones-player").evaluate(async (player) => {
    await player.ready;
    player.step = player.steps;
    return [player.step > 0, player.answer];
  });
  assert.deepEqual([played, errors], [[true, 3], []]);
});

/** Runs the command until the test ends, and gives its address. */
async function startCommand(t) {
  const command = spawn(process.execPath, [cli, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => command.kill());
  const [printed] = await Promise.race([once(command.stdout, "data"), once(command, "exit")]);
  return /http:\S+/.exec(printed)[0];
}

test("the checker lists only files that the tarball holds", () => {
  const lists = files.filter((file) => /files\.\w+\.json$/.test(file));
  const groups = lists.flatMap((list) =>
    Object.values(JSON.parse(readFileSync(join(project, "node_modules/stepstones", list), "utf8"))),
  );
  assert.ok(groups.length > 0);
  for (const { path } of groups.flatMap(Object.values)) assert.ok(files.includes(`dist/${path}`), path);
});

test("its Check view runs JavaScript and Python, and offers the test block for Java and C++", async (t) => {
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  const missing = [];
  page.on("response", (response) => response.status() === 404 && missing.push(response.url()));
  await page.goto(`${await startCommand(t)}#view=check&problem=crane&lang=en`);
  for (const solution of [RIGHT.craneJs, RIGHT.cranePy])
    assert.equal((await check(page, changed(solution, "+= 2", "+= 1"))).cause, "pairs");
  for (const [language, name] of Object.entries({ java: "Java", cpp: "C++" })) {
    const code = readFileSync(join(root, `src/problems/crane/listings/scan.${language}`), "utf8");
    await paste(page, { language, code });
    assert.equal(await page.getByText("The first check downloads").count(), 0);
    await checkButton(page).click();
    await page.getByText(`cannot run ${name}. The test block below`).waitFor();
    assert.match(await page.getByRole("textbox", { name: "Test block" }).inputValue(), /stepstones/i);
  }
  assert.deepEqual(missing, []);
});

test("the stepstones command serves the playground", async (t) => {
  const url = await startCommand(t);
  const { page, errors } = await openPage(`${url}#problem=stones`);
  const answer = await page
    .locator("stepstones-player")
    .first()
    .evaluate(async (player) => {
      await player.ready;
      return player.answer;
    });
  assert.deepEqual([answer, errors], [3, []]);

  for (const [port, message] of [
    [new URL(url).port, /already in use/],
    ["80x", /must be a number/],
  ]) {
    const refused = spawnSync(process.execPath, [cli, "--port", port], { encoding: "utf8" });
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, message);
  }
});

test("npx finds the command", () => {
  assert.match(npm(project, "exec", "--no", "--", "stepstones", "--help"), /^Usage: stepstones/);
});
