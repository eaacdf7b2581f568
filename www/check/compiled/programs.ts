// Gives each task its compiled program, and compiles as seldom as it can.
import type { Candidates } from "#engine";
import type { Task } from "../sandbox/protocol.ts";
import type { Grammar } from "./grammar.ts";
import { type Copy, copiesOf, merged, type Switch } from "./switch.ts";

export interface CompileError {
  line?: number | undefined;
  text: string;
}

export type CompileResult<Program> = { program: Program } | { errors: CompileError[] };
/** `pick` is the value that the switch must have while the program runs. */
export type Runnable<Program> = { program: Program; pick: number } | { errors: CompileError[] };

export interface LanguageCompiler<Program> extends Switch {
  grammar: Grammar;
  /** Gives every error, with its line in `source`. That is not `task.code` when it holds several edits. */
  compile(source: string, task: Task): Promise<CompileResult<Program>>;
}

/** Room for the learner's code, plain, traced and measured in two ways, our listing, and the edit that is being confirmed. */
const KEPT_PROGRAMS = 6;

export class Programs<Program> {
  readonly #compiler: LanguageCompiler<Program>;
  /** The latest used last. */
  readonly #kept = new Map<string, CompileResult<Program>>();
  #group: { key: string; ready: Map<number, Runnable<Program>> } | undefined;

  constructor(compiler: LanguageCompiler<Program>) {
    this.#compiler = compiler;
  }

  async of(task: Task): Promise<Runnable<Program>> {
    const { code, candidates, covering, tracing, profiling, weighs } = task;
    const amongOthers = candidates && (await this.#together(candidates, task)).get(candidates.chosen + 1);
    if (amongOthers) return candidates.isControl ? { ...amongOthers, pick: 0 } : amongOthers;

    // A candidate is built more cheaply than code that a check runs, even when it is built alone.
    const key = `${[covering, tracing, profiling, weighs, candidates].map(Boolean)} ${code}`;
    const compiled = this.#kept.get(key) ?? (await this.#compiler.compile(code, task));
    this.#kept.delete(key);
    this.#kept.set(key, compiled);
    for (const old of [...this.#kept.keys()].slice(0, -KEPT_PROGRAMS)) this.#kept.delete(old);
    return { ...compiled, pick: 0 };
  }

  /** By the value of the switch. An edit that is missing must be compiled alone. */
  async #together({ original, edits }: Candidates, task: Task): Promise<Map<number, Runnable<Program>>> {
    const key = JSON.stringify([original, edits]);
    if (this.#group?.key === key) return this.#group.ready;

    const ready = new Map<number, Runnable<Program>>();
    const { copies, malformed } = copiesOf(original, edits, this.#compiler.grammar);
    for (const pick of malformed) ready.set(pick, { errors: [{ text: "malformed" }] });
    await this.#compileCopies(original, copies, task, ready);
    this.#group = { key, ready };
    return ready;
  }

  /** Drops the copies that have errors and tries again. An error in none of them is cornered by halving. */
  async #compileCopies(
    original: string,
    copies: Copy[],
    task: Task,
    ready: Map<number, Runnable<Program>>,
  ): Promise<void> {
    if (copies.length < 2) return;
    const { source, copyAt } = merged(original, copies, this.#compiler);
    const compiled = await this.#compiler.compile(source, task);
    if ("program" in compiled) {
      for (const { pick } of copies) ready.set(pick, { ...compiled, pick });
      return;
    }
    for (const error of compiled.errors) {
      const copy = copyAt(error.line ?? 0);
      if (copy) ready.set(copy.pick, { errors: [error] });
    }
    const rest = copies.filter(({ pick }) => !ready.has(pick));
    const half = rest.length >> 1;
    const groups = rest.length < copies.length ? [rest] : [rest.slice(0, half), rest.slice(half)];
    for (const group of groups) await this.#compileCopies(original, group, task, ready);
  }
}
