// Java, as the page sees it. The runtime itself is only in the worker, which is a download of its own.
import { javaLanguage } from "@codemirror/lang-java";
import { text } from "../../lib/words.ts";
import { COMPILED } from "../compiled/runtime.ts";
import type { Runtime } from "../languages.ts";
import { grammar } from "./grammar.ts";

export const java: Runtime = {
  ...COMPILED,
  slowdown: 20,
  // The first use of a stream or a regular expression loads hundreds of classes, and cannot be stopped.
  graceMs: 15_000,
  hasShallowStack: true,
  repairMs: 40_000,
  grammar: javaLanguage,
  parse: grammar.parse,
  kinds: {
    function: "MethodDeclaration ConstructorDeclaration LambdaExpression",
    parameters: "FormalParameters InferredParameters",
    block: "Block ConstructorBody",
    loop: "ForStatement EnhancedForStatement WhileStatement DoStatement",
    branch: "IfStatement",
    action: "ExpressionStatement",
    statement: "LocalVariableDeclaration ThrowStatement TryStatement SwitchStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    import: "ImportDeclaration PackageDeclaration",
    annotation: "Modifiers GenericType FormalParameter/PrimitiveType FormalParameter/ArrayType",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    call: "MethodInvocation",
    arguments: "ArgumentList",
    member: "ArrayAccess FieldAccess",
    group: "ParenthesizedExpression",
    variable: "Identifier",
    definition: "Definition",
    number: "IntegerLiteral FloatingPointLiteral",
    text: "StringLiteral CharacterLiteral TextBlock",
    comment: "LineComment BlockComment",
    other: "MethodName/Identifier MethodReference/Identifier ClassDeclaration/Definition",
  },
  dialect: {
    ...COMPILED.dialect,
    sortOrders: [
      "(a, b) -> a.length() - b.length()",
      "(a, b) -> a.size() - b.size()",
      "(a, b) -> a.length - b.length",
      "(a, b) -> b.getValue() - a.getValue()",
      "(a, b) -> $.get(b) - $.get(a)",
      "Collections.reverseOrder()",
    ],
    sortKeys: ["$", "$.length()", "$.size()", "$.length", "$.getValue()", "$[0]", "$[1]"],
    removals: [
      ["remove", "remove($.size() - 1)"],
      ["remove", "remove(Integer.valueOf(#))"],
    ],
    countedLoop: "for (int # = 0; # < $.length; #++)",
    wrappers: ["new HashSet<>($)", "$.clone()"],
    equals: "equals",
    together: 40,
  },
  limits: {
    deep: text(
      "Java's stack in this page holds only about 10,000 nested calls.",
      "이 페이지의 Java 스택은 재귀를 10,000단계쯤까지만 감당합니다.",
    ),
    heap: text("Java has 256 MB in this page.", "이 페이지의 Java 메모리는 256 MB입니다."),
  },
};
