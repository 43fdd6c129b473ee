"""Seeded drafts: the right solutions with what real unfinished programs have, several at once."""

import itertools
import random
import re

from layout import READ, case_loop, indent, solutions, statement_start
from mutants import ALONE, Version, mutations, parse, scope_at, take

CONSTANT = r"-?\d+|\"\w+\"|'\w'|\[\]|new StringBuilder\(\)"


class Unfit(Exception):
    """The solution has no place for the edit."""


class Draft:
    def __init__(self, path, rng):
        self.suffix, self.rng = path.suffix, rng
        self.lines = path.read_text(encoding="utf-8").splitlines()
        self.changes, self.strays = [], []
        self.size, self.has_cases = None, True
        self.count_line, self.size_line = self.find(READ)
        named = re.search(r"(\w+) = (?:%s);?$" % READ.pattern, self.lines[self.size_line])
        self.size_name = named and named.group(1)

    def find(self, pattern):
        return [i for i, line in enumerate(self.lines) if re.search(pattern, line)]

    def choose(self, choices):
        if not choices:
            raise Unfit
        return self.rng.choice(choices)

    def replace(self, pattern, new, index=None):
        index = self.choose(self.find(pattern)) if index is None else index
        self.lines[index] = re.sub(pattern, new, self.lines[index], count=1)
        self.changes.append(self.lines[index].strip())

    def add_bug(self):
        self.lines, _, change = take(mutations(self.suffix, self.lines), self.rng)
        self.changes.append(change)
        if self.suffix == ".py":
            try:
                parse("\n".join(self.lines))
            except SyntaxError:
                raise Unfit from None

    def add_bugs(self):
        for _ in range(self.rng.choice([2, 2, 3])):
            self.add_bug()

    def spoil_header(self):
        header, = self.find('"#')
        edits = [('"#', '"# '), ('"#', '"'), ('"#', '"Case #')]
        if self.size_name:
            case = re.search(r"for \(?(?:int )?(\w+)", self.lines[case_loop(self.lines).start])
            edits += 3 * [(r"\b%s\b" % case.group(1), self.size_name)]
        self.replace(*self.choose(edits), header)

    def spoil_rows(self):
        edits = [('" "', '","'), ('" "', '"\\\\t"'), ('" "', '"\\\\u00a0"'), ('" "', '""'),
                 (r"print\(\*", "print("), (r"(\[\[0\] \* (\w+)) for .*", r"\1] * \2")]
        self.replace(*self.choose([edit for edit in edits if self.find(edit[0])]))

    def keep_between_cases(self):
        """Moves the setting of one variable out of the loop over the cases."""
        loop = case_loop(self.lines)
        margin = " " * indent(self.lines[loop.start])
        settings = {i: self.settings(self.lines[i]) for i in loop
                    if indent(self.lines[i]) == len(margin) + 4}
        index = self.choose([i for i in settings if settings[i]])
        kept = self.choose(settings[index])
        self.lines[index:index + 1] = [margin + "    " + other for other in settings[index]
                                       if other != kept]
        self.lines.insert(loop.start, margin + kept)
        self.changes.append(f"kept: {kept}")

    def settings(self, line):
        """A line that only sets variables to constants, as a statement for each."""
        if self.suffix == ".java":
            match = re.fullmatch(r"\s*(\w+) ((?:\w+ = (?:%s)(?:, )?)+);" % CONSTANT, line)
            return match and [f"{match[1]} {part};" for part in match[2].split(", ")]
        match = re.fullmatch(r"\s*([\w, ]+) = ((?:(?:%s)(?:, )?)+)" % CONSTANT, line)
        return match and [f"{name} = {value}"
                          for name, value in zip(match[1].split(", "), match[2].split(", "))]

    def fix_size(self):
        self.size = self.rng.randint(3, 6)
        self.replace(READ, str(self.size), self.size_line)
        if self.rng.random() < 0.5:
            self.replace(READ, "1", self.count_line)

    def read_size_alone(self):
        self.size = ALONE
        loop = case_loop(self.lines)
        if self.size_line not in loop or self.rng.random() < 0.3:
            self.replace(READ, "1", self.count_line)
            return
        gone = {self.count_line, loop.start, *self.find('"#')}
        if self.suffix == ".java":
            gone.add(loop.stop)
        self.lines = [line[4:] if i in loop else line
                      for i, line in enumerate(self.lines) if i not in gone]
        self.has_cases = False
        self.changes.append("no loop over the cases")

    def can_precede(self, index):
        line = self.lines[index]
        if statement_start(self.lines, index) != index:
            return False
        if self.suffix == ".py":
            return re.match(r"\s*(?!else|elif|def|class|import)\w", line)
        return (indent(line) >= 8 and re.match(r"\s*(?!case|default)\w", line)
                and not self.lines[index - 1].endswith(")"))

    def add_debug_print(self):
        index = self.choose([i for i in range(len(self.lines)) if self.can_precede(i)])
        is_python = self.suffix == ".py"
        # In Java a line's own declarations count as in scope on it.
        names = sorted(scope_at(self.suffix, self.lines, index + 1 if is_python else index))
        texts = ['"here"', '"-----"']
        if names:
            a, b = self.rng.choice(names), self.rng.choice(names)
            texts += 2 * ([a, f"{a}, {b}", f'"{a} =", {a}'] if is_python else
                          [a, f'{a} + " " + {b}', f'"{a} = " + {a}'])
        statement = ("print(%s)" if is_python else "System.out.println(%s);") % self.choose(texts)
        if self.size_name in names and self.rng.random() < 0.25:
            test = f"{self.size_name} == {self.rng.randint(1, 10)}"
            statement = f"if {test}: {statement}" if is_python else f"if ({test}) {statement}"
        self.lines.insert(index, " " * indent(self.lines[index]) + statement)
        self.strays = [line + (line > index) for line in self.strays] + [index + 1]
        self.changes.append(statement)


# Each kind's own edit, and the chances of one more bug and of debug prints.
KINDS = {
    "bugs": (Draft.add_bugs, 0, 0.4),
    "debug": (None, 0, 1),
    "header": (Draft.spoil_header, 0.5, 0.2),
    "rows": (Draft.spoil_rows, 0.3, 0.2),
    "kept": (Draft.keep_between_cases, 0.2, 0.2),
    "fixed": (Draft.fix_size, 0.5, 0.3),
    "lone": (Draft.read_size_alone, 0.5, 0.3),
}


def drafts(suffix, kind, seed):
    rng = random.Random(f"{seed} {kind}")
    edit, bug_chance, debug_chance = KINDS[kind]
    paths = solutions(suffix)
    rng.shuffle(paths)
    for serial, path in enumerate(itertools.cycle(paths), 1):
        draft = Draft(path, rng)
        try:
            if edit:
                edit(draft)
            if rng.random() < bug_chance:
                draft.add_bug()
            # These come last, so that no bug lands in one or moves it.
            for _ in range(rng.choice([1, 1, 2]) if rng.random() < debug_chance else 0):
                draft.add_debug_print()
        except Unfit:
            continue
        yield Version(f"{path.stem}_{kind}_{serial:03}{suffix}", kind,
                      "\n".join(draft.lines) + "\n", " | ".join(draft.changes), [], draft.strays,
                      case_loop(draft.lines).start + 1 if draft.has_cases else None, draft.size)
