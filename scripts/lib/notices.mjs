// Writes the licences of all that ships, from what the bundler and Cargo really took in.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundled } from "./bundle.mjs";
import { dist } from "./files.mjs";
import { fail, outputOf, root } from "./shell.mjs";

/** @typedef {{ name: string, version?: string, license?: string, folder?: string, text?: string }} Part */

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = "=".repeat(78);

/** The packages that these bundled files belong to. @param {Iterable<string>} files @returns {Part[]} */
export function npmPackages(files) {
  const folders = [...files].flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(folders)].map((relative) => {
    const folder = join(root, relative);
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, version, license, folder };
  });
}

/** The crates that are linked into a wasm module. A macro's crate only runs in the compiler. @returns {Part[]} */
function crates() {
  /** @param {string[]} args */
  const cargo = (...args) => outputOf("cargo", [...args, "--all-features"]);
  const target = "wasm32-unknown-unknown";
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      license,
      folder: dirname(manifest_path),
    }));
}

/** A part's own licence files, and those that licences/ keeps for it. @param {Part} part */
function licenceText({ name, folder, text }) {
  if (text) return text.trim();
  const kept = join(root, "licences", name);
  const files = [
    ...(folder ? readdirSync(folder) : [])
      .filter((file) => LICENCE_FILE.test(file))
      .map((file) => join(folder, file)),
    ...(existsSync(kept) ? readdirSync(kept) : []).map((file) => join(kept, file)),
  ];
  if (files.length === 0) fail(`${name} ships but has no licence file. Put its notice in licences/${name}/.`);
  return files.map((file) => readFileSync(file, "utf8").trim()).join(`\n\n${"-".repeat(78)}\n\n`);
}

/** @param {string} opening @param {Part[]} parts */
export function noticesOf(opening, parts) {
  parts.sort((one, other) => one.name.localeCompare(other.name, "en"));
  const texts = parts.map(licenceText);
  const sections = [...new Set(texts)].map((text) => {
    const titles = parts
      .filter((_, index) => texts[index] === text)
      .map(({ name, version, license }) =>
        [name, version, license && `(${license})`].filter(Boolean).join(" "),
      );
    return [RULE, ...titles, RULE, "", text].join("\n");
  });
  // With no byte order mark, a server that names no charset garbles the names in the notices.
  return `\ufeff${[opening, ...sections].join("\n\n\n")}\n`;
}

/** Call it after the last bundle. */
export function writeNotices() {
  const parts = [...npmPackages(bundled), ...crates(), { name: "rust", license: "MIT AND Unicode-3.0" }];
  const opening = `Stepstones is under the MIT licence, in LICENSE.txt. It ships with the works below.
Where the site has a Java runtime, that is a work apart, with its own notices in check/java/notices.txt.`;
  writeFileSync(join(dist, "notices.txt"), noticesOf(opening, parts));
  copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE.txt"));
}
