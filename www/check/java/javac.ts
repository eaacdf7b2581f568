// OpenJDK's javac, as TraceJVM builds it. Its own wrapper imports by URL, which the sandbox forbids.
import { load } from "#javac";
import type { CompileError, CompileResult } from "../compiled/programs.ts";
import type { Files } from "../download.ts";
import { unpack } from "../sandbox/unpack.ts";

/** Class files by their paths. */
export type Classes = Map<string, Uint8Array>;
/** `sources` are by their paths, and may use the classes of `library`. */
export type Javac = (sources: Record<string, string>, library?: Classes) => CompileResult<Classes>;

interface Diagnostic {
  severity: string;
  lineNumber: number;
  message: string;
}

interface Compiler {
  setSdk(archive: Int8Array): void;
  addPlatformJarFile(archive: Int8Array): void;
  clearSourceFiles(): void;
  clearInputClassFiles(): void;
  clearOutputFiles(): void;
  addSourceFile(path: string, content: string): void;
  addClassFile(path: string, content: Int8Array): void;
  onDiagnostic(listener: (diagnostic: Diagnostic) => void): void;
  compile(): boolean;
  listOutputFiles(): ArrayLike<string>;
  getOutputFile(path: string): Int8Array;
}

export async function startJavac(files: Files): Promise<Javac> {
  const read = (name: string): Promise<ArrayBuffer> => unpack(files, `java/${name}`).arrayBuffer();
  const { exports } = await load(await read("compiler.wasm"));
  const compiler = exports.createCompiler() as Compiler;
  compiler.setSdk(new Int8Array(await read("compile-classlib-teavm.bin")));
  compiler.addPlatformJarFile(new Int8Array(files["java/jdk23.jar"] as ArrayBuffer));
  let errors: CompileError[] = [];
  compiler.onDiagnostic(({ severity, lineNumber, message }) => {
    if (severity === "error") errors.push({ line: lineNumber > 0 ? lineNumber : undefined, text: message });
  });

  return (sources, library = new Map()) => {
    errors = [];
    compiler.clearSourceFiles();
    compiler.clearInputClassFiles();
    compiler.clearOutputFiles();
    for (const [path, content] of Object.entries(sources)) compiler.addSourceFile(path, content);
    for (const [path, content] of library) compiler.addClassFile(path, new Int8Array(content));
    if (!compiler.compile() || errors.length > 0) return { errors };
    const paths = Array.from(compiler.listOutputFiles());
    return { program: new Map(paths.map((path) => [path, new Uint8Array(compiler.getOutputFile(path))])) };
  };
}
