"""Records a call of a learner's Python as the events of docs/tracing.md.

It only reads, and only through the built-in types' own methods, so none of the learner's code runs for its sake.
The file's last expression is what the worker calls.
"""

import ast
import dis
import functools
import inspect
import json
import sys
import time
import types
from collections import OrderedDict, deque
from collections.abc import Callable
from itertools import chain, compress, count, islice
from operator import is_, is_not

MISSING = object()
LARGEST_EXACT = 2**53 - 1
STEPS_BETWEEN_CHECKS = 64
EMPTY_LIST_BYTES = [].__sizeof__()
# Our own frames must not be the ones that pass the recursion limit.
SPARE_FRAMES = 50
READERS = set("abs all any enumerate frozenset int len list map max min range set sorted str sum tuple zip".split())
PAUSES = {dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]}
RETURN = dis.opmap["RETURN_VALUE"]
CODE = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)
# A subclass comes before its base.
CONTAINERS = {list: "list", tuple: "list", deque: "list", OrderedDict: "map", dict: "map", set: "set", frozenset: "set"}
quote = json.JSONEncoder().encode


def writing_lines(source: str) -> set[int]:
    """The lines that may change a collection or a global, or print. After the others, only locals are read."""
    tree, lines = ast.parse(source), set()
    shared = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
    # The learner's own functions report their own lines.
    readers = READERS | {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in readers:
                continue
            case ast.AugAssign(target=ast.Name(), op=ast.Add() | ast.Sub(), value=ast.Constant(value=int())):
                continue
            # Reading a defaultdict adds the key.
            case ast.Subscript(ctx=ast.Load()) if "defaultdict" not in source:
                continue
            case ast.Attribute(ctx=ast.Load()):
                continue
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) if name in shared:
                pass
            case ast.Call() | ast.AugAssign() | ast.Subscript() | ast.Attribute():
                pass
            case _:
                continue
        lines.update(range(node.lineno, node.end_lineno + 1))
    return lines


def shared_start(first: list, second: list) -> int:
    return next(compress(count(), map(is_not, first, second)), min(len(first), len(second)))


class Watched:
    """A collection or an instance, with the items that the trace last gave it."""

    __slots__ = ("number", "value", "base", "length", "items")

    def __init__(self, number: int, value: object, base: type) -> None:
        self.number, self.value, self.base = number, value, base
        self.length, self.items = 0, []


class Heap:
    """Writes values, and the changes inside those that hold others."""

    def __init__(self, emit: Callable[[str], None], limits: dict[str, int], module: str) -> None:
        self.emit, self.limits, self.module = emit, limits, module
        self.known: dict[int, Watched] = {}
        self.mutable: list[Watched] = []
        self.unread: list[Watched] = []
        self.numbers = count(1)
        self.sweep_at = 8

    def write(self, value: object) -> str:
        kind = type(value)
        if kind is int and -LARGEST_EXACT <= value <= LARGEST_EXACT:
            return str(value)
        if kind is str:
            return quote(self.shorten(value))
        watched = self.known.get(id(value)) or self.watch(value, kind)
        return f"[{watched.number}]" if watched else f"[{quote(self.word(value, kind))}]"

    def shorten(self, text: str) -> str:
        if len(text) > self.limits["wholeText"]:
            text = f"{text[: self.limits['textHead']]}…{text[-self.limits['textTail'] :]}"
        return text.encode(errors="replace").decode()

    def word(self, value: object, kind: type) -> str:
        if kind is int and value.bit_length() > 4000:
            return f"<int of {value.bit_length()} bits>"
        if value is None or kind in (int, bool, float, complex, range):
            return self.shorten(repr(value))
        if issubclass(kind, BaseException):
            plain = [str(part) for part in value.args if type(part) in (str, int)]
            return self.shorten(f"{kind.__name__}: {', '.join(plain)}".removesuffix(": "))
        return f"<{kind.__name__}>"

    def watch(self, value: object, kind: type) -> Watched | None:
        base = kind if kind in CONTAINERS else next((base for base in CONTAINERS if issubclass(kind, base)), object)
        is_instance = kind.__module__ == self.module and not issubclass(kind, (BaseException, type))
        if (base is object and not is_instance) or len(self.known) >= self.limits["objects"]:
            return None
        watched = self.known[id(value)] = Watched(next(self.numbers), value, base)
        self.emit(f'{{"new":[{watched.number},"{CONTAINERS.get(base, "record")}",{quote(kind.__name__)}]}}')
        self.unread.append(watched)
        if base not in (tuple, frozenset):
            self.mutable.append(watched)
        return watched

    def read(self, value: object, base: type) -> tuple[int, list]:
        """Its length, and the items that are kept. A map's keys and values take turns."""
        if base is object:
            state = object.__getstate__(value) or {}
            value, base = ((state[0] or {}) | state[1] if type(state) is tuple else state), dict
        length, is_map = base.__len__(value), CONTAINERS[base] == "map"
        if length <= self.limits["whole"]:
            kept = base.items(value) if is_map else base.__iter__(value)
        else:
            kept = list(islice(base.items(value) if is_map else base.__iter__(value), self.limits["head"]))
            if base is tuple:
                kept += tuple.__getitem__(value, slice(-self.limits["tail"], None))
            elif CONTAINERS[base] != "set":
                backwards = reversed(base.items(value)) if is_map else base.__reversed__(value)
                kept += reversed(list(islice(backwards, self.limits["tail"])))
        return length, list(chain.from_iterable(kept) if is_map else kept)

    def compare(self, watching: list[Watched]) -> None:
        # Identity, since == would run the learner's __eq__, and takes True for 1.
        for watched in watching:
            value, old = watched.value, watched.items
            if type(value) is list and len(value) == len(old) == watched.length and all(map(is_, value, old)):
                continue
            length, items = self.read(value, watched.base)
            if length == watched.length and all(map(is_, items, old)):
                continue
            # While a list sorts itself, it looks empty to the key function, and smaller than an empty one.
            if length == 0 and watched.base is list and list.__sizeof__(value) < EMPTY_LIST_BYTES:
                continue
            start = end = 0
            if old:
                start = shared_start(old, items)
                end = shared_start(old[start:][::-1], items[start:][::-1])
            added = ",".join(map(self.write, items[start : len(items) - end]))
            watched.length, watched.items = length, items
            self.emit(f'{{"items":[{watched.number},{length},{start},{len(old) - start - end},[{added}]]}}')

    def read_new(self) -> None:
        while self.unread:
            unread, self.unread = self.unread, []
            self.compare(unread)

    def sweep(self, roots: list) -> None:
        """Lets go of what no variable leads to."""
        known, self.known = self.known, {}
        for value in roots:
            if watched := known.pop(id(value), None):
                self.known[id(value)] = watched
                roots += watched.items
        self.mutable = [watched for watched in self.mutable if id(watched.value) in self.known]
        self.sweep_at = len(self.known) * 3 // 2 + 8


