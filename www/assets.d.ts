/** The build's wasm, deflated, in base64. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}

/** The text of dist/stepstones.js. */
declare module "#player-source" {
  const text: string;
  export default text;
}

// The build turns these files into strings.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*harness.py" {
  const text: string;
  export default text;
}
