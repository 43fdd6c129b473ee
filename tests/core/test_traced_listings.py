"""Hold each line's state and value, the array and the boundaries against a traced run of Python.

The tracer knows nothing of Snail's roles. It reads each line's text, and the variables around it.
"""

import copy
import io
import itertools
import re
import sys
import unittest
from typing import NamedTuple

from programs import METHODS, MISTAKES, Recipe, at_sizes, crop, describe, list_variants

SIZES = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (1, 3), (3, 1), (2, 4), (5, 3)]
SIDES = ["top", "right", "bottom", "left"]
WRITE = re.compile(r"a\[\w+\]\[\w+\] = ")


class Event(NamedTuple):
    """One run of one line. The variables are those before and after it."""

    number: int
    before: dict
    after: dict
    next_number: int
    raised: bool


def trace(source, recipe):
    stops = []

    def follow(frame, kind, _):
        if frame.f_code.co_name != "snail":
            return None
        if kind != "call":
            variables = dict(frame.f_locals)
            variables["a"] = copy.deepcopy(variables.get("a"))
            stops.append((kind, frame.f_lineno - 1, variables))
        return follow

    lines = io.StringIO(f"1\n{recipe.get_input()}\n")
    sys.settrace(follow)
    try:
        exec(source, {"input": lines.readline, "print": lambda *_: None})
    except IndexError:
        pass
    finally:
        sys.settrace(None)

    return [Event(number, before, after, next_number, next_kind == "exception")
            for (kind, number, before), (next_kind, next_number, after) in itertools.pairwise(stops)
            if kind == "line"]


def split_into_steps(events, lines):
    steps = [[]]
    for event in events:
        if WRITE.match(lines[event.number]) and not event.raised:
            steps.append([])
        steps[-1].append(event)
    return steps


def read_value(text, runs):
    """What a teacher would write beside a line, given its runs in this step."""
    before, last = runs[0].before, runs[-1]
    after = last.after
    goes_on = last.next_number == last.number + 1

    if WRITE.match(text):
        return str(eval(text.split(" = ")[0], dict(after)))
    if loop := re.match(r"for (\w+) in", text):
        if not (goes_on or loop[1] == "run" and last.next_number == last.number + 2):
            return "ends"
        if loop[1] == "_":
            return f"{after['moves'] - after['_']} left"
        return "" if loop[1] == "num" else f"{loop[1]} = {after[loop[1]]}"
    if test := re.match(r"(?:if \((.*)|if (.*):|while (.*):|or (.*)\):)$", text):
        return str(eval(test[test.lastindex], dict(last.before)))
    if pair := re.match(r"(\w+), (\w+) = \w \+ d", text):
        return f"({after[pair[1]]}, {after[pair[2]]})"
    if change := re.match(r"(d) = \(?d|(top|right|bottom|left) [-+]=", text):
        name = change[change.lastindex]
        return f"{before[name]} → {after[name]}"
    return str(after["moves"]) if text.startswith("moves =") else ""


def find_lit(values, is_last):
    """The lines that settle where the next number goes, among those that ran."""
    def match(pattern):
        return {text for text in values if re.match(pattern, text)}

    if is_last:
        return match("if top") if "break" in values else match("while|for num|for run")

    tests = match(r"if \(|if not|or ")
    if turn := match(r"d = "):
        return turn | match("moves =") | {text for text in tests if values[text] == "True"}

    loops = {text for text in match("for [_rcxy] ") if values[text] != "ends"}
    return tests | loops | match(r"(top|right|bottom|left) [-+]=")


class TracedListings(unittest.TestCase):
    def check_step(self, shown, events, lines, step, is_last):
        runs = {}
        for event in events:
            runs.setdefault(lines[event.number], []).append(event)

        crashed = lines[events[-1].number] if events[-1].raised else None
        values = {text: "IndexError" if text == crashed else read_value(text, its_runs)
                  for text, its_runs in runs.items()}
        lit = find_lit(values, is_last) if step > 0 and not crashed else set()

        for index, (indented, state, value) in enumerate(shown):
            text = indented.strip()
            if text in values:
                expected = "crashed" if text == crashed else "lit" if text in lit else "ran"
                self.assertEqual((text, state, value), (text, expected, values[text]))
            elif text.startswith("or ") and values.get(shown[index - 1][0].strip()) == "True":
                self.assertEqual((text, state, value), (text, "never read", "never read"))
            else:
                self.assertIn((state, value), [("idle", ""), ("not reached", "")], text)

    def check(self, recipes):
        described = [pair for pair in describe(at_sizes(recipes, SIZES), True) if pair[1]]
        self.assertGreater(len(described), len(recipes) * len(SIZES) / 2)

        for recipe, account in described:
            lines = [line.strip() for line in account["source"].splitlines()]
            steps = split_into_steps(trace(account["source"], recipe), lines)
            self.assertEqual(len(account["steps"]), len(steps), recipe)

            for step, (shown, events) in enumerate(zip(account["steps"], steps)):
                try:
                    self.check_step(shown["lines"], events, lines, step, step == len(steps) - 1)
                    self.check_variables(shown, events)
                except AssertionError as error:
                    raise AssertionError(f"At step {step} of {recipe}") from error

    def check_variables(self, shown, events):
        array = shown["array"]
        self.assertEqual(array, crop(events[-1].after["a"], len(array), len(array[0])))
        if "top" in events[0].before:
            self.assertEqual(shown["bounds"], {side: events[0].before[side] for side in SIDES})

    def test_right(self):
        recipes = [Recipe("python", method) for method in METHODS]
        recipes.append(Recipe("python", "run-lengths", outward=1))
        self.check([variant for recipe in recipes for variant in list_variants(recipe)])

    def test_mistakes(self):
        self.check([variant for mistake in MISTAKES
                    for variant in list_variants(Recipe("python", mistake=mistake))[::3]])


if __name__ == "__main__":
    unittest.main(verbosity=2)
