// Runs clang and its linker, from the files that the page sent.
import type { Tree } from "@yowasp/clang";
import type { CompileError, CompileResult } from "../compiled/programs.ts";
import type { Files } from "../download.ts";
import { unpack } from "../sandbox/unpack.ts";
import flags from "./flags.json";
import harness from "./native/harness.h";
import library from "./native/library.h";
import prelude from "./native/prelude.h";
import tracer from "./native/tracer.h";
import unchecked from "./native/unchecked.txt";
import variants from "./native/variants.h";
import wide from "./native/wide.h";

export interface Clang {
  /** The code with its own macros expanded, and every token still on its line. */
  expand(code: string): Promise<string>;
  /** The errors of code that is not to be run. */
  check(code: string): Promise<CompileError[]>;
  build(code: string, optimises: boolean): Promise<CompileResult<WebAssembly.Module>>;
}

/** For local arrays. The calls themselves are on the browser's own stack. */
export const STACK_BYTES = 64 * 2 ** 20;

const SOURCE = "solution.cpp";
const LIBRARIES = "/usr/lib/wasm32-wasip1";
const LINK = [
  "wasm-ld",
  `${LIBRARIES}/crt1-reactor.o`,
  "solution.o",
  "support.o",
  `-L${LIBRARIES}`,
  ...["c++", "c++abi", "c-printscan-long-double", "c", "wasi-emulated-process-clocks"].map(
    (name) => `-l${name}`,
  ),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  "--entry=_initialize",
  "--stack-first",
  `-zstack-size=${STACK_BYTES}`,
  `--initial-heap=${2 ** 18}`,
  "--wrap=sbrk",
  "--strip-all",
  "--export=__stack_pointer",
  ...["line", "ran", "variant", "open"].map((name) => `--export=stepstones_${name}`),
];

/** Clang wants the files that its precompiled header was made from. */
const PRECOMPILED = {
  "variants.h": variants,
  "wide.h": wide,
  "library.h": library,
  "harness.h": harness,
  "tracer.h": tracer,
  "prelude.h": prelude,
};

/** Headers that are too large to precompile for everyone, and how to tell that code needs them. */
const RARE = {
  regex: /regex|smatch/,
  random: /mt19937|random_device|random_engine|_distribution/,
  chrono: /chrono/,
  complex: /complex\s*</,
  fstream: /fstream/,
  ranges: /\b(ranges|views)::/,
  span: /span\s*</,
  variant: /variant\s*</,
  any: /\bany\s+\w/,
  valarray: /valarray/,
  forward_list: /forward_list/,
  numbers: /numbers::/,
  cinttypes: /\bPRI[dux]/,
};

/** What libstdc++'s <bits/stdc++.h> would add to the precompiled header, as far as this code can tell. */
const everyHeaderFor = (code: string): string =>
  Object.entries(RARE)
    .map(([name, use]) => (use.test(code) ? `#include <${name}>\n` : ""))
    .join("");

/** WebKit cannot read a Blob in the sandbox. */
function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** An error inside the library belongs to the line that one of its notes names. */
function errorsIn(log: string): CompileError[] {
  const errors: CompileError[] = [];
  for (const [, line, kind, text = ""] of log.matchAll(
    /^(?:solution\.cpp:(\d+):)?.*? (error|note): (.*)/gm,
  )) {
    if (kind === "error") errors.push({ text });
    const last = errors.at(-1);
    if (last && line) last.line ??= Number(line);
  }
  return errors.length > 0 ? errors : [{ text: log }];
}

/** Puts the preprocessor's output back on the lines that its markers give. */
function realigned(output: string): string {
  const lines: string[] = [];
  let index = 0;
  for (const text of output.split("\n")) {
    const marker = /^# (\d+) "/.exec(text);
    if (marker) index = Number(marker[1]) - 1;
    else lines[index] = (lines[index++] ?? "") + text;
  }
  return lines.join("\n");
}

export async function startClang(files: Files): Promise<Clang> {
  // The sandbox has no network. The package keeps the `fetch` that it finds as it loads.
  globalThis.fetch = async (url) => unpack(files, `cpp${new URL(String(url)).pathname}`);
  const { commands, Exit, runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const shared: Tree = {
    "unchecked.txt": unchecked,
    "prelude.pch": new Uint8Array(await unpack(files, "cpp/prelude.pch").arrayBuffer()),
    "support.o": new Uint8Array(await unpack(files, "cpp/support.o").arrayBuffer()),
  };

  /** The package copies a whole file on each write to it, so the output goes to a stream. */
  async function run(
    command: typeof runLLVM,
    args: string[],
    own: Tree,
  ): Promise<CompileResult<Uint8Array<ArrayBuffer>>> {
    const [output, log] = [[], []] as [Uint8Array[], Uint8Array[]];
    const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) =>
      void (bytes && chunks.push(bytes.slice()));
    const options = { stdout: into(output), stderr: into(log), decodeASCII: false };
    try {
      await command([...args, "-o", "-"], { ...shared, ...own }, options);
      return { program: joined(output) };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      return { errors: errorsIn(new TextDecoder().decode(joined(log))) };
    }
  }

  // The header was made from files with other dates, and serves every level of optimisation.
  const header = ["-include-pch", "prelude.pch", "-Xclang", "-fno-validate-pch"];
  const compile = (code: string, ...args: string[]) =>
    run(commands["clang++"], [...flags, ...header, ...args, SOURCE], {
      [SOURCE]: code,
      include: { ...PRECOMPILED, bits: { "stdc++.h": everyHeaderFor(code) } },
    });

  return {
    async expand(code) {
      const hidden = code.replace(
        /^[ \t]*#\s*include\s*(<.*?>|".*?")/gm,
        (_, name) => `@${JSON.stringify(name)}`,
      );
      const result = await run(commands["clang++"], ["-std=gnu++20", "-w", "-E", SOURCE], {
        [SOURCE]: hidden,
      });
      if ("errors" in result) return code;
      const expanded = realigned(new TextDecoder().decode(result.program));
      return expanded.replace(/^\s*?@(".*")/gm, (all, name) =>
        all.replace(/@.*/, `#include ${JSON.parse(name)}`),
      );
    },
    async check(code) {
      const result = await compile(code, "-fsyntax-only");
      return "errors" in result ? result.errors : [];
    },
    async build(code, optimises) {
      const object = await compile(code, "-c", optimises ? "-O1" : "-O0");
      if ("errors" in object) return object;
      const linked = await run(runLLVM, LINK, { "solution.o": object.program });
      return "errors" in linked ? linked : { program: await WebAssembly.compile(linked.program) };
    },
  };
}
