// The lessons' prose: www/lessons/<language>/<problem>.md.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "smol-toml";
import { root } from "../shell.mjs";

export const LANGS = ["ko", "en"];

/** @param {string} lang */
const folder = (lang) => join(root, "www", "lessons", lang);

/** The problems that have a lesson. A new problem need not. */
export function lessonIds() {
  return readdirSync(folder(LANGS[0])).map((file) => basename(file, ".md"));
}

/**
 * A file opens with its settings in TOML, and each `## name` starts a section.
 * @param {string} id @param {string} lang
 * @returns {{ title: string, description: string, card: string, sections: Record<string, string> }}
 */
export function readLesson(id, lang) {
  const [settings, ...parts] = readFileSync(join(folder(lang), `${id}.md`), "utf8").split(/^## /m);
  const sections = parts.map((part) => /^(\S+)(.*)/s.exec(part).slice(1));
  return { ...parse(settings), sections: Object.fromEntries(sections) };
}
