/** The build's wasm, deflated, in base64. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}

/** What the playground says about the problems. The build asks the engine for it. */
declare module "#catalog" {
  const problems: import("#engine").ProblemInfo[];
  export default problems;
}

/** The problems that have a lesson. */
declare module "#lessons" {
  const ids: string[];
  export default ids;
}

/** The hints of each problem that has a lesson, in order, as HTML. */
declare module "#hints" {
  const hints: Record<string, import("#engine").Text[]>;
  export default hints;
}

// The build turns these files into strings.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
