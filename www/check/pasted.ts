// What can be told about pasted code before it runs.
import { KNOWN, type Known, LANGUAGES, type Language, runtimeOf } from "./languages.ts";

/** "other" is one of the judge's languages that neither runs here nor has a test block. */
type Written = Known | "other";

/** One pattern each for Kotlin, Swift or Go; C#; Ruby; and Scala. */
const OTHERS = [
  /^[ \t]*func?\s+solution\s*\(/m,
  /^using\s+System\b/m,
  /^def\s+solution\b[\s\S]*^end\s*$/m,
  /^object\s+Solution\b/m,
];

/** C passes a length beside each array, and text by its address. C++ may do so too, but has its own library. */
const isC = (code: string): boolean =>
  /\bsolution\s*\([^)]*(\bsize_t\b|\bchar\s*\*)/.test(code) &&
  !/\bstd::|\busing\s+namespace\b|\bvector\s*<|#\s*include\s*<(\w+|bits\/.*)>/.test(code);

/** The language that `code` is plainly written in, if there is just one. */
export function detect(code: string): Written | undefined {
  const matches = KNOWN.filter((id) => LANGUAGES[id].signature.test(code));
  // A comment may quote another language, so code that we can run is never called "other". Ruby's def has no colon.
  const canRun = matches.includes("javascript") || /^def\s+solution\b.*:\s*$/m.test(code);
  if (!canRun && (isC(code) || OTHERS.some((mark) => mark.test(code)))) return "other";
  return matches.length === 1 ? matches[0] : undefined;
}

/** What stands between the brackets where `solution` is defined. */
export const parameters = (code: string): string =>
  /^[ \t]*(?!return\b)\w[\w \t<>[\]]* solution\s*(?:=\s*(?:function\s*)?)?\(([^)]*)\)/m.exec(code)?.[1] ?? "";

/** Whether `code` defines `solution`, as a body or a call of it does not. A comment does not count. */
export const definesSolution = (code: string): boolean =>
  /^[^#/\n]*([\w\]>*&](?<!return)[ \t]+solution\s*\(|\bsolution\s*=)/m.test(code);

/** Undoes what a copy from a blog or a chat adds: odd spaces, a Markdown fence, and an indent on every line. */
export function tidy(code: string, language: Language): string {
  const plain = code
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^\s*```[\w+#]*[ \t]*\n([\s\S]*)\n\s*```\s*$/, "$1");
  if (!runtimeOf(language).dialect.indents) return plain;
  const lines = plain.split("\n");
  const written = lines.filter((line) => /^\s*[^\s#]/.test(line));
  const indent = /^\s*/.exec(written[0] ?? "")?.[0] ?? "";
  if (!written.every((line) => line.startsWith(indent))) return plain;
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)).join("\n");
}
