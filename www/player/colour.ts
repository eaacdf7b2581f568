// Colours one line of a listing. A highlighting library would outweigh the rest of the controls.
import { h } from "../lib/dom.ts";

const KEYWORDS =
  "def function class public private static import from using return if elif else for while in of and or not " +
  "new break continue const let var auto void int long bool boolean";

function tokens(comment: string): RegExp {
  return new RegExp(`(${comment}.*|"[^"]*"|'[^']*'|\\b(?:\\d+|${KEYWORDS.replaceAll(" ", "|")})\\b)`);
}

const [HASH_COMMENTS, SLASH_COMMENTS] = [tokens("#"), tokens("//")];

function kindOf(token: string): string {
  if (/^[#/]/.test(token)) return "comment";
  return /^[a-z]/.test(token) ? "keyword" : "literal";
}

export function colour(line: string, language: string): HTMLElement {
  // Splitting by a pattern with a group leaves its matches at the odd places.
  const parts = line
    .split(language === "python" ? HASH_COMMENTS : SLASH_COMMENTS)
    .map((part, index) => (index % 2 ? h("span", { className: kindOf(part) }, part) : part));
  const row = h("span", { className: "line" }, ...parts, "\n");
  row.style.setProperty("--indent", `${line.search(/\S|$/)}`);
  return row;
}
