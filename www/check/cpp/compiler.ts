// From a learner's code to a program: with probes if it can be, and with errors only from the code as written.
import { type Instrumented, instrument } from "../compiled/instrument.ts";
import type { CompileError, CompileResult } from "../compiled/programs.ts";
import type { Task } from "../sandbox/protocol.ts";
import type { Clang } from "./clang.ts";
import { GENERIC, TOO_NARROW } from "./faults.ts";
import { type Mend, mendsFor, narrowsOurSize, withExtensions } from "./gnu.ts";
import { grammar, isUnderstood } from "./grammar.ts";
import { withPagedArrays } from "./huge.ts";
import { guards, tracing, withFields, withGuardedJumps } from "./probes.ts";
import { Program } from "./program.ts";
import { genericLine, solutionIn } from "./solution.ts";
import { bare } from "./tokens.ts";
import { widened, withJudgesTypes } from "./wide.ts";

/** The line of the errors in our call of `solution`. */
export const CALL_LINE = 1_000_000;

/** What it has taken to compile a learner's code, which its edits and its trace will need too. */
interface Treatment {
  mends: Mend[];
  takesProbes: boolean;
  /** How many arguments the problem passes. */
  arity: number;
}

export class Compiler {
  readonly #clang: Clang;
  readonly #treatments = new Map<string, Treatment>();

  constructor(clang: Clang) {
    this.#clang = clang;
  }

  async compile(written: string, task: Task): Promise<CompileResult<Program>> {
    if (!task.tracing && !task.candidates) return this.#plain(written, task);
    const original = task.candidates?.original ?? written;
    // The worker may be new since the check.
    if (!this.#treatments.has(original)) {
      const plain = await this.#plain(original, task);
      if ("errors" in plain) return plain;
    }
    const { code } = widened(await this.#expanded(written));
    const treatment = this.#treatments.get(original) as Treatment;
    // Most edits fail on a small input, so it is the compiler's time that counts, and they are not optimised.
    return task.tracing ? this.#trace(code, treatment) : this.#build(code, treatment, false);
  }

  /** Macros can hide loops and declarations from the grammar, so they are expanded first. */
  async #expanded(written: string): Promise<string> {
    return withExtensions(/^\s*#\s*(define|if)/m.test(written) ? await this.#clang.expand(written) : written);
  }

  async #plain(written: string, { inputs }: Task): Promise<CompileResult<Program>> {
    const expanded = await this.#expanded(written);
    const { code, missedLine } = widened(expanded);
    const treatment: Treatment = {
      mends: [],
      takesProbes: true,
      arity: JSON.parse(inputs[0] as string).length,
    };
    this.#treatments.set(written, treatment);
    const judgesErrors = () => this.#clang.check(mended(withJudgesTypes(expanded), treatment));
    const built = await this.#buildMended(code, treatment);
    if ("errors" in built) {
      const [first] = built.errors;
      const generic = first?.line === CALL_LINE && genericLine(code);
      if (generic) return { errors: [{ line: generic, text: GENERIC }] };
      // Narrowing shows only at the true widths. Any other error may be one that widening made.
      if (!first || !isInCode(first) || first.text.includes("narrow")) return built;
      const own = (await judgesErrors()).find(({ line }) => line === first.line);
      return { errors: [own ?? { line: first.line, text: TOO_NARROW }] };
    }
    // Widening makes one type of `long` and `long long`, which `max` and its kin do not take for one.
    const clashes = /\blong\s+long\b|\du?ll/i.test(expanded) ? (await judgesErrors()).filter(isClash) : [];
    if (clashes.length > 0) return { errors: clashes };
    return missedLine ? { errors: [{ line: missedLine, text: TOO_NARROW }] } : built;
  }

  /** Fills in `treatment` with what it takes. */
  async #buildMended(code: string, treatment: Treatment): Promise<CompileResult<Program>> {
    let built = await this.#build(code, treatment, true);
    if ("program" in built) return built;
    let errors = await this.#clang.check(code);
    treatment.mends = mendsFor(errors, code);
    if (treatment.mends.length > 0) {
      errors = await this.#clang.check(mended(code, treatment));
      if (errors.length === 0) built = await this.#build(code, treatment, true);
    }
    if (errors.length > 0) return { errors: errors.filter((error) => !narrowsOurSize(error)) };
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

  #build(code: string, treatment: Treatment, optimises: boolean): Promise<CompileResult<Program>> {
    const probes = treatment.takesProbes && isUnderstood(grammar.parse(code)) ? guards(code) : undefined;
    return this.#link(code, probes ? instrument(code, grammar, probes).code : code, treatment, optimises);
  }

  async #trace(code: string, treatment: Treatment): Promise<CompileResult<Program>> {
    if (!treatment.takesProbes || !isUnderstood(grammar.parse(code)))
      return this.#build(code, treatment, false);
    const attempt = (errors: CompileError[]) => {
      const unread = new Set(errors.map(({ line }) => line));
      const traced = instrument(code, grammar, tracing(code, unread));
      return this.#link(code, withFields(traced.code, unread), treatment, false, traced);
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
  ): Promise<CompileResult<Program>> {
    const source = mended(withGuardedJumps(withPagedArrays(probed)), treatment);
    const call = `void stepstones::callSolution() { stepstones::call(${solutionIn(code, treatment.arity)}); }`;
    const built = await this.#clang.build(`${source}\n\n#line ${CALL_LINE}\n${call}\n`, optimises);
    if ("errors" in built) return built;
    return { program: new Program(built.program, /\bcatch\b/.test(bare(code)), traced) };
  }
}

const isInCode = ({ line }: CompileError): boolean => line !== undefined && line < CALL_LINE;

const isClash = ({ text }: CompileError): boolean => /^no (matching|viable)|cannot bind/.test(text);

const mended = (code: string, { mends }: Treatment): string => mends.reduce((text, mend) => mend(text), code);
