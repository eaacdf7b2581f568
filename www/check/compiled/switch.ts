// Puts many edits of a program into one source: each routine gets a copy of its body for each edit of it.
import MagicString from "magic-string";
import type { Candidate } from "#engine";
import { type Grammar, lineAt, nodesOf, type Routine, textOf } from "./grammar.ts";

export interface Switch {
  /** The expression that reads the switch: the number of the edit to run, or 0 for none. */
  pick: string;
  /** Rewrites a copy of a body, braces and all. */
  copy?(body: string, routine: Routine): string;
}

/** An edit that lies inside one routine's body. */
export interface Copy {
  /** The value of the switch that runs it, from 1. */
  pick: number;
  routine: Routine;
  body: string;
}

const applied = (code: string, { from, to, text }: Candidate): string =>
  code.slice(0, from) + text + code.slice(to);

const faultsIn = (code: string, grammar: Grammar): number =>
  nodesOf(grammar.parse(code)).filter(({ type }) => type.isError).length;

/** An edit outside any body has no copy. Nor has one that breaks the syntax, which might spoil its neighbours. */
export function copiesOf(
  original: string,
  edits: Candidate[],
  grammar: Grammar,
): { copies: Copy[]; malformed: number[] } {
  const routines = nodesOf(grammar.parse(original))
    .flatMap((node) => grammar.routine(node, original) ?? [])
    .filter(({ isLambda, prelude }) => !isLambda && !prelude);
  const faults = faultsIn(original, grammar);
  const malformed: number[] = [];
  const copies = edits.flatMap((edit, index) => {
    if (faultsIn(applied(original, edit), grammar) > faults) {
      malformed.push(index + 1);
      return [];
    }
    // The outermost comes first, so no copy is inside another.
    const routine = routines.find(({ body }) => body.from < edit.from && edit.to < body.to);
    if (!routine) return [];
    const { from } = routine.body;
    const body = applied(textOf(routine.body, original), {
      ...edit,
      from: edit.from - from,
      to: edit.to - from,
    });
    return [{ pick: index + 1, routine, body }];
  });
  return { copies, malformed };
}

/** The source with all the copies, and which of them holds a line. */
export function merged(
  original: string,
  copies: Copy[],
  { pick, copy = (body) => body }: Switch,
): { source: string; copyAt(line: number): Copy | undefined } {
  const edited = new MagicString(original);
  const opening = (each: Copy): string => `\nif (${pick} == ${each.pick}) `;
  const written = new Map(copies.map((each) => [each, opening(each) + copy(each.body, each.routine)]));
  for (const routine of new Set(copies.map((each) => each.routine))) {
    const own = copies.filter((each) => each.routine === routine);
    edited.appendLeft(routine.body.from, `{${own.map((each) => `${written.get(each)} else\n`).join("")}`);
    edited.appendLeft(routine.body.to, "}");
  }
  const source = edited.toString();
  const spans = [...written].map(([each, text]) => {
    const start = source.indexOf(opening(each));
    return { each, first: lineAt(source, start + 1), last: lineAt(source, start + text.length) };
  });
  return { source, copyAt: (line) => spans.find(({ first, last }) => first <= line && line <= last)?.each };
}
