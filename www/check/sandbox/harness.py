"""Runs one case of a learner's Python. The file's last expression is what the worker calls."""

import ast
import builtins
import functools
import heapq
import importlib
import importlib.util
import io
import json
import signal
import sys
import threading
import time
import types
from collections import abc
from collections.abc import Callable

FILE = "solution.py"
KEPT_CHARACTERS = 2000
DEFAULT_RECURSION_LIMIT = 1000
# On a small input, an endless recursion is plain by this depth. A million frames would take seconds each time.
LIGHT_RECURSION_LIMIT = 20_000
# It leaves room in a C int for what `memoise_deeply` adds.
MOST_RECURSION_LIMIT = 2**29
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

# As on a 64-bit judge. Here it would be 2**31 - 1, which is less than a room number.
sys.maxsize = 2**63 - 1
threading.stack_size = lambda size=0: 0
# Before Python 3.14 these had an underscore.
for name in ("heapify_max", "heappop_max", "heapreplace_max"):
    setattr(heapq, f"_{name}", getattr(heapq, name))
real_print = print
set_recursion_limit = sys.setrecursionlimit


def load_without_c(name: str) -> types.ModuleType:
    """A second copy of a standard module, which falls back on its own Python."""
    spec = importlib.util.find_spec(name)
    module = importlib.util.module_from_spec(spec)
    accelerator, sys.modules[f"_{name}"] = sys.modules[f"_{name}"], None
    spec.loader.exec_module(module)
    sys.modules[f"_{name}"] = accelerator
    return module


memoise = load_without_c("functools")._lru_cache_wrapper


def memoise_deeply(function: Callable, *options: object) -> Callable:
    """The C behind lru_cache recurses on the browser's stack, which holds only a few hundred such calls."""

    def call(*args: object, **kwargs: object) -> object:
        # This call and the cache's are not the learner's.
        set_recursion_limit(sys.getrecursionlimit() + 2)
        try:
            return function(*args, **kwargs)
        finally:
            # Python refuses a limit that is below the current depth, as it is just after a RecursionError.
            try:
                set_recursion_limit(sys.getrecursionlimit() - 2)
            except RecursionError:
                pass

    return memoise(call, *options)


class Halt(BaseException):
    """Ends a run."""


builtins._StepstonesHalt = Halt


class Console(io.TextIOBase):
    """Standard input and output for one case."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.printed = ""
        self.prints = 0
        self.halted: tuple[str, int | None] | None = None

    def write(self, text: str) -> int:
        if len(self.printed) < self.room:
            self.printed = (self.printed + text)[: self.room]
        else:
            self.prints += 1
        return len(text)

    def print(self, *values: object, **options: object) -> None:
        if options.get("file") not in (None, self):
            return real_print(*values, **options)
        self.prints += 1
        if len(self.printed) < self.room:
            real_print(*values, **options)

    def halt(self, end: str, frame: types.FrameType | None) -> None:
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        if frame:
            self.halted = self.halted or (end, frame.f_lineno)
            raise Halt

    def read(self, *_: object) -> None:
        self.halt("read-input", sys._getframe())

    readline = read
    buffer = property(lambda self: self)


def is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and mentions(node.test, {"__name__"})


def mentions(node: ast.AST, names: set[str]) -> bool:
    return any(isinstance(part, ast.Name) and part.id in names for part in ast.walk(node))


def test_statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """The top-level statements that are there only for testing: from the first call of solution on."""
    loose = [node for node in body if not isinstance(node, DEFINITIONS) and not is_main_guard(node)]
    if not loose:
        return []
    callers = {"solution"}
    for node in body:
        if isinstance(node, ast.FunctionDef) and mentions(node, callers):
            callers.add(node.name)
    for index, node in enumerate(loose):
        if any(isinstance(part, ast.Call) and mentions(part.func, callers) for part in ast.walk(node)):
            return loose[index:]
    return []


def import_early(nodes: list[ast.AST]) -> None:
    """A module's first import is slow here, and must not count as the learner's time."""
    for node in nodes:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            try:
                importlib.import_module(name)
            except Exception:
                pass  # The learner's own import reports it, with its line.


def let_halt_through(nodes: list[ast.AST]) -> None:
    """A bare `except` inside an endless loop would otherwise catch our attempt to stop it."""
    for node in nodes:
        if isinstance(node, ast.Try) and node.handlers:
            node.handlers.insert(0, ast.ExceptHandler(ast.Name("_StepstonesHalt"), body=[ast.Raise()]))
            ast.fix_missing_locations(node)


def evaluated_annotations(node: ast.stmt, parent: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.FunctionDef) and not node.type_params:
        parameters = [part for part in ast.iter_child_nodes(node.args) if isinstance(part, ast.arg)]
        return list(filter(None, [*(part.annotation for part in parameters), node.returns]))
    is_evaluated = isinstance(node, ast.AnnAssign) and isinstance(parent, ast.Module | ast.ClassDef)
    return [node.annotation] if is_evaluated else []


def evaluate_annotations(nodes: list[ast.AST]) -> None:
    """This Python reads annotations only on demand. The judge's evaluates them, so a missing import fails."""
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "__future__")
    if any(alias.name == "annotations" for node in imports for alias in node.names):
        return
    for parent in nodes:
        if isinstance(getattr(parent, "body", None), list):
            for index, node in reversed(list(enumerate(parent.body))):
                if annotations := evaluated_annotations(node, parent):
                    statement = ast.copy_location(ast.Expr(ast.Tuple(annotations)), node)
                    parent.body.insert(index, ast.fix_missing_locations(statement))


