// Makes clang, for a 32-bit machine, take code as g++ does on the judge. Lines keep their numbers.
import type { CompileError } from "../compiled/programs.ts";
import { isIncluded } from "./headers.ts";
import { bare, mapTokens } from "./tokens.ts";

const RENAMED = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    stol: "stoll",
    stoul: "stoull",
    atol: "atoll",
    strtol: "strtoll",
    strtoul: "strtoull",
    labs: "llabs",
    lround: "llround",
    __builtin_popcountl: "__builtin_popcountll",
    __builtin_clzl: "__builtin_clzll",
    __builtin_ctzl: "__builtin_ctzll",
    __gcd: "stepstones_gcd",
    __lg: "stepstones_lg",
  }),
);

/** Gives `long` its 64 bits, with its literals, formats and functions, and supplies g++'s extensions. */
export function widened(code: string): string {
  const words = bare(code);
  return mapTokens(code, (token, at) => {
    if (token === "long") {
      const [before, after] = [words.slice(Math.max(0, at - 40), at), words.slice(at + 4, at + 44)];
      const isAlone =
        !/\b(long|double)(\s+(int|signed|unsigned|const))*\s+$/.test(before) &&
        !/^(\s+(int|signed|unsigned|const))*\s+(long|double)\b/.test(after);
      return isAlone ? "long long" : token;
    }
    if (token.startsWith('"')) {
      const isFormat = /(printf|scanf)\s*\([^;()]*$/.test(words.slice(Math.max(0, at - 80), at));
      return isFormat ? token.replace(/%%|(%[-+ #\d.]*)l(?=[diuxXo])/g, (all, flags) => (flags ? `${all}l` : all)) : token;
    }
    return RENAMED.get(token) ?? token.replace(/^(0x[\da-f']+u?|\d[\d']*u?)l(u?)$/i, "$1LL$2");
  });
}

export type Mend = (code: string) => string;

/** `bool seen[n] = {false};` */
const zeroedArrays: Mend = (code) =>
  code.replace(/(\[[^\];]*[a-z][^\];]*\](?:\[[^\];]*\])*[ \t]*=?[ \t]*)\{[{ \t]*(?:0|false)[,} \t]*\}/gi, "$1{}");

/** g++'s `sort` takes an `operator<` that could change its operands. */
const constantComparisons: Mend = (code) =>
  code.replace(
    /(\boperator\s*[<>]\s*\()([^()]*)\)([ \t]*const\b)?/g,
    (_, opening: string, parameters: string) =>
      opening +
      parameters.replace(/(^|,)(?![^,]*\bconst\b)(?=[^,]*&)/g, "$1const ") +
      (parameters.includes(",") ? ")" : ") const"),
  );

/** For a name of the learner's that is also in a header which they did not include. */
const renamed =
  (name: string): Mend =>
  (code) =>
    mapTokens(code, (token, at) => {
      const isAnothers = /(\.|->|std::|#\s*include\s*<)\s*$/.test(code.slice(Math.max(0, at - 20), at));
      return token === name && !isAnothers ? `${name}_` : token;
    });

/** What may do away with errors that g++ would not have given. */
export function mendsFor(errors: CompileError[], code: string): Mend[] {
  const all = errors.map(({ text }) => text).join("\n");
  const clashes = all.matchAll(/reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind/g);
  const names = new Set([...clashes].map((clash) => clash[1] ?? clash[2] ?? ""));
  return [
    ...(all.includes("variable-sized object may not be initialized") ? [zeroedArrays] : []),
    ...(/invalid operands to binary expression \('const /.test(all) && /\bsort\b|_element\b/.test(code)
      ? [constantComparisons]
      : []),
    ...[...names].filter((name) => !isIncluded(code, name)).map(renamed),
  ];
}
