// A section's Markdown, with `::name` lines for blocks and `$name(…)` for the engine's values.
import { Marked } from "marked";
import { BLOCKS } from "./blocks.mjs";
import { html, raw } from "./html.mjs";

/** @typedef {import("./facts.mjs").Facts} Facts */

/** @type {Record<string, (facts: Facts, argument: string) => string>} */
const VALUES = {
  answer: (facts, input) => facts.answer(input || undefined),
  value: (facts, name) => facts.value(name),
  size: (facts) => facts.count(facts.problem.generators[0].officialSize),
};

function named(table, name) {
  if (!Object.hasOwn(table, name)) throw new Error(`"${name}" is none of: ${Object.keys(table).join(", ")}.`);
  return table[name];
}

/** @param {Facts} facts */
function markdown(facts) {
  const block = {
    name: "block",
    level: "block",
    tokenizer(source) {
      const [line, name, rest] = /^::(\S+) (.+)\n*/.exec(source) ?? [];
      return line && { type: "block", raw: line, name, rest };
    },
    renderer: ({ name, rest }) => `${named(BLOCKS, name)(facts, rest)}\n`,
  };
  // CommonMark does not close `**` between punctuation and a letter, which is where a Korean particle stands.
  const strong = {
    name: "emphatic",
    level: "inline",
    start: (source) => source.indexOf("**"),
    tokenizer(source) {
      const [whole, inside] = /^\*\*([^*]+)\*\*/.exec(source) ?? [];
      return whole && { type: "strong", raw: whole, tokens: this.lexer.inlineTokens(inside) };
    },
  };
  return new Marked({
    extensions: [block, strong],
    renderer: { codespan: ({ text }) => `${html`<code translate="no">${text}</code>`}` },
  });
}

/** @param {Facts} facts @param {string} source */
function withValues(facts, source) {
  return source.replace(/\$(\w+)\((.*?)\)/g, (_, name, argument) => named(VALUES, name)(facts, argument));
}

/** @param {Facts} facts @param {string} source */
export function prose(facts, source) {
  return raw(markdown(facts).parse(withValues(facts, source)));
}

/** The items of a section that is one numbered list. @param {Facts} facts @param {string} source */
export function items(facts, source) {
  const [, ...texts] = source.split(/^\d+\. /m);
  return texts.map((text) => prose(facts, text));
}
