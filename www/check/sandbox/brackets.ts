// Finds the bracket that was never closed, where the parser only says that it met something unexpected.
import { type Options, tokenizer } from "acorn";

const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

interface Bracket {
  text: string;
  start: number;
  line: number;
  /** The indentation of the line on which its statement starts. */
  indent: number;
  startsLine: boolean;
}

function brackets(source: string, options: Options): Bracket[] {
  const lines = source.split("\n");
  const found: Bracket[] = [];
  for (const { type, start, loc } of tokenizer(source, options)) {
    const text = type.label === "${" ? "{" : type.label;
    if (!loc || !/^[()[\]{}]$/.test(text)) continue;
    const indent = lines[loc.start.line - 1]?.search(/\S/) ?? 0;
    found.push({ text, start, line: loc.start.line, indent, startsLine: loc.start.column === indent });
  }
  return found;
}

/** The innermost opener that the next closer does not fit, by its kind or else by its indentation. */
function firstUnclosed(all: Bracket[]): Bracket | undefined {
  const isSpare = ({ text }: Bracket): boolean =>
    all.filter((other) => other.text === text).length >
    all.filter((other) => OPENERS[other.text] === text).length;
  const open: Bracket[] = [];
  let outdented: Bracket | undefined;
  let lastClosed: Bracket | undefined;
  for (const bracket of all) {
    if (!OPENERS[bracket.text]) {
      // The brace after a condition of several lines belongs to the first of them.
      open.push(
        bracket.text === "{" && lastClosed?.text === "("
          ? { ...bracket, indent: lastClosed.indent }
          : bracket,
      );
      lastClosed = undefined;
      continue;
    }
    lastClosed = open.pop();
    if (!lastClosed) return undefined;
    if (lastClosed.text !== OPENERS[bracket.text])
      return isSpare(lastClosed) ? (outdented ?? lastClosed) : undefined;
    if (bracket.startsLine && bracket.indent < lastClosed.indent && isSpare(lastClosed))
      outdented ??= lastClosed;
  }
  return open.length > 0 ? (outdented ?? open.at(-1)) : undefined;
}

/** An error worded as Python words it, if an unclosed bracket explains the parser's error at `errorAt`. */
export function unclosedBracket(source: string, options: Options, errorAt: number): SyntaxError | undefined {
  let bracket: Bracket | undefined;
  try {
    bracket = firstUnclosed(brackets(source, options));
  } catch {
    // The tokens themselves are broken, as in an unclosed string, and the parser has said so.
  }
  if (!bracket || bracket.start > errorAt) return undefined;
  return Object.assign(new SyntaxError(`'${bracket.text}' was never closed`), {
    loc: { line: bracket.line },
  });
}
