"""What one spied run shows: its cases, its output with the line of each character, its stages."""

import json
import os
from collections import namedtuple

from layout import READ, filling_code, statement_start
from mutants import ALONE

RIGHT, WRONG, EITHER = {"right"}, {"wrong"}, {"right", "wrong"}

# `size` is None in a case for which the input has no N. `grids` are those that the case wrote to,
# as it left them.
Case = namedtuple("Case", "number size events grids")
# `owners` has the program's line for each character, and last for the end of the line.
OutputLine = namedtuple("OutputLine", "text owners")
# The first line of output that is not what it should be. `wanted` has all that could stand there.
Mismatch = namedtuple("Mismatch", "case index wanted")


def spiral(rows, columns, first=1):
    """A first row, and under it a smaller spiral turned a quarter."""
    if rows == 0 or columns == 0:
        return []
    rest = spiral(columns, rows - 1, first + columns)
    return [list(range(first, first + columns))] + [list(row) for row in zip(*rest[::-1])]


def answer_rows(size):
    return [" ".join(map(str, row)) for row in spiral(size, size)]


def window(grid, origin, size):
    return [" ".join(row[origin:origin + size]) for row in grid[origin:origin + size]]


class Execution:
    def __init__(self, program, given):
        self.version, self.given = program.version, given
        self.lines = self.version.source.splitlines()
        self.starts = [statement_start(self.lines, i) + 1 for i in range(len(self.lines))]
        # Only these solutions pad their array.
        self.origin = int(self.version.name.lower().startswith("walls"))
        self.events = json.loads(program.log(given))
        for event in self.events:
            if "line" in event:
                event["line"] = self.statement(event["line"])
        # A spy that was stopped leaves no log.
        end = self.events[-1] if self.events else {"ending": None, "lines": []}
        self.ending, self.stack = end["ending"], [self.statement(line) for line in end["lines"]]
        self.cases = self.split_cases()
        self.output = self.split_output()
        self.mismatch = self.find_mismatch()

    def statement(self, line):
        return self.starts[line - 1]

    def size_of(self, number):
        numbers = [int(word) for word in self.given.split()]
        if self.version.size:
            return numbers[0] if self.version.size == ALONE else self.version.size
        return numbers[number] if number < len(numbers) else None

    def split_cases(self):
        cases = [] if self.version.case_loop else [Case(1, self.size_of(1), [], [])]
        for event in self.events:
            if event["kind"] == "case":
                cases.append(Case(len(cases) + 1, self.size_of(len(cases) + 1), [], []))
            elif cases:
                cases[-1].events.append(event)
                cases[-1].grids.extend(event.get("grids", []))
        return [case for case in cases if case.size]

    def split_output(self):
        output, text, owners = [], "", []
        prints = [event for event in self.events if event["kind"] == "print"]
        for event in prints + [{"text": "\n", "line": None}]:
            for character in event["text"]:
                owners.append(event["line"])
                if character != "\n":
                    text += character
                    continue
                text = text.rstrip(" \t\r")
                if text:
                    output.append(OutputLine(text, owners[:len(text)] + owners[-1:]))
                text, owners = "", []
        return output

    def holds_spiral(self, case):
        return any(window(grid, self.origin, case.size) == answer_rows(case.size)
                   for grid in case.grids)

    def fair_rows(self, case):
        """Each way to print the case that is no fault of the printing."""
        ways = [answer_rows(case.size)]
        if not self.holds_spiral(case):
            ways += [window(grid, self.origin, case.size) for grid in case.grids]
            if not self.origin:
                ways += [[" ".join(row) for row in grid] for grid in case.grids]
        return [[row for row in rows if row] for rows in ways]

    def find_mismatch(self):
        texts, at = [line.text for line in self.output], 0
        for case in self.cases:
            ways = [[f"#{case.number}"] + rows for rows in self.fair_rows(case)]
            fitting = [way for way in ways if texts[at:at + len(way)] == way]
            if not fitting:
                same = [len(os.path.commonprefix([texts[at:], way])) for way in ways]
                return Mismatch(case.number, at + max(same),
                                {way[n] for way, n in zip(ways, same) if n == max(same)})
            at += max(map(len, fitting))
        return Mismatch(len(self.cases), at, set()) if texts[at:] else None

    def first_wrong_owner(self):
        """The line that printed the first wrong character, or None if output is only missing."""
        if not self.mismatch or self.mismatch.index == len(self.output):
            return None
        text, owners = self.output[self.mismatch.index]
        return owners[max([len(os.path.commonprefix([text, wanted]))
                           for wanted in self.mismatch.wanted], default=0)]

    def crashed_reading(self):
        return self.ending == "crash" and bool(READ.search(self.lines[self.stack[0] - 1]))

    def misplaced(self, case):
        """Whether a number went to a wrong cell, if only for a while."""
        right = {(r + self.origin, c + self.origin): number
                 for r, row in enumerate(spiral(case.size, case.size))
                 for c, number in enumerate(row)}
        return any(event["number"] > 0 and right.get(tuple(event["cells"][-1])) != event["number"]
                   for event in case.events if event["kind"] == "write")

    def case_filling(self, case):
        answer, texts = answer_rows(case.size), [line.text for line in self.output]
        if not self.holds_spiral(case):
            # An array that is kept between cases may be right with no write.
            was_printed = [f"#{case.number}"] + answer in (
                texts[i:i + case.size + 1] for i in range(len(texts)))
            return EITHER if was_printed else WRONG
        # In an array that is too large, whether cells stayed empty is a matter of view.
        side = case.size + 2 * self.origin
        is_snug = any(len(grid) == len(grid[0]) == side for grid in case.grids)
        return EITHER if self.misplaced(case) or not is_snug and self.mismatch else RIGHT

    def broke_off_in(self):
        """The stages that a crash or a hang may fairly be laid to."""
        if self.ending == "normal" or self.crashed_reading():
            return set()
        if not self.cases or not self.holds_spiral(self.cases[-1]):
            return {"filling"}
        loops, functions = filling_code(self.lines, (self.version.case_loop or 0) - 1)
        if any(line - 1 in loops for line in self.stack):
            return {"filling"}
        # In a function that fills, recursion may be the loop.
        if any(line - 1 in functions for line in self.stack):
            return {"filling", "printing"}
        return {"printing"}

    def filling(self):
        broken = self.broke_off_in()
        states = [self.case_filling(case) for case in self.cases]
        if self.crashed_reading() and states and states[-1] == WRONG:
            states[-1] = EITHER
        if broken == {"filling"} or WRONG in states:
            return WRONG
        return EITHER if "filling" in broken or EITHER in states or not states else RIGHT

    def printing(self):
        broken, mismatch = self.broke_off_in(), self.mismatch
        if broken == {"printing"}:
            return WRONG
        if self.ending != "normal":
            # Output that is missing may have been waiting in a buffer.
            if not mismatch or mismatch.index == len(self.output):
                return EITHER if "printing" in broken else RIGHT
            if mismatch.case >= len(self.cases):
                return EITHER
        if not mismatch:
            return RIGHT
        # The spy sees only arrays that are written to, and an untouched one may be printed well.
        is_untouched = mismatch.case and not self.cases[mismatch.case - 1].grids
        is_a_row = mismatch.wanted and not any(text[0] == "#" for text in mismatch.wanted)
        return EITHER if is_untouched and is_a_row else WRONG
