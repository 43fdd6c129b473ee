"""Runs program.py, and writes down what it does. snail-events.h has the format.

    tracer.py SIDE MAX_LINES

It calls none of the program's code, so it goes by exact types, and compares by identity.
"""

from __future__ import annotations

import os
import sys

import launcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

MAX_ITEMS = 12
MAX_NUMBER = 10 ** 15

# An array that a function returns is out of view for a moment.
GRACE = 3

get_class_fields = vars(type)["__dict__"].__get__
get_bases = vars(type)["__mro__"].__get__
FieldsDescriptor = type(vars(type)["__dict__"])


def describe_item(value: Any) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if -MAX_NUMBER < value < MAX_NUMBER else "-"
    if kind is bool or kind is float or value is None or (kind is str and len(value) <= MAX_ITEMS):
        return repr(value)
    return "-"


def describe_list(value: Any, levels: int) -> str:
    kind = type(value)
    if levels == 0 or (kind is not list and kind is not tuple) or len(value) > MAX_ITEMS:
        return describe_item(value)
    items = ", ".join([describe_list(item, levels - 1) for item in value])
    return f"[{items}]" if kind is list else f"({items})"


def get_fields(value: Any) -> Any:
    """Those of one of the program's own classes or objects."""
    is_class = type(value) is type
    module = get_class_fields(value if is_class else type(value)).get("__module__")
    if type(module) is not str or module != "__main__":
        return {}
    if is_class:
        return get_class_fields(value)
    for base in get_bases(type(value)):
        descriptor = get_class_fields(base).get("__dict__")
        if type(descriptor) is FieldsDescriptor:
            return descriptor.__get__(value)
    return {}


def find_comprehensions(code: CodeType) -> set[int]:
    """From Python 3.12, these are loops in their function, with a line event for each item."""
    offsets: set[int] = set()
    if sys.version_info >= (3, 12):
        import dis
        has_begun = False
        for instruction in dis.get_instructions(code):
            has_begun |= instruction.opname == "LOAD_FAST_AND_CLEAR"
            if has_begun and instruction.opname == "FOR_ITER":
                offsets.update(range(instruction.offset, instruction.argval + 1))
                has_begun = False
    return offsets


class Array:
    def __init__(self, number: int, rows: list[Any]) -> None:
        self.number = number
        self.rows = rows
        self.shape = ""
        self.seen: list[list[Any]] = []
        self.identities: list[list[int]] = []
        self.looks_left = GRACE

    def list_changes(self, side: int) -> list[str]:
        now = [row[:side] if type(row) is list else [] for row in self.rows[:side]]
        identities = [list(map(id, row)) for row in now]
        if identities == self.identities and len(now) < side:
            return []

        widths = {len(row) if type(row) is list else 0 for row in self.rows[:side]}
        is_shared = len(now) > 1 and self.rows[0] is self.rows[1]
        shape = f"{len(self.rows)} {widths.pop() if len(widths) == 1 else 0} {is_shared:d}"
        events = [f"array {self.number} {shape}\n"] if shape != self.shape else []
        for r, row in enumerate(now):
            old = self.seen[r] if r < len(self.seen) else []
            if old and identities[r] == self.identities[r]:
                continue
            for c, item in enumerate(row):
                if c >= len(old):
                    events.append(f"new {self.number} {r} {c} {describe_item(item)}\n")
                elif item is not old[c] and describe_item(item) != describe_item(old[c]):
                    events.append(f"cell {self.number} {r} {c} {describe_item(item)}\n")
        self.shape, self.seen, self.identities = shape, now, identities
        return events


