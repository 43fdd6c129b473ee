"""What Snail ought to say of a program, found by really running it."""

import re
from collections import namedtuple

from launch import run
from spy import logged_writes

SIZES = list(range(1, 11))

# `verdicts` has all that are fair, the best first. `failed_sizes` is None if it cannot be told.
Truth = namedtuple("Truth", "verdicts failed_sizes")


def spiral(rows, columns, first=1):
    """A first row, and under it a smaller spiral turned a quarter."""
    if rows == 0 or columns == 0:
        return []
    rest = spiral(columns, rows - 1, first + columns)
    return [list(range(first, first + columns))] + [list(row) for row in zip(*rest[::-1])]


def answer(case, size):
    return [[f"#{case}"]] + [[str(number) for number in row] for row in spiral(size, size)]


def numbers(text):
    return re.findall(r"-?\d+", re.sub(r"#-?\d+", "", text))


def split_cases(output):
    cases = []
    for words in filter(None, map(str.split, output.splitlines())):
        if words[0].startswith("#") or not cases:
            cases.append([])
        cases[-1].append(words)
    return cases


def judge_output(output):
    wanted = [answer(case, size) for case, size in enumerate(SIZES, 1)]
    cases = split_cases(output)
    if cases == wanted:
        return Truth(["correct"], [])

    # Without the right headers, which lines answer which size is anyone's guess.
    failed = None
    if [case[0] for case in cases] == [case[0] for case in wanted[:len(cases)]]:
        failed = [size for i, size in enumerate(SIZES) if cases[i:i + 1] != [wanted[i]]]

    right = [word for case in wanted for row in case[1:] for word in row]
    printed = numbers(output)
    if printed == right:
        return Truth(["wrong-format"], failed)
    # A matter of taste: no number is out of order, but some are left out or others are added.
    shorter, longer = sorted((printed, right), key=len)
    rest = iter(longer)
    if all(number in rest for number in shorter):
        return Truth(["wrong-numbers", "wrong-format"], failed)
    return Truth(["wrong-numbers"], failed)


def judge(command, limit):
    if command is None:
        return Truth(["not-compiled"], None)
    result = run(command, SIZES, limit)
    if result.status is None:
        return Truth(["timed-out"], None)
    truth = Truth(["crashed"], None) if result.status else judge_output(result.output)
    # A loop that ends only when an int wraps or memory runs out is in a race with the clock.
    if result.seconds > limit / 2:
        truth.verdicts.append("timed-out")
    return truth


def is_true_write(spied_command, fault, limit):
    """Whether the write happened, and was of a number that does not belong there."""
    size, (row, column), origin = fault["size"], fault["cell"], fault["origin"]
    if 0 <= row < size and 0 <= column < size:
        if spiral(size, size)[row][column] == fault["number"]:
            return False

    def writes(sizes):
        return logged_writes(run(spied_command, sizes, limit).errors)

    stated = (fault["line"], row + origin, column + origin, fault["number"])
    if stated in writes([size]):
        return True
    # Some programs go wrong only with what an earlier case left behind.
    return stated in writes(SIZES[:size])[len(writes(SIZES[:size - 1])):]
