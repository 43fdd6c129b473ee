"""Run every listing for real: right ones against the textbook walk, faulty ones against Snail.

Name a class to try one language, as in `test_listings.py Java`.
"""

import collections
import unittest

from programs import (METHODS, MISTAKES, RECTANGLES, SQUARES, Recipe, at_sizes, crop, describe,
                      list_variants, walk)
from toolchains import RUN


def format_answer(grids):
    return "".join(f"#{case}\n" + "".join(" ".join(map(str, row)) + "\n" for row in grid)
                   for case, grid in enumerate(grids, 1))


def format_input(recipes):
    return f"{len(recipes)}\n" + "".join(recipe.get_input() + "\n" for recipe in recipes)


class Listings:
    language = None
    refused = {"shared-rows"}

    def choose(self, variants, index):
        return variants

    def vary(self, recipes, sizes):
        return at_sizes([variant for index, recipe in enumerate(recipes)
                         for variant in self.choose(list_variants(recipe), index)], sizes)

    def check(self, jobs):
        """A job is a source, the recipes of its cases, and what it must print."""
        outputs = RUN[self.language]([(source, format_input(cases)) for source, cases, _ in jobs])
        for (_, cases, expected), output in zip(jobs, outputs, strict=True):
            self.assertEqual(output, expected, cases[0])

    def check_grids(self, described, get_grid):
        """A program gets all its cases in one run, large ones first, so that stale cells show."""
        cases = collections.defaultdict(dict)
        for recipe, account in reversed(described):
            cases[account["source"]][recipe] = get_grid(recipe, account)

        self.check([(source, list(grids), format_answer(grids.values()))
                    for source, grids in cases.items()])

    def test_right(self):
        inward = [Recipe(self.language, method) for method in METHODS]
        outward = [Recipe(self.language, "run-lengths", outward=1)]
        described = describe(self.vary(inward + outward, SQUARES) + self.vary(inward, RECTANGLES))
        self.check_grids(described, lambda recipe, _: walk(recipe))

        for recipe, account in described:
            self.assertEqual(account["steps"][-1]["array"], walk(recipe), recipe)
            self.assertIn(" ".join(text.strip() for text, _, _ in account["steps"][-1]["lines"]),
                          " ".join(line.strip() for line in account["source"].splitlines()))

    def test_mistakes(self):
        faulty = [Recipe(self.language, mistake=mistake) for mistake in MISTAKES]
        shared = [Recipe(self.language, method, mistake="shared-rows", outward=outward)
                  for method, outward in [("run-lengths", 0), ("run-lengths", 1),
                                          ("boundaries", 0)]]
        described = describe(at_sizes(faulty, SQUARES) + self.vary(faulty + shared, self.sizes))
        described = [(recipe, account) for recipe, account in described if account]
        self.assertEqual({recipe.mistake for recipe, _ in described}, set(MISTAKES) - self.refused)

        def get_grid(recipe, account):
            grid = crop(account["steps"][-1]["array"], recipe.rows, recipe.cols)
            self.assertEqual(account["harmless"], grid == walk(recipe), recipe)
            return grid

        def name_crash(account):
            lines = account["steps"][-1]["lines"]
            [text] = [text for text, state, _ in lines if state == "crashed"]
            return f"{account['crash']} at {text.strip()}"

        self.check_grids([pair for pair in described if not pair[1]["crash"]], get_grid)
        self.check([(account["source"], [recipe], name_crash(account))
                    for recipe, account in described if account["crash"]])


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


if __name__ == "__main__":
    unittest.main(verbosity=2)
