/** The script that loads javac's WebAssembly, from TraceJVM's archive. */
declare module "#javac" {
  export function load(wasm: ArrayBuffer): Promise<{ exports: { createCompiler(): unknown } }>;
}

declare module "*.java" {
  const text: string;
  export default text;
}
