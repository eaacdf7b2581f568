// What runs here but may not on the judge. docs/development/checker.md has what is known of the judge, and from where.
import type { Text } from "#engine";
import { text } from "../lib/words.ts";
import type { Language } from "./languages.ts";

interface Judge {
  known: Text;
  /** A feature, and the version that it needs. A group `own` is a name that code may define. */
  newer: [RegExp, string][];
}

/** A name from one of Python's modules, however it was imported. */
const imported = (module: string, names: string): RegExp =>
  new RegExp(
    `\\b${module}\\.(${names})\\b|\\b(${names})\\b(?<=from ${module} import [^\\n]*)|\\b(?<own>${names})\\b(?<=from ${module} import \\*[^]*)`,
  );

/** Its JavaScript is as new as a browser's, and its C++ is Clang too. */
export const JUDGES: Partial<Record<Language, Judge>> = {
  python: {
    known: text(
      "We know only that it has Python 3.10 or later.",
      "채점 환경은 Python 3.10 이상이라는 것만 알려져 있습니다.",
    ),
    newer: [
      [imported("itertools", "batched"), "Python 3.12"],
      [imported("math", "sumprod"), "Python 3.12"],
      [imported("heapq", "heap(?:ify|push|pop|pushpop|replace)_max"), "Python 3.14"],
    ],
  },
  java: {
    known: text(
      "Its version is unknown; older notes say Java 14.",
      "채점 환경의 버전은 알 수 없고, 예전 기록으로는 Java 14입니다.",
    ),
    newer: [
      [/(?<=\.)(?<own>formatted)(?=\()/, "Java 15"],
      [/\brecord\s+\w+(?=\s*[(<])/, "Java 16"],
      [/\binstanceof\s+[\w.<>?[\]]+ +\w+/, "Java 16"],
      [/(?<=\)\s*\.)toList(?=\()/, "Java 16"],
      [/\bMath\.ceilDiv\b/, "Java 18"],
      [/\bMath\.clamp\b/, "Java 21"],
    ],
  },
};
