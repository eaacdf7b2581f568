// Finds what runs here but may not on the judge, whose versions are older.
import type { SyntaxNode, Text } from "#engine";
import { type Language, runtimeOf } from "./languages.ts";
import { syntaxOf } from "./syntax.ts";
import { words } from "./words.ts";

/** `code` with spaces in place of all that is never evaluated, so that offsets and lines stay. */
function evaluated(code: string, language: Language): string {
  const nodes = syntaxOf(code, language);
  const ancestors = (node: SyntaxNode): SyntaxNode[] => {
    const parent = nodes[node.parent ?? -1];
    return parent ? [parent, ...ancestors(parent)] : [];
  };
  const isIdle = (node: SyntaxNode): boolean => {
    if (node.kind !== "annotation") return node.kind === "comment" || node.kind === "text";
    const [parent, ...above] = ancestors(node);
    const isLocal = parent?.kind === "statement" && above.some(({ kind }) => kind === "function");
    return runtimeOf(language).isAnnotationIdle?.(code.slice(0, node.from), isLocal) ?? false;
  };
  const units = code.split("");
  for (const { from, to } of nodes.filter(isIdle)) {
    for (let at = from; at < to; at++) if (units[at] !== "\n") units[at] = " ";
  }
  return units.join("");
}

/** Whether the code has a function, method or variable of this name. */
const defines = (code: string, name: string): boolean =>
  new RegExp(
    `\\b(def|function)\\s+${name}\\b|\\b${name}\\s*[=:][^=]|^\\s*${name}\\s*\\([^()]*\\)\\s*\\{`,
    "m",
  ).test(code);

/** A note on each such feature's first use. */
export function newerNotes(source: string, language: Language): Text[] {
  const { judge, newer } = runtimeOf(language);
  const code = evaluated(source, language);
  const uses = newer.flatMap(([pattern, version]) => {
    const isBuiltIn = ({ groups }: RegExpExecArray): boolean => !groups?.own || !defines(code, groups.own);
    const use = [...code.matchAll(new RegExp(pattern, "g"))].find(isBuiltIn);
    return use ? [{ at: use.index, end: use.index + use[0].length, version }] : [];
  });
  return uses
    .sort((a, b) => a.at - b.at)
    .map(({ at, end, version }) =>
      words.newer(code.slice(0, at).split("\n").length, source.slice(at, end).slice(0, 60), version, judge),
    );
}