class Call:
    """A running function, with the values that the trace last gave its variables."""

    __slots__ = ("number", "code", "seen", "owners", "is_writing")

    def __init__(self, number: int, code: types.CodeType) -> None:
        self.number, self.code = number, code
        self.seen: dict[str, object] = {}
        # For each variable of an enclosing function, that function's call.
        self.owners: dict[str, Call] = {}
        # Whether its current line is one of the writing lines.
        self.is_writing = True


class Recorder:
    """`printed` gives all output so far. `halt` ends the learner's run, once the trace is full."""

    def __init__(
        self, limits: str, source: str, program: types.CodeType, printed: Callable[[], str], halt: Callable[[], None]
    ) -> None:
        self.limits, self.printed, self.halt = json.loads(limits), printed, halt
        self.events: list[str] = []
        # By id, since hashing a code object reads all of it.
        self.functions: dict[int, int] = {}
        self.parents: dict[int, types.CodeType] = {}
        self.names: list[dict[str, object]] = []
        self.global_names: dict[str, None] = {}
        self.survey(program)
        self.writing = writing_lines(source.removeprefix("\ufeff"))
        self.stack = [Call(0, program)]
        self.calls = count(1)
        self.steps = self.characters = self.measured = self.shown = 0
        self.may_have_written = True
        self.thrown: int | None = None
        self.cut: str | None = None

    def survey(self, code: types.CodeType) -> None:
        stores = ("STORE_GLOBAL",) if id(code) in self.parents else ("STORE_GLOBAL", "STORE_NAME")
        self.global_names |= {step.argval: None for step in dis.get_instructions(code) if step.opname in stores}
        for inner in code.co_consts:
            if isinstance(inner, types.CodeType):
                self.parents[id(inner)] = code
                # A class's body is not a function.
                if inner.co_flags & inspect.CO_OPTIMIZED:
                    self.functions[id(inner)] = len(self.names)
                    self.names.append({"name": inner.co_name, "line": inner.co_firstlineno})
                self.survey(inner)

    def run(self, module: types.ModuleType, args: list) -> object:
        self.globals = vars(module)
        self.heap = Heap(self.events.append, self.limits, module.__name__)
        self.deadline = time.perf_counter() + self.limits["milliseconds"] / 1000
        sys.settrace(self.on_call)
        try:
            return module.solution(*args)
        finally:
            sys.settrace(None)

    def finish(self) -> dict[str, object]:
        events = f"[{','.join(self.events)}]"
        # Only the collector could free the recorder, and it may be long in coming.
        self.events.clear()
        return {"functions": self.names, "cut": self.cut, "events": events}

    def stop(self, cut: str) -> None:
        self.cut = cut
        self.halt()

    def on_call(self, frame: types.FrameType, _event: str, _arg: object) -> Callable | None:
        code = frame.f_code
        if id(code) not in self.functions:
            return None
        if len(self.stack) > min(self.limits["depth"], sys.getrecursionlimit() - SPARE_FRAMES):
            self.stop("depth")
        if len(self.stack) > 1:
            self.look(self.stack[-1], frame.f_back if frame.f_back.f_code is self.stack[-1].code else None)
        call, outer = Call(next(self.calls), code), self.enclosing(code)
        for name in code.co_freevars:
            if name in outer.owners or name in outer.code.co_cellvars:
                call.owners[name] = outer.owners.get(name, outer)
        # A generator resumes in the middle of a line.
        self.may_have_written = call.is_writing = len(self.stack) == 1 or frame.f_lineno in self.writing
        self.stack.append(call)
        self.events.append(f'{{"call":[{self.functions[id(code)]},{outer.number}]}}')
        return self.on_event

    def enclosing(self, code: types.CodeType) -> Call:
        """The latest running call of a function whose text holds `code`."""
        while id(code := self.parents[id(code)]) in self.parents:
            for call in reversed(self.stack):
                if call.code is code:
                    return call
        return self.stack[0]

    def on_event(self, frame: types.FrameType, event: str, arg: object) -> Callable:
        call = self.stack[-1]
        self.look(call, frame)
        if event == "line":
            self.steps += 1
            if self.steps % STEPS_BETWEEN_CHECKS == 1:
                self.check_limits()
            line = frame.f_lineno
            self.events.append(f'{{"line":{line}}}')
            self.may_have_written = call.is_writing = line in self.writing
            self.thrown = None
        elif event == "return":
            self.leave(frame, arg)
        # An exception is reported again in each call that it leaves. Generators end with one.
        elif self.thrown != id(arg[1]) and issubclass(arg[0], Exception) and arg[0] is not StopIteration:
            self.thrown = id(arg[1])
            self.events.append(f'{{"throw":{quote(self.heap.word(arg[1], arg[0]))}}}')
        return self.on_event

    def leave(self, frame: types.FrameType, value: object) -> None:
        last = frame.f_code.co_code[frame.f_lasti]
        if self.thrown is None and (last == RETURN or last in PAUSES):
            written = self.heap.write(value)
            self.heap.read_new()
            self.events.append(f'{{"{"return" if last == RETURN else "yield"}":{written}}}')
        else:
            self.events.append('"unwind"')
        self.stack.pop()
        self.may_have_written = self.stack[-1].is_writing

    def check_limits(self) -> None:
        self.characters += sum(map(len, self.events[self.measured :]))
        self.measured = len(self.events)
        if self.steps > self.limits["steps"]:
            self.stop("steps")
        if self.characters > self.limits["characters"]:
            self.stop("size")
        if time.perf_counter() > self.deadline:
            self.stop("time")

    def look(self, call: Call, frame: types.FrameType | None) -> None:
        """Writes what has changed since the last event."""
        heap = self.heap
        if self.may_have_written:
            heap.compare(heap.mutable)
            if self.global_names:
                self.note(self.stack[0], [(name, self.globals[name]) for name in self.global_names if name in self.globals])
            if len(printed := self.printed()) > self.shown:
                more = "…" if len(printed) >= self.limits["printed"] else ""
                self.events.append(f'{{"print":{quote(printed[self.shown :].encode(errors="replace").decode() + more)}}}')
                self.shown = len(printed)
        if frame:
            self.note(call, frame.f_locals.items())
        if heap.unread:
            heap.read_new()
            if len(heap.known) > heap.sweep_at:
                heap.sweep([value for call in self.stack for value in call.seen.values()])

    def note(self, call: Call, variables: list[tuple[str, object]]) -> None:
        owners, own = call.owners, len(variables)
        for name, value in variables:
            owner = call
            if name in owners:
                owner, own = owners[name], own - 1
            old = owner.seen.get(name, MISSING)
            if old is not value:
                owner.seen[name] = value
                # The compiler's own names start with a dot, and a definition is not data.
                is_definition = old is MISSING and type(value) is not int and self.is_code(value)
                if name[0] != "." and not is_definition:
                    self.events.append(f'{{"set":[{owner.number},"{name}",{self.heap.write(value)}]}}')
        if own < len(call.seen):
            for name in call.seen.keys() - dict(variables).keys():
                del call.seen[name]
                self.events.append(f'{{"unset":[{call.number},"{name}"]}}')

    @staticmethod
    def is_code(value: object) -> bool:
        return issubclass(type(value), CODE) or type(value).__module__ in ("functools", "typing")


lambda limits: functools.partial(Recorder, limits)
