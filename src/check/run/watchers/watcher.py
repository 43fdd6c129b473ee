"""Runs a Python program, and writes down what it does. snail-events.h has the format.

    watcher.py PROGRAM EVENTS SIDE LIMIT_AFTER_CHANGE LIMIT
"""

from __future__ import annotations

import os
import sys
import threading
from types import FrameType

MAX_ARRAYS = 12
MAX_ITEMS = 12
MAX_NUMBER = 10 ** 15


def read_cell(value: object) -> str:
    """Some programs keep their numbers as text, ready for join()."""
    if isinstance(value, str) and len(value) < 10 and value.isdecimal():
        return str(int(value))
    return str(value) if type(value) is int and abs(value) < MAX_NUMBER else "-"


class Array:
    def __init__(self, number: int, rows: list[list[object]]) -> None:
        self.number = number
        self.rows = rows
        self.shape = ""
        self.seen: list[list[object]] = []

    def list_changes(self, side: int) -> list[str]:
        rows = [row if type(row) is list else [] for row in self.rows[:side]]
        now = [row[:side] for row in rows]
        if now == self.seen:
            return []

        is_shared = len(rows) > 1 and rows[0] is rows[1]
        shape = f"array {self.number} {len(self.rows)} {len(rows[0] if rows else [])} {is_shared:d}"
        events = [shape] if shape != self.shape else []
        for r, row in enumerate(now):
            old = self.seen[r] if r < len(self.seen) else []
            for c, item in enumerate(row):
                if c >= len(old) or item != old[c]:
                    kind = "cell" if c < len(old) else "new"
                    events.append(f"{kind} {self.number} {r} {c} {read_cell(item)}")
        self.shape, self.seen = shape, now
        return events


class Watcher:
    def __init__(self, program: str, events: str, side: int, limits: tuple[int, int]) -> None:
        self.program = program
        self.events = open(events, "w", encoding="utf-8", newline="\n", buffering=1)
        self.side = side
        self.limit_after_change, self.lines_left = limits
        self.arrays: dict[int, Array] = {}
        self.n_arrays = 0
        self.frame: FrameType | None = None
        self.is_unwinding = False

    def is_watched(self, frame: FrameType) -> bool:
        """A comprehension or a lambda counts as a part of its line."""
        name = frame.f_code.co_name
        return frame.f_code.co_filename == self.program and (name[0] != "<" or name == "<module>")

    def name_array(self, rows: list[list[object]]) -> str:
        array = self.arrays.pop(id(rows), None)
        if array is None:
            self.n_arrays += 1
            array = Array(self.n_arrays, rows)
        self.arrays[id(rows)] = array
        if len(self.arrays) > MAX_ARRAYS:
            del self.arrays[next(iter(self.arrays))]
        return f"#{array.number}"

    def describe(self, value: object) -> str | None:
        if type(value) is list and value and type(value[0]) is list:
            return self.name_array(value)
        if isinstance(value, (list, tuple)) and len(value) <= MAX_ITEMS:
            items = ", ".join(read_cell(item) if type(item) is int else "…" for item in value)
            return f"[{items}]" if isinstance(value, list) else f"({items})"
        if type(value) is int:
            return read_cell(value)
        if type(value) in (bool, float) or (type(value) is str and len(value) <= MAX_ITEMS):
            return repr(value)
        return None

    def list_variables(self, frame: FrameType) -> str:
        found = {name: value for name, value in {**frame.f_globals, **frame.f_locals}.items()
                 if name[0] != "_"}
        for name, value in list(found.items()):
            if (value if isinstance(value, type) else type(value)).__module__ == "__main__":
                found.update((f"{name}.{field}", item) for field, item
                             in getattr(value, "__dict__", {}).items() if field[0] != "_")
        texts = ((name, self.describe(value)) for name, value in found.items())
        return "".join(f"\t{name}={text}" for name, text in texts if text is not None)

    def look(self, frame: FrameType) -> None:
        events = [("vars " if frame is self.frame else "scope ") + self.list_variables(frame)]
        self.frame = frame
        for array in self.arrays.values():
            events += array.list_changes(self.side)
        if any(event.startswith("cell") for event in events):
            self.lines_left = min(self.lines_left, self.limit_after_change)
        self.events.write("\n".join(events) + "\n")

    def begin_line(self, frame: FrameType) -> None:
        self.look(frame)
        self.lines_left -= 1
        if self.lines_left < 0:
            self.events.write("cut\n")
            os._exit(0)
        self.events.write(f"line {frame.f_lineno}\n")

    def trace(self, frame: FrameType, event: str, argument: object) -> object:
        if event == "call":
            return self.trace if self.is_watched(frame) else None

        if event == "line":
            self.is_unwinding = False
            self.begin_line(frame)
        elif not self.is_unwinding:
            self.look(frame)
            # A generator or an iterator ends with an exception that is no crash.
            self.is_unwinding = event == "exception" and "StopIteration" not in repr(argument)
            caller = frame.f_back if event == "return" else None
            while caller is not None and not self.is_watched(caller):
                caller = caller.f_back
            if caller is not None:
                self.begin_line(caller)
        return self.trace


def main() -> None:
    program, events, side, limit_after_change, limit = sys.argv[1:]
    program = os.path.abspath(program)
    watcher = Watcher(program, events, int(side), (int(limit_after_change), int(limit)))
    with open(program, encoding="utf-8") as source:
        code = compile(source.read(), program, "exec", dont_inherit=True)

    sys.argv = [program]
    threading.settrace(watcher.trace)  # type: ignore[arg-type]
    sys.settrace(watcher.trace)  # type: ignore[arg-type]
    exec(code, {"__name__": "__main__", "__file__": program})


main()
