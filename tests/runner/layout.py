"""The shape of a program, read from its indents. The solutions are laid out so that this works."""

import re
from pathlib import Path

SOLUTIONS = Path(__file__).parent / "solutions"

LOOP = re.compile(r"\s*(for|while)\b")
FUNCTION = re.compile(r"\s*(?:def|(?:\w[\w\[\]]* )+)\s*(\w+)\(.*(?::|\{)$")
READ = re.compile(r"int\((?:input\(\)|next\(\w+\))\)|\w+\.nextInt\(\)"
                  r"|Integer\.parseInt\(\w+\.readLine\(\)(?:\.trim\(\))?\)")
WRITE = re.compile(r"\]\[.*\] = ")


def solutions(suffix):
    return sorted(SOLUTIONS.glob("*" + suffix))


def indent(line):
    return len(line) - len(line.lstrip())


def statement_start(lines, index):
    """The index of the line on which the statement at `index` starts."""
    def is_open(text):
        return text.count("(") > text.count(")")

    while is_open("".join(lines[:index])):
        index -= 1
    return index


def block(lines, index):
    """The indices of a line and of those indented under it."""
    end = index + 1
    while end < len(lines) and (not lines[end].strip()
                                or indent(lines[end]) > indent(lines[index])):
        end += 1
    return range(index, end)


def loops(lines):
    return [block(lines, i) for i, line in enumerate(lines) if LOOP.match(line)]


def case_loop(lines):
    """In every solution, the loop over the cases is the last that is in no other."""
    every = loops(lines)
    return [loop for loop in every if sum(loop.start in other for other in every) == 1][-1]


def filling_code(lines, cases):
    """The indices in loops that write to a grid, and those in functions that do."""
    def writes(part):
        return any(WRITE.search(lines[i]) for i in part)

    functions = [block(lines, i) for i, line in enumerate(lines)
                 if FUNCTION.match(line) and not re.search(r"\b(main|if|for|while)\b", line)]
    return ({i for loop in loops(lines) if loop.start != cases and writes(loop) for i in loop},
            {i for function in functions if writes(function) for i in function})
