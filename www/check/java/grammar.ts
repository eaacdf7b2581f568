// Reads Lezer's tree of Java.
import type { SyntaxNode, Tree } from "@lezer/common";
import { parser } from "@lezer/java";
import { childrenOf, type Grammar, type Routine, textOf, type Variable } from "../compiled/grammar.ts";

/** Type arguments that end another list of them, as `<Integer>` does in `List<List<Integer>>`. */
const INNER_ARGUMENTS = /(?<=\b[A-Z]\w*[a-z]\w* *)<[\w ,.?[\]]*>(?=>)/g;

/** The grammar takes `>>` for a shift even in a type, so it gets spaces in place of the inner arguments. */
function parse(code: string): Tree {
  const masked = code.replace(INNER_ARGUMENTS, (inner) => " ".repeat(inner.length));
  return masked === code ? parser.parse(code) : parse(masked);
}

export const nameOf = (node: SyntaxNode | null, code: string): string =>
  textOf(node?.getChild("Definition"), code);

export const modifier = (node: SyntaxNode, word: string): SyntaxNode | undefined =>
  node.getChild("Modifiers")?.getChild(word) ?? undefined;

/** The type that a field or a method is declared with. */
export const typeOf = (node: SyntaxNode): SyntaxNode | undefined =>
  childrenOf(node).find(({ name }) => !["Modifiers", "TypeParameters"].includes(name));

export const declarators = (node: SyntaxNode): SyntaxNode[] => node.getChildren("VariableDeclarator");

function declared(node: SyntaxNode, code: string): Variable[] {
  const head = node.getChild("ForSpec") ?? node.getChild("CatchFormalParameter");
  if (head?.getChild("Definition")) return [{ name: nameOf(head, code) }];
  return declarators(head?.getChild("LocalVariableDeclaration") ?? node).map((each) => ({
    name: nameOf(each, code),
    isBlank: !each.getChild("AssignOp"),
  }));
}

function parameters(node: SyntaxNode, code: string): Variable[] {
  const list = node.getChild("FormalParameters") ?? node.getChild("InferredParameters");
  const names = (list ? childrenOf(list) : [node]).map((each) =>
    each.name === "Definition" ? textOf(each, code) : nameOf(declarators(each)[0] ?? each, code),
  );
  return names.filter((name) => name !== "" && name !== "_").map((name) => ({ name }));
}

/** The fields of the class that holds `solution` serve as globals. Any other object shows as `this`. */
function surroundings(method: SyntaxNode, code: string): Variable[] {
  const members = method.parent as SyntaxNode;
  const owner = nameOf(members.parent, code);
  const isStatic = (member: SyntaxNode): boolean => modifier(member, "static") !== undefined;
  const isMain = members.getChildren("MethodDeclaration").some((each) => nameOf(each, code) === "solution");
  const hasThis = !isStatic(method);
  const fields = members
    .getChildren("FieldDeclaration")
    .filter((field) => (isStatic(field) ? owner !== "" : isMain && hasThis));
  const globals = fields.flatMap((field) =>
    declarators(field).map((each) => {
      const name = nameOf(each, code);
      return { name, read: `${isStatic(field) ? owner : "this"}.${name}`, isGlobal: true };
    }),
  );
  return hasThis && !isMain ? [...globals, { name: "this" }] : globals;
}

function routine(node: SyntaxNode, code: string): Routine | undefined {
  if (!["MethodDeclaration", "ConstructorDeclaration", "LambdaExpression"].includes(node.name))
    return undefined;
  const body = node.getChild("Block") ?? node.getChild("ConstructorBody");
  if (!body) return undefined;
  const [name, variables] = [nameOf(node, code), parameters(node, code)];
  if (node.name === "LambdaExpression") return { name: "->", body, variables, isLambda: true };
  if (node.name === "ConstructorDeclaration") {
    const prelude = body.getChild("ExplicitConstructorInvocation") ?? undefined;
    return { name, body, prelude, variables: [{ name: "this" }, ...variables] };
  }
  const returns = textOf(typeOf(node), code);
  return { name, body, returns, variables: [...surroundings(node, code), ...variables] };
}

export const grammar: Grammar = {
  parse,
  roles: {
    block: "Block ConstructorBody",
    cases: "SwitchBlock",
    case: "SwitchLabel",
    branch: "IfStatement",
    loop: "ForStatement EnhancedForStatement WhileStatement DoStatement",
    label: "LabeledStatement",
    catch: "CatchClause",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement ThrowStatement YieldStatement",
    plain: "LocalVariableDeclaration ExpressionStatement AssertStatement",
    statement: "SwitchStatement TryStatement TryWithResourcesStatement SynchronizedStatement",
  },
  routine,
  declared,
};
