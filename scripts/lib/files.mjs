// Names the files of dist/ by their content, so that no cache can mix two releases.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { root } from "./shell.mjs";

/** @typedef {Record<string, { path: string, size: number }>} SiteFileList The site's files, by their plain names. */

export const dist = join(root, "dist");

/** Posts link to these, so our own pages put the hash in the query. */
const DOCUMENTED = ["stepstones.js", "stepstones-learn.js"];
/** Where a page holds the file list, for www/lib/load.ts. */
const FILE_LIST = /(?<=<script type="application\/json" id="files">).*?(?=<\/script>)/;

/** @param {string} path Under dist/. @param {string | Uint8Array} contents */
export function write(path, contents) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), contents);
}

/** Writes a file that a page loads, and gives its entry for a file list. @param {string} name @param {Uint8Array} bytes */
export function publish(name, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  const isDocumented = DOCUMENTED.includes(name);
  const file = isDocumented ? name : name.replace(/\.\w+$/, `.${hash}$&`);
  write(file, bytes);
  return { path: isDocumented ? `${file}?v=${hash}` : file, size: bytes.length };
}

/** An open page asks this one script whether the site has been published anew. @param {SiteFileList} fileList */
export function publishFileList(fileList) {
  write("files.js", `document.currentScript.offer = ${JSON.stringify(fileList)};\n`);
}

/**
 * Leads a page's scripts and styles to their files, and gives it the message for when they do not come.
 * @param {string} html @param {string} page Its path. @param {SiteFileList} fileList
 */
export function linked(html, page, fileList) {
  const folder = posix.dirname(page);
  return html
    .replace(/(?<=<script defer src="|<link rel="stylesheet" href=")[^"]+/g, (address) =>
      posix.relative(folder, fileList[posix.join(folder, address)].path),
    )
    .replace(FILE_LIST, () => JSON.stringify(fileList))
    .replace("<!-- failed -->", () => readFileSync(join(root, "www/failed.html"), "utf8"));
}

/** The file list of the built site. @returns {SiteFileList} */
export const builtFileList = () =>
  JSON.parse(FILE_LIST.exec(readFileSync(join(dist, "index.html"), "utf8"))[0]);

/** Where a page asks for this file of the built site. Pages themselves are in no file list. @param {string} name */
export const builtPath = (name) => builtFileList()[name]?.path ?? name;

/** The bytes at an entry's path. @param {string} path */
export const readBuilt = (path) => readFileSync(join(dist, path.split("?")[0]));

/** The checker's downloads in the built site: `editor`, and one for each language with a runtime. */
export function builtDownloads() {
  const list = (/** @type {string} */ name) => JSON.parse(readBuilt(builtPath(name)).toString());
  return { ...list("check/files.json"), ...list("check/compiled/files.json") };
}
