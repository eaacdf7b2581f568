// Code that uses the corners of each language. All of it takes the stones' arguments.
import { js, py } from "../check/right.mjs";

export const INPUT = "[2, 4, 5, 3], 2";

const javascript = (body, before = "") => js("stones", `${before}function solution(stones, k) {\n${body}\n}`);
const python = (body, before = "") =>
  py("stones", `${before}def solution(stones, k):\n${body.replace(/^/gm, "    ")}`);

export const CORNERS = {
  "no semicolons": javascript(
    "let a = 1\nconst b = [1, 2]\n;[a] = b\nif (a) a++\nelse a--\ndo a++\nwhile (a < 5)\nif (!a) return\nreturn a",
  ),
  "labels and switch": javascript(
    "let n = 0; a: for (const s of stones) { b: for (;;) { switch (s) { case 2: let t = 1; continue a; case 4: n++; default: n += 2; break b; } } } return n;",
  ),
  "strict mode": javascript('"use strict"; try { undeclared = 1; } catch (e) { return e.name; } return 0;'),
  "too early": javascript(
    "const f = () => later; let seen; try { f(); } catch { seen = 1; } const later = 2; return seen + f();",
  ),
  "closures in a loop": javascript(
    "const fs = []; for (let i = 0; i < 3; i++) fs.push(() => i++); return fs.map((f) => f() + f());",
  ),
  "names of functions": javascript(
    "const f = () => ({ a: 1 }), g = function () {}; return [f.name, g.name, f().a, f.length];",
  ),
  "defaults and arguments": javascript(
    "function f(a, b = () => a, { c = 3 } = {}, ...d) { var a; return [b(), c, d.length, arguments.length]; } return f(1, undefined, {}, 4);",
  ),
  "getters and proxies": javascript(
    "let n = 0; const o = { get x() { return ++n; }, toString() { return ++n; } }; const p = new Proxy([], { get() { return ++n; }, getPrototypeOf() { n++; return null; } }); o.x; p.y; return n;",
  ),
  generators: javascript(
    "function* g(n) { try { const x = yield n; yield; if (n) yield* g(n - 1); return x; } finally { k++; } } const all = [...g(2)]; for (const x of g(1)) break; return [all.length, k];",
  ),
  classes: javascript(
    "return new B(3).twice() + B.made;",
    "class A { #n; static made = 0; static { A.made = 1; } constructor(n) { this.#n = n; } get n() { return this.#n; } }\nclass B extends A { f = () => this.n; constructor(n) { const m = n + 1; super(m); } twice() { return this.f() * 2; } }\n",
  ),
  finally: javascript(
    "function f() { try { return 1; } finally { return 2; } } function g() { try { throw 3; } finally { k = 9; } } try { g(); } catch (e) { return f() + e + k; }",
  ),
  "implicit globals": javascript(
    "answer = []; for (i in stones) answer.push(+i); for (j = 0; j < 2; j++); Set = new Set([1]); return answer.concat(j);",
  ),
  "a rewritten built-in": javascript(
    "Array.prototype.last = function () { return this[this.length - 1]; }; return stones.last();",
  ),
  async: javascript(
    "const out = []; (async () => { out.push(1); await 0; out.push(2); })(); out.push(3); return out;",
  ),
  "sequences and templates": javascript(
    `const f = (a) => (a++, a), g = a => b => \`\${a}\${(() => b)()}\`; return k++, +g(f(1))(k);`,
  ),
  "odd values": javascript(
    "const a = [NaN, -0, 1n << 70n, Symbol('s'), null, '\\ud800', /x/g, new Date(0), new Int32Array(2), Object.create(null)]; a.push(a); console.log(a.length); return 1;",
  ),
  "a test call": javascript("calls++; return calls;", "let calls = 0;\nconsole.log(solution([1], 1));\n"),
  "an uncaught error": javascript("const f = (n) => n ? f(n - 1) : stones[9].x;\nreturn f(2);"),
  "a stack overflow": javascript("const f = (n) => f(n + 1) + 1;\nreturn f(0);"),
  "deep but finite": javascript("const f = (n) => n ? f(n - 1) + 1 : 0;\nreturn f(3000);"),

  comprehensions: python(
    "x = 7\nsquares = [x * x for x in stones if x > 2]\npairs = {a: {b for b in range(a)} for a in stones}\nreturn sum(y for y in squares) + x + len(pairs)",
  ),
  "closures and nonlocal": python(
    "def make():\n    n = 0\n    def add():\n        nonlocal n, k\n        n += 1\n        k += n\n        return n\n    return add\nf, g = make(), make()\nreturn [f(), f(), g(), k]",
  ),
  "generators that are left": python(
    "def g():\n    try:\n        yield from stones\n    finally:\n        print('closed')\nfirst = next(g())\nit = iter(stones)\nreturn [first, any(s > 3 for s in it), *it]",
  ),
  "special methods": python(
    "a = [Loud(), Loud()]\na[0] = Loud()\nb = Mine(a)\nreturn len(calls)",
    "calls = []\nclass Loud:\n    def __eq__(self, other): calls.append(1)\n    def __repr__(self): calls.append(2)\n    def __getattr__(self, name): calls.append(3)\n    def __bool__(self): calls.append(4)\nclass Mine(list):\n    def __iter__(self): calls.append(5)\n    def __len__(self): calls.append(6)\n",
  ),
  "the library's collections": python(
    "d = defaultdict(list)\nd[1]\nq = deque(stones, 3)\nc = Counter(stones)\no = OrderedDict(a=1, b=2)\no.move_to_end('a')\nP = namedtuple('P', 'x y')\np = P(1, 2)\nheapq.heapify(stones)\nreturn [len(d), q.popleft(), c[2], p.x, stones[0]]",
    "from collections import *\nimport heapq\n",
  ),
  "decorators and slots": python(
    "return fib(8) + Point(1, 2).x + Slim().n",
    "from functools import lru_cache\nfrom dataclasses import dataclass\n@lru_cache(None)\ndef fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n@dataclass\nclass Point:\n    x: int\n    y: int\nclass Slim:\n    __slots__ = ('n', 'unset')\n    def __init__(self):\n        self.n = 4\n",
  ),
  "caught exceptions": python(
    "def f():\n    try:\n        return stones[9]\n    finally:\n        print('left')\ntry:\n    f()\nexcept IndexError as error:\n    del k\n    return len(str(error))",
  ),
  "odd Python values": python(
    "a = [1.5, float('inf'), 2 ** 70, 10 ** 5000, '\\ud800', b'x', None, range(3), len]\na.append(a)\n이름 = frozenset([1])\nreturn len(a)",
  ),
  "eval and locals": python("x = eval('k + 1')\nexec('y = 2')\nreturn sorted(locals()) + [x]"),
  "an uncaught exception": python("def f(n):\n    return f(n - 1) if n else stones[9]\nreturn f(2)"),
  "the recursion limit": python("def f(n):\n    return f(n + 1)\nreturn f(0)"),
  "just under the limit": python("def f(n):\n    return f(n - 1) + 1 if n else 0\nreturn f(980)"),
};

