// Profiles a learner's JavaScript: the probes that go into the code, and what they call.
import type { AnyNode, Function as FunctionNode } from "acorn";
import { base, findNodeAt, type RecursiveVisitors, recursive } from "acorn-walk";
import type { Outcome } from "#engine";
import { LineClock, NO_LINE } from "./line-clock.ts";
import { contains, isDefinition, isLoop, lineOf, METER, type Script, type Walk } from "./script.ts";

const CALLER = "$stepstonesCaller";

const now = performance.now.bind(performance);

const HIDING = /^(Call|New|TaggedTemplate)Expression$|^(Spread|Rest)Element$|^TemplateLiteral$|^For(In|Of)/;

/** Such as `Math.max(a, b)`, which is in many a tight loop. */
function isArithmetic(node: AnyNode): boolean {
  const owner =
    node.type === "CallExpression" && node.callee.type === "MemberExpression" && node.callee.object;
  return owner && owner.type === "Identifier" && owner.name === "Math";
}

const isHiding = (node: AnyNode): boolean => HIDING.test(node.type) && !isArithmetic(node);

/** Whether a node may run long in the library. The statements and functions in it have their own probes. */
function mayHideWork(root: AnyNode): boolean {
  const ownParts = { ...base, Function() {}, Statement() {} };
  return (
    findNodeAt(root, undefined, undefined, (_, node) => isHiding(node as AnyNode), ownParts) !== undefined
  );
}

/** `checkTime` gives the expression that ends a run whose time is up. Recursion needs it as loops do. */
export function addProbes(script: Script, checkTime: (line: number) => string): void {
  const at = (line: number | string): string => `${METER}.at(${line})`;
  const turn = (node: AnyNode): string => `${METER}.turn(${lineOf(node)})`;

  function probeExpression(node: AnyNode | null | undefined): void {
    if (node && mayHideWork(node)) script.insert(node.start, ` ${at(lineOf(node))},`);
  }

  /** What the caller does with a function's value is the caller's time. */
  function leaveAfter(value: AnyNode, caller: string, walk: Walk): void {
    script.insert(value.start, ` ${METER}.leave(${caller},(`);
    probeExpression(value);
    walk(value, undefined, "Expression");
    script.insert(value.end, "))");
  }

  // The walk inserts from the outside in, so texts that share a position stay in order.
  const visitors = {
    Statement(outer: AnyNode, _: undefined, walk: Walk): void {
      let node = outer;
      // Nothing may come between a label and its loop.
      while (node.type === "LabeledStatement") node = node.body;
      // Nor may anything come between `try` and its block.
      const hides = node.type !== "BlockStatement" && mayHideWork(node);
      if (node.type === "ReturnStatement") {
        if (hides && node.argument) leaveAfter(node.argument, CALLER, walk);
        else script.evaluateBefore(outer, at(CALLER));
        if (hides) return;
      } else if (hides && node.type === "VariableDeclaration" && node.kind !== "var") {
        script.insert(outer.start, `${at(lineOf(node))};`);
      } else if (hides && /Statement$|^Variable/.test(node.type)) {
        script.evaluateBefore(outer, at(lineOf(node)));
      }
      if (isLoop(node)) {
        script.evaluateBefore(node.body, turn(node));
        if ("test" in node) probeExpression(node.test);
        if ("update" in node) probeExpression(node.update);
      }
      walk(node, undefined);
    },
    Function(node: AnyNode & FunctionNode, _: undefined, walk: Walk): void {
      const { body } = node;
      // A comparator takes next to no time, so it is only counted, and its caller's clock runs on.
      const isQuick = !contains(body, (part) => isHiding(part) || isLoop(part) || isDefinition(part));
      const enter = isQuick
        ? `${METER}.count(${lineOf(node)})`
        : `(${checkTime(lineOf(node))},${turn(node)})`;
      for (const parameter of node.params) walk(parameter, undefined, "Pattern");
      if (body.type === "BlockStatement") {
        const directives = body.body.filter((inner) => "directive" in inner);
        script.insert(directives.at(-1)?.end ?? body.start + 1, `;const ${CALLER}=${enter};`);
        if (isQuick) return;
        walk(body, undefined);
        script.insert(body.end - 1, `;${at(CALLER)}`);
      } else if (isQuick) {
        script.insert(body.start, `(${enter},`);
        script.insert(body.end, ")");
      } else leaveAfter(body, enter, walk);
    },
  };
  recursive(script.program, undefined, visitors as RecursiveVisitors<undefined>);
}

export class Profiler {
  readonly #clock: LineClock;
  readonly #gates: Uint8Array;
  readonly #turns: Float64Array;
  readonly #onTime: (time: number, line: number) => void;

  /** `onTime` hears of the line that is being timed, so that a run of slow calls can stop after any of them, and name it. */
  constructor(lastLine: number, onTime: (time: number, line: number) => void) {
    this.#clock = new LineClock(lastLine);
    this.#gates = this.#clock.gates;
    this.#turns = new Float64Array(lastLine + 1);
    this.#onTime = onTime;
    this.#clock.start(() => {
      for (let count = 0; count < 100; count++) this.#switchTo(NO_LINE);
    });
  }

  at(line: number): number {
    return this.#gates[line] === 0 ? NO_LINE : this.#switchTo(line);
  }

  count(line: number): void {
    (this.#turns[line] as number)++;
  }

  turn(line: number): number {
    this.count(line);
    return this.at(NO_LINE);
  }

  leave<Value>(caller: number, value: Value): Value {
    this.at(caller);
    return value;
  }

  #switchTo(line: number): number {
    const time = now();
    this.#tellTime(time);
    return this.#clock.switchTo(line, time);
  }

  #tellTime(time: number): void {
    if (this.#clock.line !== NO_LINE) this.#onTime(time, this.#clock.line);
  }

  /** To be called now and then while the code runs. */
  tick(time: number): void {
    this.#tellTime(time);
    this.#clock.grant(time);
  }

  /** `time` is when the run ended. */
  finish(time: number): Pick<Outcome, "work"> {
    this.#clock.switchTo(NO_LINE, time);
    return { work: this.#clock.work(this.#turns) };
  }
}
