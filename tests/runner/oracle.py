"""What Snail ought to say of a program, found by really running it."""

import re

from execution import EITHER, RIGHT, WRONG, Execution, answer_rows
from layout import READ
from mutants import ALONE

SIZES = [3, 4, 5, 2, 1, 10, 6, 9, 7, 8, 3]


def judge_input(sizes):
    return "".join(f"{n}\n" for n in [len(sizes), *sizes])


def answer(sizes, first=1):
    return [line for case, size in enumerate(sizes, first)
            for line in [f"#{case}"] + answer_rows(size)]


def lines_of(run):
    return list(filter(None, (line.rstrip(" \t\r") for line in run.output.split("\n"))))


def numbers(lines):
    return re.findall(r"-?\d+", re.sub(r"# ?-?\d+", "", "\n".join(lines)))


def fair_verdicts(run):
    if run.ending != "normal":
        return {"crashed" if run.ending == "crash" else "timed-out"}
    if lines_of(run) == answer(SIZES):
        return {"correct"}
    printed, right = numbers(lines_of(run)), numbers(answer(SIZES))
    if printed == right:
        return {"wrong-format"}
    # A matter of taste: no number is out of order, but some are left out, added or run together.
    shorter, longer = sorted((printed, right), key=len)
    rest = iter(longer)
    if all(number in rest for number in shorter) or any("".join(row.split()) in printed
                                                        for row in answer_rows(10)):
        return {"wrong-numbers", "wrong-format"}
    return {"wrong-numbers"}


def adds(before, after, lines):
    return any(after == before[:i] + lines + before[i:] for i in range(len(before), -1, -1))


class Oracle:
    def __init__(self, program, seconds):
        self.program, self.version, self.seconds = program, program.version, seconds
        self.executions = {}
        self.whole = self.run(SIZES)
        self.verdicts = fair_verdicts(self.whole)
        # The numbers of the cases that fail, and that of the first to crash or hang, if any.
        self.failed, self.broken = [], None
        if self.verdicts != {"correct"}:
            self.try_cases()

    def run(self, sizes):
        return self.program.plain(judge_input(sizes), self.seconds)

    def execution(self, given):
        if given not in self.executions:
            run = self.executions[given] = Execution(self.program, given)
            # The spy gives up on a run that is merely long.
            if run.ending == "hang" and self.program.plain(given, self.seconds).ending == "normal":
                run.ending = None
        return self.executions[given]

    def first_cases(self, count):
        return self.execution(judge_input(SIZES[:count]))

    def try_cases(self):
        before = []
        for case, size in enumerate(SIZES, 1):
            run = self.run(SIZES[:case])
            if run.ending != "normal":
                self.broken = case
                self.failed.append(case)
                break
            if not adds(before, lines_of(run), answer([size], case)):
                self.failed.append(case)
            before = lines_of(run)
        if self.broken and self.whole.ending == "normal":
            whole = "\n".join(["", *lines_of(self.whole), ""])
            self.failed = [case for case, size in enumerate(SIZES, 1)
                           if "\n".join(["", *answer([size], case), ""]) not in whole]

    def hangs(self, sizes, seconds):
        return self.program.plain(judge_input(sizes), seconds).ending == "hang"

    def sizes(self, stated_untried, least_seconds, most_seconds):
        """The failed sizes, and those that are untried after a time-out. A run that takes between
        `least_seconds` and `most_seconds` may have timed out or not."""
        failed, untried = {SIZES[case - 1] for case in self.failed}, set()
        if self.broken and self.whole.ending != "normal":
            reached = SIZES[:self.broken]
            may_stop = self.hangs(reached, least_seconds)
            for size in SIZES[self.broken:]:
                if size in reached:
                    continue
                if may_stop and (size in stated_untried or self.hangs(reached, most_seconds)):
                    untried.add(size)
                    continue
                run = self.run([size])
                may_stop |= self.hangs([size], least_seconds)
                if run.ending != "normal" or lines_of(run) != answer([size]):
                    failed.add(size)
        return sorted(failed), sorted(untried)

    def ignores_size(self):
        """Whether the first failing case runs the same with another N."""
        if not self.failed:
            return False
        *before, size = SIZES[:self.failed[0]]
        same, other = before + [size], before + [size % 10 + 1]
        return self.run(same) == self.run(other) and (
            self.program.log(judge_input(same)) == self.program.log(judge_input(other)))

    def reading(self):
        if self.version.size:
            return WRONG
        if self.broken:
            broken = self.first_cases(self.broken)
            if broken.crashed_reading():
                # A line that reads may crash in something else that it does.
                line = READ.sub("", broken.lines[broken.stack[0] - 1])
                return EITHER if "(" in line else WRONG
        if not self.ignores_size():
            return RIGHT
        failing = self.first_cases(self.failed[0])
        if failing.ending == "normal":
            return WRONG
        # A program that breaks off before it has any use for N is not thereby misreading.
        has_written = any(event["kind"] == "write" for event in failing.events)
        return EITHER if has_written or len(READ.findall(self.version.source)) < 2 else RIGHT

    def knows_sizes(self):
        """A bug may make a program use any number for N. Only a draft's own is known."""
        return bool(self.version.size) or not (
            self.ignores_size() and self.first_cases(self.failed[0]).ending == "normal")

    def reached(self):
        """The runs that a stage must be right in, to be called right."""
        if self.version.size == ALONE:
            return [self.execution("3\n")]
        if not self.broken or self.whole.ending == "normal":
            return [self.first_cases(len(SIZES))]
        return [self.first_cases(count) for count in (self.broken - 1, self.broken) if count]
