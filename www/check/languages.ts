// All that differs between the checker's languages. One with a `runtime` runs in the page; the rest get a test block.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { LRLanguage } from "@codemirror/language";
import type { Tree } from "@lezer/common";
import type { Compiled, Dialect, Finding, SyntaxKind, Text } from "#engine";
import { cpp } from "./cpp/runtime.ts";
import { java } from "./java/runtime.ts";

interface Descriptor {
  name: string;
  /** Marks code that is plainly in this language. */
  signature: RegExp;
  runtime?: Runtime;
}

/** A language's worker is the first file of the download named `<id>`, or else `<id>.js` in the editor's. */
export interface Runtime {
  /** How many times slower code may run here than in the language's own runtime. */
  slowdown: number;
  /** Whether a stack overflow on a large input says nothing of the code, however many kinds of input cause it. */
  hasShallowStack?: boolean;
  /** Workers stop a loop themselves. One that is silent this long past its limit is stuck in a built-in. */
  graceMs: number;
  /** How long the compiler may take. */
  prepareMs?: number;
  /** Whether a worker starts so quickly that each check can have a fresh one. */
  startsAtOnce: boolean;
  /** How long the search for a faulty line may take. */
  repairMs: number;
  grammar: LRLanguage;
  /** In place of the grammar's parser, where that needs help. */
  parse?(code: string): Tree;
  /** Whether the grammar has no nodes for some tokens that the edits look for, such as `=`. */
  omitsTokens?: boolean;
  /** The grammar's node names, as `Name` or `Parent/Name` with spaces between, for each kind that the edits know. */
  kinds: Partial<Record<SyntaxKind, string>>;
  dialect: Dialect;
  /** The limit of this runtime that lies behind a finding. */
  limits?: Partial<Record<Finding, Text>>;
  /** Anything else in the code that passes here and may not on the judge. */
  notes?(code: string): Text[];
}

const javascript: Runtime = {
  slowdown: 1,
  graceMs: 750,
  startsAtOnce: true,
  repairMs: 10_000,
  grammar: javascriptLanguage,
  kinds: {
    function: "FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration",
    parameters: "ParamList",
    block: "Block",
    loop: "ForStatement WhileStatement DoStatement",
    branch: "IfStatement",
    action: "ExpressionStatement",
    statement: "VariableDeclaration ThrowStatement TryStatement SwitchStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    import: "ImportDeclaration",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    call: "CallExpression",
    arguments: "ArgList",
    member: "MemberExpression",
    group: "ParenthesizedExpression",
    variable: "VariableName",
    definition: "VariableDefinition",
    number: "Number",
    text: "String RegExp",
    comment: "LineComment BlockComment",
  },
  dialect: {
    indents: false,
    hasBlockScopes: false,
    statementEnd: ";",
    not: "!",
    sortOrders: [
      "(a, b) => a - b",
      "(a, b) => b - a",
      "(a, b) => a.length - b.length",
      "(a, b) => b[1] - a[1]",
      "(a, b) => $[b] - $[a]",
      "(a, b) => $.get(b) - $.get(a)",
    ],
    sortKeys: ["$", "$.length", "$.size", "$[0]", "$[1]"],
    removals: [
      ["splice", "splice(#, 1)"],
      ["splice", "pop()"],
    ],
    countedLoop: "for (let # = 0; # < $.length; #++)",
    wrappers: ["Number($)", "Math.floor($)", "[...$]", "[...$].sort()", "$.map(Number)"],
  },
};

const python: Runtime = {
  slowdown: 3,
  graceMs: 4000,
  startsAtOnce: false,
  repairMs: 20_000,
  grammar: pythonLanguage,
  kinds: {
    function: "FunctionDefinition LambdaExpression",
    parameters: "ParamList",
    block: "Body",
    loop: "ForStatement WhileStatement",
    branch: "IfStatement",
    action: "ExpressionStatement",
    statement: "AssignStatement UpdateStatement DeleteStatement PassStatement RaiseStatement TryStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    import: "ImportStatement ScopeStatement",
    annotation: "TypeDef",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    call: "CallExpression",
    arguments: "ArgList",
    member: "MemberExpression",
    subscript: "Subscript Slice",
    group: "ParenthesizedExpression",
    variable: "VariableName",
    number: "Number",
    text: "String",
    comment: "Comment",
  },
  dialect: {
    indents: true,
    hasBlockScopes: false,
    statementEnd: "",
    not: "not ",
    sortOrders: [
      "key=len",
      "reverse=True",
      "key=int",
      "key=lambda item: item[1]",
      "key=lambda item: -item[1]",
      "key=lambda item: -$[item]",
    ],
    sortKeys: ["$", "len($)", "$[0]", "$[1]"],
    removals: [
      ["remove", "pop()"],
      ["pop", "remove(#)"],
    ],
    countedLoop: "for # in range(len($))",
    wrappers: ["int($)", "sorted($)", "list($)", "set($)", "list(map(int, $))"],
  },
};

export const LANGUAGES = {
  javascript: {
    name: "JavaScript",
    signature: /^[ \t]*((export\s+(default\s+)?)?function\s+solution\s*\(|(const|let|var)\s+solution\s*=)/m,
    runtime: javascript,
  },
  python: { name: "Python", signature: /^[ \t]*def\s+solution\s*\(/m, runtime: python },
  java: {
    name: "Java",
    signature:
      /^[ \t]*(import\s+java\.|(public|private|static)\s+(static\s+)?(int|long|double|boolean|String)[\s[\]]+solution\s*\()|\b(int|long)[ [\]]+solution\s*\([^()]*(\] *\w|\bString\b)/m,
    runtime: java,
  },
  cpp: {
    name: "C++",
    signature: /^[ \t]*(#include\s*<|using\s+namespace\s+std)|\bsolution\s*\([^()]*\bvector\s*</m,
    runtime: cpp,
  },
} satisfies Record<string, Descriptor>;

export type Known = keyof typeof LANGUAGES;
/** A language that runs in the page. */
export type Language = {
  [Id in Known]: (typeof LANGUAGES)[Id] extends { runtime: Runtime } ? Id : never;
}[Known];

export const KNOWN = Object.keys(LANGUAGES) as Known[];
export const RUNNABLE = KNOWN.filter((id): id is Language => "runtime" in LANGUAGES[id]);

export const runsHere = (id: string | undefined): id is Language => RUNNABLE.includes(id as Language);
export const runtimeOf = (language: Language): Runtime => LANGUAGES[language].runtime;

export const COMPILED: Compiled[] = ["java", "cpp"];
export const hasBlock = (id: string | undefined): id is Compiled => COMPILED.includes(id as Compiled);
