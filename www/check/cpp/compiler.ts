// From a learner's code to a program: with probes if it can be, and with errors only from the code as written.
import { type Instrumented, instrument } from "../compiled/instrument.ts";
import type { Compiled, CompileError } from "../compiled/programs.ts";
import type { Task } from "../sandbox/protocol.ts";
import type { Clang } from "./clang.ts";
import { type Mend, mendsFor, widened } from "./gnu.ts";
import { grammar, isUnderstood, solutionIn } from "./grammar.ts";
import { withPagedArrays } from "./huge.ts";
import { guards, tracing, withFields, withGuardedJumps } from "./probes.ts";
import { Program } from "./program.ts";
import { bare } from "./tokens.ts";

/** The line of the errors in our call of `solution`. */
export const CALL_LINE = 1_000_000;

/** What it has taken to compile a learner's code, which its edits and its trace will need too. */
interface Treatment {
  mends: Mend[];
  takesProbes: boolean;
}

export class Compiler {
  readonly #clang: Clang;
  readonly #treatments = new Map<string, Treatment>();

  constructor(clang: Clang) {
    this.#clang = clang;
  }

  async compile(written: string, task: Task): Promise<Compiled<Program>> {
    if (!task.tracing && !task.candidates) return this.#plain(written);
    const original = task.candidates?.original ?? written;
    // The worker may be new since the check.
    if (!this.#treatments.has(original)) {
      const plain = await this.#plain(original);
      if ("errors" in plain) return plain;
    }
    const [code, treatment] = [await this.#prepared(written), this.#treatments.get(original) as Treatment];
    // Most edits fail on a small input, so it is the compiler's time that counts, and they are not optimised.
    return task.tracing ? this.#trace(code, treatment) : this.#build(code, treatment, false);
  }

  /** Macros can hide loops and declarations from the grammar, so they are expanded first. */
  async #prepared(written: string): Promise<string> {
    return widened(/^\s*#\s*(define|if)/m.test(written) ? await this.#clang.expand(written) : written);
  }

  async #plain(written: string): Promise<Compiled<Program>> {
    const code = await this.#prepared(written);
    const treatment: Treatment = { mends: [], takesProbes: true };
    this.#treatments.set(written, treatment);
    let built = await this.#build(code, treatment, true);
    if ("program" in built) return built;
    let errors = await this.#clang.check(code);
    treatment.mends = mendsFor(errors, written);
    if (treatment.mends.length > 0) {
      errors = await this.#clang.check(mended(code, treatment));
      if (errors.length === 0) built = await this.#build(code, treatment, true);
    }
    if (errors.length > 0) return { errors };
    if ("errors" in built && built.errors.some(isInCode)) {
      // Our probes are at fault. Without them no fault has a line, and only the page can stop a loop.
      treatment.takesProbes = false;
      built = await this.#build(code, treatment, true);
    }
    const failure = "errors" in built ? built.errors[0] : undefined;
    // The linker's other failures are not the code's.
    if (failure && !failure.line && !failure.text.includes("undefined symbol")) throw new Error(failure.text);
    return built;
  }

  #build(code: string, treatment: Treatment, optimises: boolean): Promise<Compiled<Program>> {
    const probes = treatment.takesProbes && isUnderstood(grammar.parse(code)) ? guards(code) : undefined;
    return this.#link(code, probes ? instrument(code, grammar, probes).code : code, treatment, optimises);
  }

  async #trace(code: string, treatment: Treatment): Promise<Compiled<Program>> {
    if (!treatment.takesProbes || !isUnderstood(grammar.parse(code)))
      return this.#build(code, treatment, false);
    const attempt = (errors: CompileError[]) => {
      const traced = instrument(code, grammar, tracing(code, new Set(errors.map(({ line }) => line))));
      return this.#link(code, traced.code, treatment, false, traced);
    };
    const first = await attempt([]);
    return "errors" in first ? attempt(first.errors) : first;
  }

  async #link(
    code: string,
    probed: string,
    treatment: Treatment,
    optimises: boolean,
    traced?: Instrumented,
  ): Promise<Compiled<Program>> {
    const source = mended(withGuardedJumps(withPagedArrays(traced ? withFields(probed) : probed)), treatment);
    const call = `void stepstones::callSolution() { stepstones::call(&::${solutionIn(grammar.parse(code), code)}); }`;
    const built = await this.#clang.build(`${source}\n\n#line ${CALL_LINE}\n${call}\n`, optimises);
    if ("errors" in built) return built;
    return { program: new Program(built.program, /\bcatch\b/.test(bare(code)), traced) };
  }
}

const isInCode = ({ line }: CompileError): boolean => line !== undefined && line < CALL_LINE;

const mended = (code: string, { mends }: Treatment): string => mends.reduce((text, mend) => mend(text), code);
