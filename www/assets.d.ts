/** A name for the sources that this build was made from. */
declare const RELEASE: string;

/** The build's wasm, as xz, in base64. */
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

/** The text of dist/stepstones.js. */
declare module "#player-source" {
  const text: string;
  export default text;
}

/** The text of dist/stepstones-learn.js. */
declare module "#learn-source" {
  const text: string;
  export default text;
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
