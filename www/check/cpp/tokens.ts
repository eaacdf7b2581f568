// Edits C++ a token at a time. That works inside macros, and on code that the grammar cannot read.

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.']*|[\p{L}_][\p{L}\p{N}_]*/gu;

/** Gives `change` each word, number, literal and comment, with where it starts. */
export const mapTokens = (code: string, change: (token: string, at: number) => string): string =>
  code.replace(TOKEN, (token, _, at) => change(token, at));

/** The code with spaces in place of its comments and literals, so that offsets and lines stay. */
export const bare = (code: string): string =>
  mapTokens(code, (token) => (/^(R?"|['/])/.test(token) ? token.replace(/./g, " ") : token));
