"""Runs program.py as Python would, but gives it the input for any file that it opens to read.

It imports only what is loaded already, since every run pays for it.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

FOLDER = os.getcwd()
PROGRAM = os.path.join(FOLDER, "program.py")

# These open a file for whoever calls them.
WRAPPERS = ("pathlib", "codecs", "fileinput")

real_open = builtins.open
events = real_open(".events", "a", encoding="utf-8", newline="\n")
with real_open(".input", "rb") as given:
    judge_input = given.read()
noted: set[str] = set()
copies: list[str] = []


def find_opening_line(frame: FrameType | None) -> int:
    """The program's line, or 0 if a library opens a file for itself."""
    while frame is not None and frame.f_globals.get("__name__", "").startswith(WRAPPERS):
        frame = frame.f_back
    return frame.f_lineno if frame is not None and frame.f_code.co_filename == PROGRAM else 0


def note(kind: str, line: int) -> None:
    if kind not in noted:
        noted.add(kind)
        events.write(f"{kind} {line}\n")
        events.flush()


def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
    line = 0 if isinstance(file, int) else find_opening_line(sys._getframe(1))
    path = os.path.abspath(os.fsdecode(file)) if line else ""
    is_own = path.startswith(FOLDER + os.sep)
    if not line or os.fsdecode(file).startswith("/dev/") or (is_own and os.path.exists(path)):
        return real_open(file, mode, *arguments, **options)

    if "r" in mode:
        # Each is a copy of its own, so that no write reaches the input.
        note("reads", line)
        file = os.path.join(FOLDER, f".input-{len(copies)}")
        copies.append(file)
        with real_open(file, "wb") as copy:
            copy.write(judge_input)
    else:
        note("writes", line)
        if is_own:
            os.makedirs(os.path.dirname(path), exist_ok=True)
    return real_open(file, mode, *arguments, **options)


def load() -> CodeType:
    # The copy is in UTF-8, whatever its first lines say.
    with real_open(PROGRAM, encoding="utf-8") as source:
        code: CodeType = compile(source.read(), PROGRAM, "exec", dont_inherit=True)
    return code


def run(code: CodeType) -> None:
    module = type(sys)("__main__")
    module.__file__ = PROGRAM
    sys.modules["__main__"] = module
    sys.argv = [PROGRAM]
    sys.path[0] = FOLDER
    builtins.open = io.open = open_file
    exec(code, module.__dict__)


if __name__ == "__main__":
    run(load())
