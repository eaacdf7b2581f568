// Says how a run or a compile ended, in the checker's terms.
import type { Outcome } from "#engine";
import type { CompileError } from "../compiled/programs.ts";

export type Ending = Pick<Outcome, "end" | "text">;

/** Thrown through the program, to end it. */
export class CppFault {
  readonly ending: Ending;

  constructor(end: Outcome["end"], text = "") {
    this.ending = { end, text };
  }
}

/** What decides the meaning of a fault, besides the fault itself. */
export interface Circumstances {
  hasCatch: boolean;
  light: boolean;
}

/** `end` is one of the checker's endings, or else "exception", "library", "filled" or "cut", as native/support.cpp sends them. */
export function faultOf(end: string, text: string, circumstances: Circumstances): CppFault {
  const thrown = /^(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/.exec(text);
  if (end === "library" && thrown) {
    const [, type, message] = thrown;
    return faultOf("exception", `std::${type}${message ? `: ${message}` : ""}`, circumstances);
  }
  if (end === "library") return new CppFault("undefined", text.replace(/^.*? failed: /s, "").trim());
  // On a light input, only a runaway loop fills the heap bit by bit.
  if (end === "filled") return new CppFault(circumstances.light ? "memory" : "heap", text);
  if (end === "cut") return new CppFault("missing-package", TOO_NARROW);
  if (end !== "exception") return new CppFault(end as Outcome["end"], text);
  if (circumstances.hasCatch) return new CppFault("catch", text);
  return new CppFault(
    /^std::(length_error|bad_alloc|bad_array_new_length)/.test(text) ? "memory" : "threw",
    text,
  );
}

/** The declaration that would take an input. */
export function declarationFor(input: string): string {
  const typeOf = (value: unknown): string =>
    Array.isArray(value) ? `vector<${typeOf(value[0])}>` : typeof value === "string" ? "string" : "integer";
  return `solution(${(JSON.parse(input) as unknown[]).map(typeOf).join(", ")})`;
}

/** Real headers that this library lacks, as against misspelt ones. */
const FOREIGN = /^'((?:ext|bits|boost|tr1|atcoder)\/.*|\w*intrin\.h)' file not found/;

/** Stands for the error of code that would compile with the judge's widths, but cannot be given them here. */
export const TOO_NARROW = "64-bit size_t";
/** Stands for the error of our call, which needs to know the parameters' types. */
export const GENERIC = "template solution";

export function refusalOf(errors: CompileError[], callLine: number, input: string): Outcome {
  const { line, text = "" } = errors[0] ?? {};
  const foreign = text === TOO_NARROW || text === GENERIC ? text : FOREIGN.exec(text)?.[1];
  if (foreign) return { end: "missing-package", text: foreign, line };
  if (line === callLine) return { end: "no-function", text: declarationFor(input) };
  return { end: "syntax", text: `error: ${text}`, line };
}
