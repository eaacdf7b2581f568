// Compiles a task's C++ when it has to, and runs it on one input.
import { Programs } from "../compiled/programs.ts";
import type { Files } from "../download.ts";
import type { RunCase } from "../sandbox/protocol.ts";
import { startClang } from "./clang.ts";
import { CALL_LINE, Compiler } from "./compiler.ts";
import { refusalOf } from "./faults.ts";
import { grammar } from "./grammar.ts";
import { SWITCH } from "./probes.ts";

export async function startCpp(files: Files): Promise<RunCase> {
  const compiler = new Compiler(await startClang(files));
  const programs = new Programs({
    ...SWITCH,
    grammar,
    compile: (code, task) => compiler.compile(code, task),
  });
  return async (task, input, begin) => {
    // Every program notes the lines that run and can be measured, which saves a compile.
    const ready = await programs.of({ ...task, covering: false, profiling: false, weighs: false });
    if ("errors" in ready) return { outcome: refusalOf(ready.errors, CALL_LINE, input) };
    begin();
    return { outcome: await ready.program.run(task, input, ready.pick) };
  };
}