export const ENDLESS = [
  javascript(
    "let lo = 1, hi = 5;\nwhile (lo < hi) {\n  const mid = (lo + hi) >> 1;\n  if (mid > 2) hi = mid;\n  else lo = mid;\n}",
  ),
  python(
    "lo, hi = 1, 5\nwhile lo < hi:\n    mid = (lo + hi) // 2\n    if mid > 2: hi = mid\n    else: lo = mid",
  ),
];

export const GROWING = [
  javascript(
    "const path = [];\nwhile (k) {\n  path.push(k);\n  if (path.length > 1e5) path.length = 1e5;\n}",
  ),
  python("path = []\nwhile k:\n    path.append(k)"),
];

/** Each takes about five steps a turn, changes a list and a map, and returns the number of turns. */
export const busy = (turns) => [
  javascript(
    `const seen = new Map(), out = [];\nfor (let i = 0; i < ${turns}; i++) {\n  const x = stones[i % 4] + i;\n  if (x % 2) seen.set(x % 50, i);\n  out.push(x);\n}\nreturn out.length;`,
  ),
  python(
    `seen, out = {}, []\nfor i in range(${turns}):\n    x = stones[i % 4] + i\n    if x % 2:\n        seen[x % 50] = i\n    out.append(x)\nreturn len(out)`,
  ),
];

export { javascript, python };
