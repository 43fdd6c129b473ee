"""Run every listing for real: right ones against the textbook walk, faulty ones against Snail.

Name a class to try one language, as in `test_listings.py Java`. Wording runs nothing, and reads
the listings of all three.
"""

import ast
import collections
import functools
import os
import re
import subprocess
import unittest

from programs import (METHODS, MISTAKES, RECTANGLES, SQUARES, Spec, at_sizes, crop, describe,
                      list_variants, read_lines, walk)
from toolchains import RUN


def format_grid(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def format_answer(grids):
    return "".join(f"#{case}\n{format_grid(grid)}" for case, grid in enumerate(grids, 1))


def format_input(specs):
    return f"{len(specs)}\n" + "".join(spec.get_input() + "\n" for spec in specs)


@functools.cache
def walk_once(**spiral):
    return walk(Spec(None, **spiral))


def locate(grid, number):
    return next(((i, row.index(number)) for i, row in enumerate(grid) if number in row), None)


def pose_position(n, number, **variant):
    """The input and the output of Baekjoon 1913."""
    grid = walk_once(rows=n, cols=n, **{"outward": 1, **variant})
    row, col = locate(grid, number)
    return f"{n}\n{number}\n", f"{format_grid(grid)}{row + 1} {col + 1}\n"


def pose_seat(cols, rows, number, **variant):
    """The same for 10157. Seats go up first, so a seat's column is a row of the usual spiral."""
    cell = locate(walk_once(rows=cols, cols=rows, **variant), number)
    return f"{cols} {rows}\n{number}\n", f"{cell[0] + 1} {cell[1] + 1}\n" if cell else "0\n"


class Listings:
    language = None
    refused = {"shared-rows"}

    def choose(self, variants, index):
        return variants

    def vary(self, specs, sizes):
        return at_sizes([variant for index, spec in enumerate(specs)
                         for variant in self.choose(list_variants(spec), index)], sizes)

    def check(self, jobs):
        """A job is a source, the specs of its cases, and what it must print."""
        outputs = RUN[self.language]([(source, format_input(cases)) for source, cases, _ in jobs])
        for (_, cases, expected), output in zip(jobs, outputs, strict=True):
            self.assertEqual(output, expected, cases[0])

    def check_grids(self, described, get_grid):
        """A program gets all its cases in one run, large ones first, so that stale cells show."""
        cases = collections.defaultdict(dict)
        for spec, account in reversed(described):
            cases[account["source"]][spec] = get_grid(spec, account)

        self.check([(source, list(grids), format_answer(grids.values()))
                    for source, grids in cases.items()])

    def test_right(self):
        inward = [Spec(self.language, method) for method in METHODS]
        outward = [Spec(self.language, "run-lengths", outward=1)]
        described = describe(self.vary(inward + outward, SQUARES) + self.vary(inward, RECTANGLES))
        self.check_grids(described, lambda spec, _: walk(spec))

        for spec, account in described:
            self.assertEqual(account["steps"][-1]["array"], walk(spec), spec)

    def check_judge(self, problem, posed):
        """Each set of options of `code` has its inputs and outputs. A judge overlooks a space at
        the end of a line."""
        jobs = []
        for options, cases in posed.items():
            source = subprocess.check_output([os.environ["SNAIL_CLI"], "code", self.language,
                                              "--problem", problem, *options.split()], text=True)
            self.assertNotRegex(source, r"\b(import sys|package|Solution)\b")
            jobs += [(source, text, expected, options) for text, expected in cases]

        outputs = RUN[self.language]([job[:2] for job in jobs])
        for (_, text, expected, options), output in zip(jobs, outputs, strict=True):
            # A difference between two large grids would take minutes to show.
            self.assertTrue(output.replace(" \n", "\n") == expected,
                            f"{options}: {text!r} gave {output[-200:]!r}")

    def test_baekjoon_1913(self):
        small = [(n, number) for n in (3, 5, 7) for number in range(1, n * n + 1)]
        self.check_judge("baekjoon-1913", {
            "": [pose_position(*case) for case in [*small, (999, 500000)]],
            "--no-outward --explain boundaries --names di-dj":
                [pose_position(*case, outward=0) for case in small],
        })

    def test_baekjoon_10157(self):
        small = [(cols, rows, number) for cols, rows in [(5, 5), (6, 6), (7, 6), (5, 8), (9, 5)]
                 for number in range(1, cols * rows + 2)]
        large = [(1000, 1000, 999999), (1000, 5, 4321), (5, 1000, 4321), (7, 6, 100000000)]
        self.check_judge("baekjoon-10157", {
            **{f"--explain {method}": [pose_seat(*case) for case in small + large]
               for method in METHODS},
            "--first 0 --names di-dj":
                [pose_seat(cols, rows, number - 1, first=0) for cols, rows, number in small],
        })

    def test_mistakes(self):
        faulty = [Spec(self.language, mistake=mistake) for mistake in MISTAKES]
        shared = [Spec(self.language, method, mistake="shared-rows", outward=outward)
                  for method, outward in [("run-lengths", 0), ("run-lengths", 1),
                                          ("boundaries", 0)]]
        described = describe(at_sizes(faulty, SQUARES) + self.vary(faulty + shared, self.sizes))
        described = [(spec, account) for spec, account in described if account]
        self.assertEqual({spec.mistake for spec, _ in described}, set(MISTAKES) - self.refused)

        def get_grid(spec, account):
            grid = crop(account["steps"][-1]["array"], spec.rows, spec.cols)
            self.assertEqual(account["harmless"], grid == walk(spec), spec)
            return grid

        def name_crash(account):
            lines = read_lines(account["steps"][-1])
            [text] = [line.text for line in lines if line.state == "crashed"]
            return f"{account['crash']} at {text.strip()}"

        self.check_grids([pair for pair in described if not pair[1]["crash"]], get_grid)
        self.check([(account["source"], [spec], name_crash(account))
                    for spec, account in described if account["crash"]])


class Python(Listings, unittest.TestCase):
    language = "python"
    refused = set()
    sizes = SQUARES[:6] + RECTANGLES[:8]


class Java(Listings, unittest.TestCase):
    language = "java"
    sizes = SQUARES + RECTANGLES


class C(Listings, unittest.TestCase):
    """Every variant costs a run of the compiler. C shares its loops with Java, which tries all."""

    language = "c"
    refused = {"shared-rows", "filled-test-first", "no-wrap"}
    sizes = RECTANGLES[4:10]

    def choose(self, variants, index):
        other = variants[1 + 2 * index % 7]
        return [other] if other.mistake != "none" else [variants[0], other]


def find_method(source):
    """A mistake brings its own method."""
    if "top" in re.findall(r"\w+", source):
        return "boundaries"
    return "run-lengths" if "moves" in source else "look-ahead"


def read_code(account):
    """The lines of a program, without the comment that owns up to a mistake."""
    return re.sub(r"\n(#|//) This program has a mistake.*\n\Z", "", account["source"]).splitlines()


class Wording(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        kinds = [dict(method=method) for method in METHODS]
        kinds += [dict(method="run-lengths", outward=1, problem=problem)
                  for problem in ("swea-1954", "baekjoon-1913")]
        kinds += [dict(method=method, problem="baekjoon-10157") for method in METHODS]
        kinds += [dict(mistake=mistake) for mistake in MISTAKES]
        kinds += [dict(method=method, mistake="shared-rows") for method in METHODS]
        specs = [variant for language in RUN for kind in kinds
                 for variant in list_variants(Spec(language, **kind))]
        cls.described = [pair for pair in describe(at_sizes(specs, [(5, 5), (3, 4)])) if pair[1]]

    def test_a_beginner_can_read_it(self):
        for spec, account in self.described:
            code = "\n".join(read_code(account))
            self.assertNotRegex(code, r"itertools|\bnext\(|\?", spec)
            if spec.language == "python":
                self.assertNotIn(ast.IfExp, map(type, ast.walk(ast.parse(code))), spec)
            else:
                self.assertNotRegex(code, r"(?m)\b(for|while) \(.*[^{\n]$", spec)

    def test_names(self):
        usual = describe([spec._replace(names="dr-dc") for spec, _ in self.described])
        letters = {"dr-dc": "rc", "dx-dy": "xy", "dy-dx": "yx", "di-dj": "ij"}
        self.assertEqual({spec.names for spec, _ in self.described}, set(letters))

        for (spec, account), (_, other) in zip(self.described, usual):
            table = str.maketrans("rc", letters[spec.names])
            self.assertEqual(account["source"], re.sub(
                r"\b[dn]?[rc]\b", lambda name: name[0].translate(table), other["source"]), spec)

    def test_lines_have_their_numbers_in_the_whole_program(self):
        for spec, account in self.described:
            code, lines = read_code(account), read_lines(account["steps"][-1])
            numbers = [line.number for line in lines]
            self.assertEqual([line.text.strip() for line in lines],
                             [code[number - 1].strip() for number in numbers], spec)
            self.assertEqual(numbers, sorted(set(numbers)), spec)

            # Only the setup may be left out, and it stands above the loop.
            loop = next(line.number for line in lines
                        if re.match(r"for (\(int )?(num|run) |while ", line.text))
            self.assertLessEqual({number for number, text in enumerate(code, 1) if number >= loop
                                  and re.search(r"\] = num|d = |[-+]= |(--|\+\+);", text)
                                  and "for (" not in text and "= i + 1" not in text},
                                 set(numbers), spec)

    def test_every_changed_line_is_marked(self):
        faulty = [pair for pair in self.described if pair[0].mistake != "none"]
        for tests in Python, Java, C:
            self.assertEqual({spec.mistake for spec, _ in faulty
                              if spec.language == tests.language}, set(MISTAKES) - tests.refused)

        rights = describe([spec._replace(mistake="none", method=find_method(account["source"]))
                           for spec, account in faulty])
        for (spec, account), (_, right) in zip(faulty, rights):
            code, right_code = read_code(account), read_code(right)
            marked = [line.number for line in read_lines(account["steps"][-1]) if line.is_marked]
            self.assertTrue(marked, spec)

            # Taking from an iterator keeps the order, so a line that was moved is not found.
            rest = iter(right_code)
            self.assertEqual([text for number, text in enumerate(code, 1)
                              if number not in marked and text not in rest], [], spec)
            if sorted(code) != sorted(right_code):
                self.assertEqual([number for number in marked if code[number - 1] in right_code],
                                 [], spec)

    def test_a_right_program_has_no_mark(self):
        self.assertEqual([spec for spec, account in self.described if spec.mistake == "none"
                          and any(line.is_marked for line in read_lines(account["steps"][-1]))], [])


if __name__ == "__main__":
    unittest.main(verbosity=2)
