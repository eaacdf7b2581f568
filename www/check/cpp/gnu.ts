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
      return isFormat
        ? token.replace(/%%|(%[-+ #\d.]*)l(?=[diuxXo])/g, (all, flags) => (flags ? `${all}l` : all))
        : token;
    }
    return RENAMED.get(token) ?? token.replace(/^(0x[\da-f']+u?|\d[\d']*u?)l(u?)$/i, "$1LL$2");
  });
}

export type Mend = (code: string) => string;

/** The `seen[n] = {false}` of a declaration: the name, the lengths, and the first item. */
const FILLED_ARRAY =
  /(?<=[\w,>]\s*)\b(\w+)((?:\s*\[[^\];]+\])+)[ \t]*=?[ \t]*\{[{ \t]*([^{},;\n]*)[,} \t]*\}/g;

/** g++ lets an array of variable length have a first value. Here a pointer that is declared beside it fills it. */
const filled =
  (arrays: string[]): Mend =>
  (code) =>
    code.replace(FILLED_ARRAY, (all, name, lengths, first) => {
      if (!arrays.includes(name)) return all;
      const start = `(decltype(stepstones_${name}))__builtin_memset(${name}, 0, sizeof ${name})`;
      return `${name}${lengths}, *stepstones_${name} = ${first.trim() ? `&(*${start} = ${first})` : start}`;
    });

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
  const clashes = all.matchAll(
    /reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind/g,
  );
  const names = new Set([...clashes].map((clash) => clash[1] ?? clash[2] ?? ""));
  const arrays = errors
    .filter(({ text }) => text.startsWith("variable-sized object may not be initialized"))
    .flatMap(({ line = 0 }) => [...(code.split("\n")[line - 1] ?? "").matchAll(FILLED_ARRAY)])
    .map(([, name = ""]) => name);
  return [
    ...(arrays.length > 0 ? [filled(arrays)] : []),
    ...(/invalid operands to binary expression \('const /.test(all) && /\bsort\b|_element\b/.test(code)
      ? [constantComparisons]
      : []),
    ...[...names].filter((name) => !isIncluded(code, name)).map(renamed),
  ];
}
