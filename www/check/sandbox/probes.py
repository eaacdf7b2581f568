"""Puts a profile's probes into a learner's Python. The file's last expression is what the worker calls.

A probe calls no Python function, so it takes no frame, and a RecursionError comes at the same depth.
"""

import ast
import builtins
import itertools
import operator
import types

NO_LINE = 0
# Counting down from this allocates nothing. No run in Python gets that far.
MOST_TURNS = 2**31 - 1
CALLER = "_stepstones_caller"
VALUE = "_stepstones_value"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)


def may_hide_work(node: ast.AST) -> bool:
    """Whether a node may run long in the library. The statements and functions in it have their own probes."""
    match node:
        case ast.Lambda():
            return False
        case ast.Call(func=ast.Name(id="len" | "range" | "abs"), args=arguments):
            return any(map(may_hide_work, arguments))
        case ast.Call() | ast.Slice() | ast.Starred() | ast.Delete() | ast.JoinedStr() | ast.In() | ast.NotIn():
            return True
        case ast.Dict(keys=keys) if None in keys:
            return True
        # These may join or compare whole lists, sets or strings.
        case ast.BinOp(left=left, right=right) | ast.AugAssign(target=left, value=right) | ast.Compare(
            left=left, ops=[ast.Eq() | ast.NotEq()], comparators=[right]
        ) if not is_number(left) and not is_number(right):
            return True
    return any(may_hide_work(part) for part in ast.iter_child_nodes(node) if not isinstance(part, ast.stmt))


def has_probe(node: ast.AST) -> bool:
    """Whether a probe goes before it. A `while` has one in its test instead."""
    return isinstance(node, ast.stmt) and not isinstance(node, ast.While) and may_hide_work(node)


def is_quick(node: ast.stmt) -> bool:
    """Whether it takes next to no time, with all the statements in it."""
    parts = [part for part in ast.walk(node) if isinstance(part, ast.stmt)]
    return not any(isinstance(part, ast.For | ast.While) or may_hide_work(part) for part in parts)


def is_generator(node: ast.AST) -> bool:
    parts = (part for part in ast.iter_child_nodes(node) if not isinstance(part, FUNCTIONS))
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(map(is_generator, parts))


def statement(source: str, place: ast.AST) -> ast.stmt:
    """Our own code, on the line of `place`."""
    parsed = ast.parse(source).body[0]
    for node in ast.walk(parsed):
        node.lineno = node.end_lineno = place.lineno
        node.col_offset = node.end_col_offset = place.col_offset
    return parsed


def around(source: str, value: ast.expr) -> ast.expr:
    """Our own expression, with `value` in place of each `...`."""

    class Filler(ast.NodeTransformer):
        def visit_Constant(self, node: ast.Constant) -> ast.expr:
            return value if node.value is ... else node

    return Filler().visit(statement(source, value).value)


def at(line: int | str) -> str:
    """Gives the line that was being timed."""
    return f"_stepstones_gates[{line}] and _stepstones_switch({line})"


def turn(line: int) -> str:
    """Is always true."""
    return f"_stepstones_next(_stepstones_turns{line})"


def probed(value: ast.expr) -> ast.expr:
    return around(f"{at(value.lineno)} and False or ...", value) if may_hide_work(value) else value


class Probes(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        hides = has_probe(node)
        visited = super().visit(node)
        return [statement(at(node.lineno), node), visited] if hides else visited

    def count_turns(self, loop: ast.For | ast.AsyncFor | ast.While, has_probe_in_head: bool) -> None:
        # A line that is timed on one turn must not be charged for the turns after it.
        ends_line = not has_probe_in_head and not has_probe(loop.body[0]) and not all(map(is_quick, loop.body))
        self.generic_visit(loop)
        probes = [turn(loop.lineno), at(NO_LINE)] if ends_line else [turn(loop.lineno)]
        loop.body[:0] = [statement(probe, loop) for probe in probes]

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.stmt:
        self.count_turns(node, False)
        node.iter = around(f"(..., {at(NO_LINE)})[0]", node.iter)
        return node

    visit_AsyncFor = visit_For

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.count_turns(node, may_hide_work(node.test))
        node.test = probed(node.test)
        return [statement(at(NO_LINE), node), node]

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> ast.expr:
        self.generic_visit(node)
        for clause in node.generators:
            count = statement(turn(clause.target.lineno), clause.target).value
            clause.iter, clause.ifs = probed(clause.iter), [count, *map(probed, clause.ifs)]
        for field in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
            setattr(node, field, probed(getattr(node, field)))
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        # What the caller does with the value is the caller's time. A generator has no one caller.
        pauses_caller = not all(map(is_quick, node.body)) and not is_generator(node)
        self.generic_visit(node)
        start = 0 if ast.get_docstring(node) is None else 1
        body = [statement(turn(node.lineno), node), *node.body[start:]]
        if pauses_caller:
            guarded = statement(f"try: ...\nfinally: {at(CALLER)}", node)
            guarded.body = body
            body = [statement(f"{CALLER} = {at(NO_LINE)}", node), guarded]
        node.body[start:] = body
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        line, hides = node.body.lineno, may_hide_work(node.body)
        self.generic_visit(node)
        if hides:
            # A lambda has no variable to keep its caller in, so a comprehension lends one.
            timed = f"[({at(CALLER)}, {VALUE})[1] for {CALLER}, {VALUE} in [(_stepstones_switch({line}), ...)]][0]"
            node.body = around(f"{timed} if _stepstones_gates[{line}] else ...", node.body)
        node.body = around(f"{turn(node.lineno)} and ...", node.body)
        return node


class Profiler:
    """Counts turns, and lets the worker's line clock time the lines."""

    def __init__(self, clock: object) -> None:
        self.clock = clock
        self.counters: list[itertools.repeat] = []

    def instrument(self, tree: ast.Module, plain: types.CodeType) -> types.CodeType:
        """Python refuses a few rare forms once they have probes. Those run as they are, and count nothing."""
        try:
            return compile(Probes().visit(tree), plain.co_filename, "exec")
        except (SyntaxError, RecursionError):
            return plain

    def start(self, source: str) -> None:
        switch = self.clock.switchTo
        gates = bytearray(len(source.splitlines()) + 1)
        self.counters = [itertools.repeat(True, MOST_TURNS) for _ in gates]
        names = {f"turns{line}": counter for line, counter in enumerate(self.counters)}
        names |= {"gates": gates, "switch": switch, "next": next}
        vars(builtins).update({f"_stepstones_{name}": value for name, value in names.items()})
        self.clock.start(gates, lambda: any(map(switch, [NO_LINE] * 100)))

    def stop(self) -> dict[str, object]:
        turns = [MOST_TURNS - operator.length_hint(counter) for counter in self.counters]
        work = self.clock.stop(turns).to_py()
        return {"work": work} if work else {}


Profiler
