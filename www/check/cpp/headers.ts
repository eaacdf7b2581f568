// Here the whole library is there before the first line. On the judge, code has only what it includes.
import type { Text } from "#engine";
import { grouped } from "../../lib/words.ts";
import { lineAt } from "../compiled/grammar.ts";
import { bare } from "./tokens.ts";

/** Names that <string> and <vector> do not bring along in libstdc++, under the headers that do. */
const NAMES: Record<string, string> = {
  algorithm:
    "sort stable_sort find find_if count count_if reverse unique max_element min_element next_permutation " +
    "prev_permutation binary_search upper_bound replace rotate transform all_of any_of merge partition search",
  "map regex": "map multimap",
  set: "set multiset",
  "unordered_map functional regex": "unordered_map",
  unordered_set: "unordered_set",
  queue: "queue priority_queue",
  "stack regex": "stack",
  "deque queue stack regex": "deque",
  list: "list",
  "bitset regex": "bitset",
  "sstream regex iomanip": "stringstream istringstream ostringstream",
  regex: "regex",
  iostream: "cout cerr",
  numeric: "accumulate iota gcd lcm reduce",
  "functional regex": "function",
  "cstring string.h memory.h": "memset memcpy strlen strtok strcmp",
  "climits limits.h": "INT_MAX INT_MIN LLONG_MAX LLONG_MIN",
  "cmath math.h": "pow sqrt ceil floor log log2 y0 y1",
  variant: "visit",
};

const headersOf = (name: string): string[] | undefined =>
  Object.keys(NAMES)
    .find((headers) => NAMES[headers]?.split(" ").includes(name))
    ?.split(" ");

const includes = (code: string, headers: string[]): boolean =>
  [...code.matchAll(/^\s*#\s*include\s*[<"](.*?)[>"]/gm)].some(([, header = ""]) =>
    ["bits/stdc++.h", ...headers].includes(header),
  );

/** Whether the code's own includes surely declare this name of the library. */
export const isIncluded = (code: string, name: string): boolean => includes(code, headersOf(name) ?? []);

/** A note for each header that the code uses and does not include. */
export function missingIncludes(source: string): Text[] {
  const code = bare(source).replace(/^[ \t]*#\s*include.*/gm, (line) => " ".repeat(line.length));
  return Object.entries(NAMES).flatMap(([key, names]) => {
    const headers = key.split(" ");
    const uses = code.matchAll(new RegExp(`(?<![.\\w]|->)(${names.replaceAll(" ", "|")})\\b`, "g"));
    // A name that follows a type is the learner's own.
    const isOwn = (name: string): boolean =>
      new RegExp(
        `(\\b(?!return|else|const|new)\\w+[ \\t*&]+|[\\w>]> *&? *)${name}\\s*[(=;,[):{]|,\\s*${name}\\s*[=;[]|#\\s*define\\s+${name}\\b`,
      ).test(code);
    const use = includes(source, headers) ? undefined : [...uses].find(([name]) => !isOwn(name));
    if (!use) return [];
    const [line, name, include] = [lineAt(code, use.index), use[0], `#include <${headers[0]}>`];
    return {
      en: `Line ${grouped(line)} uses ${name} without ${include}. It compiles here, where every header is present, but the judge may refuse it.`,
      ko: `${grouped(line)}행의 ${name}에는 ${include} 선언이 필요합니다. 여기서는 모든 헤더가 준비되어 있어 컴파일되지만, 실제 채점에서는 컴파일 오류가 날 수 있습니다.`,
    };
  });
}
