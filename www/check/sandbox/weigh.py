"""Weighs what a learner's Python holds. The file's last expression is what the harness starts and stops."""

import ast
import _tracemalloc as tracemalloc  # The full module is slow to import, and adds only reports.
import types


class Scale:
    def instrument(self, tree: ast.Module, plain: types.CodeType) -> types.CodeType:
        return plain

    def start(self, source: str) -> None:
        tracemalloc.start()

    def stop(self) -> dict[str, object]:
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return {"heldBytes": peak}


Scale()