class Tracer:
    def __init__(self, side: int, max_lines: int) -> None:
        self.side = side
        self.lines_left = max_lines
        self.output = sys.stdout
        self.output_file = os.dup(1)
        self.n_printed = 0
        self.arrays: dict[int, Array] = {}
        self.n_arrays = 0
        self.comprehensions: dict[CodeType, set[int]] = {}
        self.frame: FrameType | None = None
        self.is_unwinding = False

        # For each call that is under way, the arrays in its view.
        self.views: list[set[int]] = [set()]

    def describe(self, value: Any) -> str:
        if type(value) is not list or not value or type(value[0]) is not list:
            return describe_list(value, 2)
        if id(value) not in self.arrays:
            self.n_arrays += 1
            self.arrays[id(value)] = Array(self.n_arrays, value)
        self.views[-1].add(id(value))
        return f"#{self.arrays[id(value)].number}"

    def list_variables(self, variables: Any, prefix: str) -> list[str]:
        found = []
        for name, value in list(variables.items()):
            if type(name) is not str or name[:1] == "_":
                continue
            text = describe_item(value) if type(value) is int else self.describe(value)
            if text != "-":
                found.append(f"\t{prefix}{name}={text}")
            elif not prefix and type(value) is not type(describe_item):
                found += self.list_variables(get_fields(value), name + ".")
        return found

    def look(self, frame: FrameType) -> None:
        # A local variable hides a global one, whatever it holds.
        self.views[-1].clear()
        events = ["vars " if frame is self.frame else "scope ",
                  *self.list_variables({**frame.f_globals, **frame.f_locals}, ""), "\n"]
        self.frame = frame

        for key, array in list(self.arrays.items()):
            events += array.list_changes(self.side)
            array.looks_left -= 1
            if any(key in view for view in reversed(self.views)):
                array.looks_left = GRACE
            elif array.looks_left == 0:
                del self.arrays[key]

        try:
            self.output.flush()
        except ValueError:
            pass  # The program has closed it, or taken its buffer.
        n_printed = os.lseek(self.output_file, 0, os.SEEK_CUR)
        if n_printed != self.n_printed:
            self.n_printed = n_printed
            events.append(f"out {n_printed}\n")
        launcher.events.write("".join(events))

    def begin_line(self, kind: str, frame: FrameType) -> None:
        self.look(frame)
        self.lines_left -= 1
        if self.lines_left < 0:
            cut()
        launcher.events.write(f"{kind} {frame.f_lineno} {len(self.views)}\n")
        launcher.events.flush()

    def record(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "line":
            self.is_unwinding = False
            self.begin_line("line", frame)
            return

        if not self.is_unwinding:
            self.look(frame)
            launcher.events.flush()
        if event == "exception":
            # A generator or an iterator ends with an exception that is no crash.
            self.is_unwinding = argument[0] is not StopIteration
            return

        self.views.pop()
        caller = frame.f_back
        while caller is not None and not is_traced(caller):
            caller = caller.f_back
        if caller is not None and not self.is_unwinding:
            self.begin_line("back", caller)

    def trace_lines(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event != "line" or frame.f_lasti not in self.comprehensions[frame.f_code]:
            try:
                self.record(frame, event, argument)
            except Exception:
                cut()
        return self.trace_lines

    def trace_calls(self, frame: FrameType, event: str, argument: Any) -> Any:
        if not is_traced(frame):
            return None
        if frame.f_code not in self.comprehensions:
            self.comprehensions[frame.f_code] = find_comprehensions(frame.f_code)
        self.views.append(set())
        launcher.events.write(f"call {frame.f_code.co_name}\n")
        return self.trace_lines


def is_traced(frame: FrameType) -> bool:
    """A comprehension or a lambda counts as a part of its line."""
    name = frame.f_code.co_name
    return frame.f_code.co_filename == launcher.PROGRAM and (name[0] != "<" or name == "<module>")


def cut() -> None:
    launcher.events.write("cut\n")
    launcher.events.flush()
    os._exit(0)


def main() -> None:
    tracer = Tracer(int(sys.argv[1]), int(sys.argv[2]))
    code = launcher.load()
    if any("thread" in name.lower() for name in list_names(code)):
        import threading
        threading.settrace(tracer.trace_calls)
    sys.settrace(tracer.trace_calls)
    try:
        launcher.run(code)
    finally:
        # Python drops a tracer that has no room left on the stack.
        if sys.gettrace() is None:
            cut()


def list_names(code: CodeType) -> list[str]:
    inner = [list_names(value) for value in code.co_consts if type(value) is type(code)]
    return sum(inner, list(code.co_names))


main()
