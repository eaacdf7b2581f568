// The checker's build turns these files into strings.
declare module "*check.css" {
  const text: string;
  export default text;
}

declare module "*harness.py" {
  const text: string;
  export default text;
}
