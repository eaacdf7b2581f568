// The lessons' prose: www/lessons/<language>/<problem>.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../shell.mjs";

export const LANGS = ["ko", "en"];

/** @param {string} lang */
const folder = (lang) => join(root, "www", "lessons", lang);

/** The problems that have a lesson. A new problem need not. */
export function lessonIds() {
  return existsSync(folder(LANGS[0]))
    ? readdirSync(folder(LANGS[0])).map((file) => basename(file, ".md"))
    : [];
}

/** @param {string} id @param {string} lang */
export function lessonSource(id, lang) {
  return readFileSync(join(folder(lang), `${id}.md`), "utf8");
}