@functools.lru_cache(maxsize=4)
def prepare(source: str, without_test_calls: bool, meter: object) -> tuple[types.CodeType, int | None]:
    tree = ast.parse(source.removeprefix("\ufeff"), FILE)
    tests = test_statements(tree.body)
    if without_test_calls:
        tree.body = [node for node in tree.body if node not in tests]
    nodes = list(ast.walk(tree))
    import_early(nodes)
    let_halt_through(nodes)
    evaluate_annotations(nodes)
    code = compile(tree, FILE, "exec")
    return meter.instrument(tree, code) if meter else code, tests[0].lineno if tests else None


def describe(value: object) -> dict[str, object]:
    if value is None or type(value) in (int, float, str, list):
        return {"text": repr(value)}
    is_collection = isinstance(value, abc.Collection) and not isinstance(value, abc.Mapping | range)
    name = None if isinstance(value, list) else type(value).__name__
    return {"text": repr(list(value) if is_collection else value), "typeName": name}


def take_line(error: BaseException) -> int | None:
    """The learner's innermost line. Frees the traceback link by link: freed whole, a deep one kills Pyodide."""
    links, trace, line = [], error.__traceback__, None
    error.__traceback__ = None
    while trace:
        links.append(trace)
        trace = trace.tb_next
    while links:
        link = links.pop()
        link.tb_next = None
        if line is None and link.tb_frame.f_code.co_filename == FILE:
            line = link.tb_lineno
    return line


def explain(error: BaseException) -> dict[str, object]:
    line = take_line(error)
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    match error:
        # With a dot in its name, the package is here and only its part is not.
        case ModuleNotFoundError() if "." not in (error.name or "."):
            end, text = "missing-package", error.name
        case RuntimeError() if "start new thread" in text:
            end, text = "missing-package", "threading.Thread"
        case SystemExit():
            end = "exited"
        case RecursionError():
            end = "recursion" if "recursion " in text else "runtime-stack"
        case MemoryError():
            end = "memory"
        # A 64-bit Python says MemoryError where this one cannot even count the items.
        case OverflowError() if "index-sized" in text or "ssize_t" in text:
            end, text = "memory", "MemoryError"
        case _:
            end = "threw"
    return {"end": end, "text": text, "line": line}


def note_lines(lines: set[int]) -> None:
    """Adds each line of the learner's that runs from now on."""

    def note(frame: types.FrameType, *_: object) -> Callable | None:
        if frame.f_code.co_filename != FILE:
            return None
        lines.add(frame.f_lineno or 0)
        return note

    sys.settrace(note)


def run_case(
    set_alarm: Callable[[float], None],
    source: str,
    without_test_calls: bool,
    case: str,
    limit_ms: float,
    light: bool,
    covering: bool,
    meter: object,
    make_recorder: Callable | None = None,
) -> str:
    console = sys.stdin = sys.stdout = sys.stderr = Console(KEPT_CHARACTERS)
    try:
        code, test_call = prepare(source, without_test_calls, meter)
    except SyntaxError as error:
        return json.dumps({"end": "syntax", "text": f"{type(error).__name__}: {error.msg}", "line": error.lineno})
    args = json.loads(case)
    module = sys.modules["solution"] = types.ModuleType("solution")
    builtins.print = console.print
    sys.setrecursionlimit = lambda depth: set_recursion_limit(min(depth, LIGHT_RECURSION_LIMIT if light else MOST_RECURSION_LIMIT))
    signal.signal(signal.SIGINT, lambda _, frame: console.halt("timed-out", frame))
    outcome = {"end": "no-function", "text": "", "atTopLevel": True, "testCall": test_call}
    lines: set[int] = set()
    if covering:
        note_lines(lines)
    recorder = None
    if make_recorder:
        recorder = make_recorder(source, code, lambda: console.printed, lambda: console.halt("timed-out", sys._getframe()))
        console.room = recorder.limits["printed"]
    if meter:
        meter.start(source)
    set_alarm(limit_ms)
    start = time.perf_counter()
    try:
        try:
            exec(code, vars(module))
            if callable(getattr(module, "solution", None)):
                outcome["atTopLevel"], console.printed, console.prints = False, "", 0
                value = recorder.run(module, args) if recorder else module.solution(*args)
        finally:
            outcome["ms"] = (time.perf_counter() - start) * 1000
            set_alarm(float("inf"))
            sys.settrace(None)
            set_recursion_limit(DEFAULT_RECURSION_LIMIT)
            if meter:
                outcome |= meter.stop()
        if not outcome["atTopLevel"]:
            outcome |= {"end": "returned", **describe(value)}
    except BaseException as error:
        outcome |= explain(error)
    if console.halted:
        outcome |= {"end": console.halted[0], "text": "", "line": console.halted[1]}
    if covering:
        outcome["lines"] = sorted(lines)
    if recorder:
        outcome["recording"] = recorder.finish()
    # The module and its functions hold each other, so large globals would wait for the collector.
    vars(module).clear()
    return json.dumps(outcome | {"printed": console.printed, "prints": min(console.prints, 2**31)})


# From here on, so that our own cache above keeps the C.
functools._lru_cache_wrapper = memoise_deeply

lambda set_alarm: functools.partial(run_case, set_alarm)
