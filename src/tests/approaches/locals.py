"""Runs Python listings, and compares their locals with the variables that the player shows.

Reads a JSON list of runs from stdin, and prints each run's first disagreement.
"""

import ast
import copy
import json
import re
import sys
from collections import namedtuple

FILE = "listing"
Visit = namedtuple("Visit", "line scope")


def trace(source, args, marked):
    """The locals after each marked line. A line that calls one of the listing's own functions is
    visited twice: as the call begins, and once it has returned."""
    visits, running = [], {}

    def scope(frame):
        outer = scope(frame.f_back) if frame.f_back.f_code.co_filename == FILE else {}
        return {**outer, **frame.f_locals}

    def visit(frame):
        if running.get(frame) in marked:
            visits.append(Visit(running[frame], copy.deepcopy(scope(frame))))

    def follow(frame, event, _):
        # A comprehension or a lambda is part of the line that holds it.
        if frame.f_code.co_filename != FILE or frame.f_code.co_name.startswith("<"):
            return None
        visit(frame.f_back if event == "call" else frame)
        running[frame] = frame.f_lineno - 1 if event == "line" else None
        return follow

    module = {}
    exec(compile(source, FILE, "exec"), module)
    sys.settrace(follow)
    module["solution"](*args)
    sys.settrace(None)
    return visits


def agrees(shown, value):
    """Whether `shown` spells `value`. In a list, a set or a map, "…" stands for items left out."""
    if shown == "∞":
        return value == float("inf")
    if re.fullmatch(r"-?[\d,]+", shown):
        return value == int(shown.replace(",", ""))
    shown = shown.replace("true", "True").replace("false", "False")
    if shown.startswith("{"):
        items = ast.literal_eval(re.sub(r"…,?", "", shown))
        items, whole = (set(it.items() if isinstance(it, dict) else it) for it in (items, value))
        return items < whole if "…" in shown else items == whole
    if not shown.startswith("["):
        return value == ast.literal_eval(shown)
    items, whole = ast.literal_eval(shown.replace("…", "...")), list(value)
    if ... not in items:
        return items == whole
    cut = items.index(...)
    head, tail = items[:cut], items[cut + 1 :]
    return len(whole) >= len(items) and whole[:cut] == head and whole[len(whole) - len(tail) :] == tail


def compare(variables, scope):
    for name, shown in variables:
        try:
            value = eval(name, dict(scope))
        except (NameError, LookupError, SyntaxError):
            return f"shows {name} = {shown}, which is not set"
        if not agrees(shown, value):
            return f"shows {name} = {shown}, but Python has {value}"
    return None


def disagreement(run):
    lines, (start, *steps) = run["lines"], run["steps"]
    fault = compare(start["variables"], dict(zip(run["params"], run["args"])))
    if fault:
        return f"step 0 {fault}"
    visits = iter(trace("\n".join(lines), run["args"], set(run["marked"])))
    for number, step in enumerate(steps, 1):
        place = f"step {number} ({step['event']}, `{lines[step['line']].strip()}`)"
        for visit in visits:
            if visit.line == step["line"]:
                break
            # A test's line runs on the way to its branch, and a loop's once more as it ends.
            if not re.match(r"\s*(if|elif|for|while)\b", lines[visit.line]):
                return f"{place} comes where Python runs `{lines[visit.line].strip()}`"
        else:
            return f"{place} lights a line that Python does not run again"
        fault = compare(step["variables"], visit.scope)
        if fault:
            return f"{place} {fault}"
    return None


for run in json.load(sys.stdin.buffer):
    fault = disagreement(run)
    if fault:
        print(json.dumps([run["name"], f"{fault}, on {run['input']}"]))
