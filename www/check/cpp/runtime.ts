// C++, as the page sees it. The compiler itself is only in the worker, which is a download of its own.
import { cppLanguage } from "@codemirror/lang-cpp";
import { text } from "../../lib/words.ts";
import { COMPILED } from "../compiled/runtime.ts";
import type { Runtime } from "../languages.ts";
import { missingIncludes } from "./headers.ts";

export const cpp: Runtime = {
  ...COMPILED,
  slowdown: 3,
  hasShallowStack: true,
  graceMs: 4000,
  repairMs: 40_000,
  grammar: cppLanguage,
  omitsTokens: true,
  kinds: {
    function: "FunctionDefinition LambdaExpression",
    parameters: "ParameterList",
    block: "CompoundStatement",
    loop: "ForStatement ForRangeLoop WhileStatement DoStatement",
    branch: "IfStatement",
    action: "ExpressionStatement",
    statement:
      "CompoundStatement/Declaration Program/Declaration SwitchStatement TryStatement ThrowStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    import: "PreprocDirective UsingDeclaration",
    annotation: "ParameterDeclaration/TemplateType ParameterDeclaration/PrimitiveType SizedTypeSpecifier",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    call: "CallExpression",
    arguments: "ArgumentList",
    member: "SubscriptExpression FieldExpression",
    group: "ParenthesizedExpression ConditionClause",
    variable: "Identifier",
    definition:
      "Declaration/Identifier ParameterDeclaration/Identifier ReferenceDeclarator/Identifier " +
      "PointerDeclarator/Identifier StructuredBindingDeclarator/Identifier " +
      "ArrayDeclarator/Identifier ForRangeLoop/Identifier",
    number: "Number",
    text: "String CharLiteral RawString",
    comment: "LineComment BlockComment",
    other: "FunctionDeclarator/Identifier ScopedIdentifier/Identifier",
  },
  dialect: {
    ...COMPILED.dialect,
    sortOrders: [
      "[](auto& a, auto& b) { return a.size() < b.size(); }",
      "[](auto& a, auto& b) { return a.second > b.second; }",
      "greater<>()",
    ],
    sortKeys: ["$", "$.size()", "$.first", "$.second", "$[0]", "$[1]"],
    removals: [
      ["erase", "erase($.find(#))"],
      ["erase", "pop_back()"],
    ],
    reference: "&",
    wrappers: [],
    together: 40,
  },
  notes: missingIncludes,
  limits: {
    deep: text(
      "C++ in this page runs on the browser's stack, which holds only a few thousand nested calls.",
      "이 페이지의 C++는 브라우저의 스택을 쓰기 때문에 재귀 깊이가 수천 단계로 제한됩니다.",
    ),
    heap: text(
      "C++ can allocate 512 MB in this page, and the local arrays of all running calls may take 64 MB.",
      "이 페이지의 C++는 메모리를 512 MB까지 할당할 수 있고, 실행 중인 호출의 지역 배열은 모두 합쳐 64 MB까지입니다.",
    ),
  },
};
