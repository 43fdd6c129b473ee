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

from programs import METHODS, MISTAKES, Spec, at_sizes, crop, describe, list_variants, read_lines

SIZES = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (1, 3), (3, 1), (2, 4), (5, 3)]
SIDES = ["top", "right", "bottom", "left"]
WRITE = re.compile(r"a\[(\w+)\]\[(\w+)\] = (\w+)")
TURN = re.compile(r"(d) = \(?d|(top|right|bottom|left) [-+]=")
MAIN_LOOP = re.compile("for num |for run |while ")


class Event(NamedTuple):
    """One run of one line. The variables are those before and after it."""

    number: int
    before: dict
    after: dict
    next_number: int
    raised: bool


def trace(source, spec):
    stops = []

    def follow(frame, kind, _):
        if frame.f_code.co_name != "snail":
            return None
        if kind != "call":
            variables = dict(frame.f_locals)
            variables["a"] = copy.deepcopy(variables.get("a"))
            stops.append((kind, frame.f_lineno - 1, variables))
        return follow

    lines = io.StringIO(f"1\n{spec.get_input()}\n")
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
    """A step runs from one write up to the next."""
    steps = [[]]
    for event in events:
        if WRITE.match(lines[event.number].strip()) and not event.raised:
            steps.append([])
        steps[-1].append(event)
    return steps


def list_loops_round(lines, number):
    """The heads of the loops that hold a line, from the outermost."""
    heads = []
    for head in range(number - 1, 0, -1):
        if len(lines[head]) - len(lines[head].lstrip()) < \
                len(lines[number]) - len(lines[number].lstrip()):
            heads.insert(0, number := head)
    return heads


def find_pass(lines, latest, events, step):
    """The one run of each line that is read from the top: what led to the write, and what follows.

    @latest has each line's last run before this step.
    """
    write = events[0].number if step > 0 else -1
    runs = {event.number: event for event in reversed(events) if event.number >= write}
    if heads := list_loops_round(lines, write) if step > 0 else []:
        # The other sides of a ring have had their turn, and have no part in this write.
        is_ring = lines[heads[0]].strip().startswith("while")
        above = heads if is_ring else range(heads[0], write)
        runs |= {number: latest[number] for number in above}
    return runs


def read_value(text, event):
    """What a teacher would write beside one run of a line."""
    before, after = event.before, event.after

    def get(expression, variables=before):
        return eval(expression, dict(variables))

    if write := WRITE.match(text):
        return f"a[{get(write[1])}][{get(write[2])}] = {get(write[3])}"
    if loop := re.match(r"for (\w+) in", text):
        if event.next_number != event.number + 1:
            return "skipped"
        return "" if loop[1] == "num" else f"{loop[1]} = {after[loop[1]]}"
    if test := re.match(r"(?:if \((.*)|if (.*):|while (.*):|or (.*)\):|or (.*))$", text):
        return str(get(test[test.lastindex]))
    if move := re.match(r"(\w+) (?:= (\w) \+|\+=) (d\w\[d\])$", text):
        change = get(move[3])
        return (f"{before[move[2] or move[1]]} {'−' if change < 0 else '+'} {abs(change)}"
                f" = {after[move[1]]}")
    if change := TURN.match(text):
        name = change[change.lastindex]
        return f"{before[name]} → {after[name]}"
    return str(after["moves"]) if text.startswith("moves =") else ""


def find_lit(texts, values, events, is_last):
    """The lines that settle where the next number goes. After the last, only its write is left."""
    def match(pattern):
        return {number for number in values if re.match(pattern, texts[number])}

    if is_last:
        return {events[0].number}

    tests = match(r"if \(|or ")
    turns = match(TURN)
    if turns:
        tests = {number for number in tests if values[number] == "True"}

    # A loop above the write has a say only if it goes round again.
    goes_on = {event.number: event.next_number == event.number + 1 for event in reversed(events)}
    return turns | tests | {number for number in match("for [krcxyij] ") if goes_on[number]}


