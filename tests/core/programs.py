"""Specs for programs, what Snail makes of them, and the textbook walk to hold them against."""

import itertools
import json
import os
import re
import subprocess
from typing import NamedTuple


def list_choices(option):
    """From Snail's own table, so that no new one escapes the tests."""
    names = subprocess.check_output([os.environ["SNAIL_CLI"], "code", "--help"], encoding="utf-8")
    return [name for name in re.search(f"--{option}.*: (.*)", names)[1].split(", ")
            if name != "none"]


METHODS = list_choices("explain")
NAMES = list_choices("names")
MISTAKES = list_choices("mistake")
CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"]

SQUARES = [(n, n) for n in range(1, 11)]
RECTANGLES = [(1, 2), (1, 5), (2, 1), (4, 1), (2, 3), (3, 2), (3, 4), (4, 3), (3, 7), (7, 3),
              (4, 6), (6, 4), (5, 6), (10, 9)]


class Spec(NamedTuple):
    language: str
    method: str = "look-ahead"
    names: str = "dr-dc"
    mistake: str = "none"
    rows: int = 1
    cols: int = 1
    corner: str = "top-left"
    counterclockwise: int = 0
    outward: int = 0
    first: int = 1
    problem: str = "swea-1954"

    def get_input(self):
        return f"{self.rows}" if self.rows == self.cols else f"{self.rows} {self.cols}"


class Line(NamedTuple):
    """A line of the excerpt, as a slide shows it at one step."""

    number: int
    text: str
    is_marked: bool
    state: str
    value: str


def read_lines(step):
    return [Line(*line) for line in step["lines"]]


def list_variants(spec):
    """Every corner and sense, with names and first numbers spread among them."""
    senses = itertools.product([0, 1], CORNERS)
    firsts = [1, 0, 1, -7, 1, 1000000000, 1, 5]
    return [spec._replace(counterclockwise=sense, corner=corner, names=names, first=first)
            for (sense, corner), names, first in zip(senses, itertools.cycle(NAMES), firsts)]


def at_sizes(specs, sizes):
    return [spec._replace(rows=rows, cols=cols) for spec in specs for rows, cols in sizes]


def describe(specs, every_step=False):
    """Pairs each spec with Snail's account of it, which is empty if Snail refuses it."""
    requests = "".join(" ".join(map(str, [*spec, int(every_step)])) + "\n" for spec in specs)
    answers = subprocess.run([os.environ["SNAIL_DESCRIBE_PROGRAM"]], input=requests, check=True,
                             stdout=subprocess.PIPE, encoding="utf-8").stdout.splitlines()
    return list(zip(specs, map(json.loads, answers), strict=True))


def walk(spec):
    """The right grid. An outward spiral is walked from its outer end, in the opposite sense."""
    clockwise = spec.counterclockwise == spec.outward
    corner = CORNERS.index(spec.corner)
    row = spec.rows - 1 if "bottom" in spec.corner else 0
    col = spec.cols - 1 if "right" in spec.corner else 0
    down, right = [(0, 1), (1, 0), (0, -1), (-1, 0)][(corner + (not clockwise)) % 4]

    free = set(itertools.product(range(spec.rows), range(spec.cols)))
    numbers = range(spec.first, spec.first + len(free))
    grid = [[None] * spec.cols for _ in range(spec.rows)]
    for number in reversed(numbers) if spec.outward else numbers:
        grid[row][col] = number
        free.remove((row, col))
        if (row + down, col + right) not in free:
            down, right = (right, -down) if clockwise else (-right, down)
        row, col = row + down, col + right
    return grid


def crop(array, rows, cols):
    return [row[:cols] for row in array[:rows]]
