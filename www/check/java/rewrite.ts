// Fits a learner's Java to the harness. No rewriting here moves anything to another line.
import MagicString from "magic-string";
import type { ProbeSite, Probes } from "../compiled/instrument.ts";
import type { Switch } from "../compiled/switch.ts";
import { grammar, modifier } from "./grammar.ts";

export const PROBE = "$stepstones.Probe";

const tick = ({ line }: ProbeSite): string => `if(--${PROBE}.fuel<0)${PROBE}.check(${line});`;

/** A loop's turns may be far slower than those that have set the pace so far. Each loop has a bit in `met`. */
const meet = ({ node, line }: ProbeSite): string =>
  /(For|While|Do)Statement$/.test(node.name) ? `if((${PROBE}.met>>${line}&1)==0)${PROBE}.meet(${line});` : "";

/** The virtual machine cannot stop a thread, so each loop and each call looks at the clock now and then. */
export const GUARDS = { enter: (_, site) => tick(site), step: meet, turn: tick } satisfies Probes;

export const COVERAGE: Probes = { ...GUARDS, step: ({ line }) => `${PROBE}.ran(${line});` };

export const SWITCH: Switch = {
  pick: `${PROBE}.pick`,
  // javac would report a copy's missing `return` at the method's end, on no copy's line.
  copy: (body, { returns = "void" }) => (returns === "void" ? body : `{if(true)${body}throw null;}`),
};

/** A file that has no public class can have any name, and can hold what were several files. */
export function withoutPublicClasses(code: string): string {
  const edited = new MagicString(code);
  for (let node = grammar.parse(code).topNode.firstChild; node; node = node.nextSibling) {
    const word = modifier(node, "public");
    if (word) edited.overwrite(word.from, word.to, " ".repeat(word.to - word.from));
  }
  return edited.toString();
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/;

function replaceInCode(code: string, pattern: RegExp, replace: (found: string) => string): string {
  const either = new RegExp(`${COMMENT_OR_LITERAL.source}|(${pattern.source})`, "gu");
  return code.replace(either, (all, found) => (found ? replace(found) : all));
}

/** `System.exit` would end the virtual machine, and what a thread throws would be lost. */
export function withStandIns(code: string): string {
  const withoutExits = replaceInCode(code, /\b(?:java\.lang\.)?System\.exit\b/, () => `${PROBE}.exit`);
  return replaceInCode(withoutExits, /(?<=\bnew +)Thread(?= *\(\s*null\b)/, () => `${PROBE}.DeepThread`);
}

/** This build of javac takes no Korean in a name, though Java does. */
export const withAsciiNames = (code: string): string =>
  replaceInCode(code, /(?![a-zA-Z])\p{L}/u, (letter) => `$u${letter.codePointAt(0)}_`);

export const withOwnNames = (text: string): string =>
  text.replace(/\$u(\d{3,6})_/g, (_, letter) => String.fromCodePoint(Number(letter)));