class TracedListings(unittest.TestCase):
    def check_lines(self, shown, lines, runs, events, step, is_last):
        texts = [line.strip() for line in lines]
        crashed = events[-1].number if events[-1].raised else None
        values = {number: read_value(texts[number], event) for number, event in runs.items()
                  if number != crashed and not event.raised}
        lit = (find_lit(texts, values, events, is_last)
               if step > 0 and crashed is None else set())
        loop = next(number for number, text in enumerate(texts) if MAIN_LOOP.match(text))

        settled = False
        for line in shown:
            number, found = line.number - 1, (line.state, line.value)
            if number == crashed:
                self.assertEqual(found, ("crashed", "IndexError"), line)
            elif (number < loop and not WRITE.match(texts[number])
                  or texts[number].startswith("return")):
                # The setup is drawn alike in both states.
                self.assertIn(found, [("idle", ""), ("ran", "")][:2 if step == 0 else 1], line)
            elif number in values:
                self.assertEqual(found, ("lit" if number in lit else "ran", values[number]), line)
            elif texts[number].startswith("or ") and settled:
                self.assertEqual(found, ("never read", "never read"), line)
            else:
                self.assertEqual(found, ("not reached", ""), line)
            settled = line.value in ("True", "never read")

    def check_reading_from_the_top(self, shown):
        """Needs no trace: no value on the slide may contradict one above it."""
        known = {}
        for line in shown:
            text = line.text.strip()
            if write := WRITE.match(text):
                if cell := re.fullmatch(r"a\[(.+)\]\[(.+)\] = .+", line.value):
                    self.assertEqual({above.value for above in shown if above.number < line.number}
                                     & {"skipped", "ends", "False"}, set(), line)
                    for name, index in zip(write.groups(), cell.groups()):
                        self.assertEqual(known.setdefault(name, index), index, line)
            elif count := re.fullmatch(r"(\w+) = (\S+)", line.value):
                known[count[1]] = count[2]
            elif change := re.fullmatch(r"(\S+) (?:[+−] \d =|→) (\S+)", line.value):
                target, source = re.match(r"(\w+)(?: = (\w) \+ d\w)?", text).groups()
                self.assertEqual(known.get(source or target, change[1]), change[1], line)
                known[target] = change[2]

    def check(self, specs):
        described = [pair for pair in describe(at_sizes(specs, SIZES), True) if pair[1]]
        self.assertGreater(len(described), len(specs) * len(SIZES) / 2)

        for spec, account in described:
            lines = account["source"].splitlines()
            steps = split_into_steps(trace(account["source"], spec), lines)
            self.assertEqual(len(account["steps"]), len(steps), spec)

            latest = {}
            for step, (shown, events) in enumerate(zip(account["steps"], steps)):
                try:
                    self.check_reading_from_the_top(read_lines(shown))
                    self.check_lines(read_lines(shown), lines,
                                     find_pass(lines, latest, events, step), events, step,
                                     step == len(steps) - 1)
                    self.check_variables(shown, events)
                except AssertionError as error:
                    raise AssertionError(f"At step {step} of {spec}") from error
                latest |= {event.number: event for event in events}

    def check_variables(self, shown, events):
        array = shown["array"]
        self.assertEqual(array, crop(events[-1].after["a"], len(array), len(array[0])))
        if "top" in events[0].before:
            self.assertEqual(shown["bounds"], {side: events[0].before[side] for side in SIDES})

    def test_right(self):
        specs = [Spec("python", method) for method in METHODS]
        specs.append(Spec("python", "run-lengths", outward=1))
        self.check([variant for spec in specs for variant in list_variants(spec)])

    def test_mistakes(self):
        self.check([variant for mistake in MISTAKES
                    for variant in list_variants(Spec("python", mistake=mistake))[::3]])


if __name__ == "__main__":
    unittest.main(verbosity=2)
