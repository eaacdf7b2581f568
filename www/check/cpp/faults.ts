// Says how a run or a compile ended, in the checker's terms.
import type { Outcome } from "#engine";
import type { CompileError } from "../compiled/programs.ts";

export type Ending = Pick<Outcome, "end" | "text">;

/** Thrown through the program, to end it. */
export class Fault {
  readonly ending: Ending;

  constructor(end: Outcome["end"], text = "") {
    this.ending = { end, text };
  }
}

/** `end` is one of the checker's endings, or else "exception" or "library", as native/support.cpp sends them. */
export function faultOf(end: string, text: string, hasCatch: boolean): Fault {
  const thrown = /^(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/.exec(text);
  if (end === "library" && thrown) {
    const [, type, message] = thrown;
    return faultOf("exception", `std::${type}${message ? `: ${message}` : ""}`, hasCatch);
  }
  if (end === "library") return new Fault("threw", text.replace(/^.*? failed: /s, "").trim());
  if (text === "std::bad_alloc") return new Fault("memory", `${text}: this page allows 512 MB`);
  if (end !== "exception") return new Fault(end as Outcome["end"], text);
  if (/^std::(length_error|bad_alloc|bad_array_new_length)/.test(text)) return new Fault("memory", text);
  // The code might have caught it and gone on, which cannot be done here.
  return hasCatch ? new Fault("missing-package", "catch") : new Fault("threw", text);
}

/** The declaration that would take an input. */
export function declarationFor(input: string): string {
  const typeOf = (value: unknown): string =>
    Array.isArray(value) ? `vector<${typeOf(value[0])}>` : typeof value === "string" ? "string" : "integer";
  return `solution(${(JSON.parse(input) as unknown[]).map(typeOf).join(", ")})`;
}

/** Real headers that this library lacks, as against misspelt ones. */
const FOREIGN = /^'((?:ext|bits|boost|tr1|atcoder)\/.*|\w*intrin\.h)' file not found/;

export function refusalOf(errors: CompileError[], callLine: number, input: string): Outcome {
  const { line, text = "" } = errors[0] ?? {};
  const foreign = FOREIGN.exec(text)?.[1];
  if (foreign) return { end: "missing-package", text: foreign, line };
  if (line === callLine) return { end: "no-function", text: declarationFor(input) };
  return { end: "syntax", text: `error: ${text}`, line };
}
