"""A quick sample of what proof.py measures, and that the oracle refuses what is false.

Name Python or Java to test only that language.
"""

import json
import tempfile
import unittest
from pathlib import Path

from drafts import KINDS
from launch import Program, build
from layout import SOLUTIONS, case_loop
from mutants import Version
from oracle import judge_input
from audit import STAGES, claims, disagreements, draw, is_faulty, marks_bug, audit_all

SEED = 1
FIRST_CASE = judge_input([3])
EVERY_SIZE = list(range(1, 11))


class Language:
    """`lines` has the solution's lines that write, test, and print the header and the rows."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_sample_agrees_with_the_oracle(self):
        results = list(audit_all(draw(self.suffix, self.counts, SEED), self.folder))
        self.assertEqual([words for audit in results for words in disagreements(audit)], [])
        for audit in results:
            if audit.version.kind == "solution":
                self.assertEqual(audit.report["verdict"], "correct", audit.version.name)
        # Saying nothing must not pass. The bar is lower than the proof's, as the sample is small.
        self.assertLessEqual({"stage", "write", "quote", "stray"},
                             {claim.topic for audit in results for claim in audit.claims})
        mutants = [audit for audit in results
                   if audit.version.kind == "mutant" and is_faulty(audit.report)]
        self.assertGreaterEqual(sum(map(marks_bug, mutants)), len(mutants) / 2)

    def edit(self, *edits, solution=None, strays=(), size=None):
        solution = solution or self.solution
        source = (SOLUTIONS / solution).read_text(encoding="utf-8")
        for old, new in edits:
            self.assertIn(old, source)
            source = source.replace(old, new)
        version = Version(solution, "test", source, "", [], strays,
                          case_loop(source.splitlines()).start + 1, size)
        self.program = Program(version, build([version], self.folder)[solution], self.folder)

    def believe(self, verdict, failed_sizes, *states, line=None, untried=()):
        """Sets the report that is true of the program."""
        self.report = dict(
            verdict=verdict, failed_sizes=failed_sizes, untried_sizes=list(untried), fault=None,
            stages={stage: dict(state=state, line=line, input=FIRST_CASE)
                    for stage, state in zip(STAGES, states)})
        self.assertEqual(self.refused(), set())

    def refused(self, stage=None, sentence="", **changes):
        """The topics of what is false, once the report is changed."""
        report = json.loads(json.dumps(self.report))
        (report["stages"][stage] if stage else report).update(changes)
        sentence = sentence.format(**self.lines)
        text = "".join(f"✗ {name.capitalize()}\n  {sentence * (name == stage)}\n"
                       for name in STAGES)
        return {claim.topic for claim in claims(self.program, report, text) if not claim.is_true}

    def assert_only_first_is_true(self, stage, topic, sentence, *falsifications):
        self.assertEqual(self.refused(stage, sentence), set(), sentence)
        for old, new in falsifications:
            self.assertEqual(self.refused(stage, sentence.replace(old, new)), {topic}, new)

    def assert_other_states_are_refused(self):
        for stage, said in self.report["stages"].items():
            other = "right" if said["state"] == "wrong" else "wrong"
            self.assertIn("stage", self.refused(stage, state=other), stage)
            self.assertNotIn("stage", self.refused(stage, state="unknown"), stage)

    def test_oracle_on_a_wrong_turn_and_header(self):
        self.edit(("nc < 0", "nc <= 0"), self.header_is_size)
        self.believe("wrong-numbers", EVERY_SIZE, "right", "wrong", "wrong")
        self.assertEqual(self.refused(verdict="wrong-format"), {"verdict"})
        self.assertEqual(self.refused(failed_sizes=EVERY_SIZE[1:]), {"sizes"})
        self.assert_other_states_are_refused()
        self.assert_only_first_is_true(
            "filling", "write",
            "At N = 3, line {write} put 7 in a[1][1], but it belongs in a[2][0].",
            ("{write}", "{test}"), ("put 7", "put 8"), ("[1][1]", "[1][0]"), ("[2][0]", "[2][1]"),
            ("N = 3", "N = 4"), ("At N = 3", "In case 2 (N = 3)"),
            ("but it belongs in a[2][0]", "which is outside the grid"),
            ("a[1][1], but it belongs in a[2][0]", "every row at once, so also in a[1][1]"))
        self.assert_only_first_is_true(
            "filling", "write", "Line {write} put 7 in a[1][1], where 9 belongs.", ("9", "8"))
        self.assert_only_first_is_true(
            "filling", "test", "Line {write} put 7 in a[1][1], where 9 belongs. "
            "On line {test}, `nc <= 0` was true, with nc = 0, nr = 2.",
            ("true", "false"), ("nc = 0", "nc = -1"), ("nr = 2", "nr = 1"), ("{test}", "{write}"),
            ("<=", "<"), ("true, with nc = 0, nr = 2", "false, with nc = 1, nr = 0"))
        self.assert_only_first_is_true(
            "printing", "quote", "Line {header} printed “#3” where “#1” belongs.",
            ("{header}", "{rows}"), ("#3", "#4"), ("#1", "#2"))
        self.assertEqual(self.refused("printing", "Line {rows} printed “1 2 3”, which is odd."),
                         {"wording"})

        fault = dict(kind="wrong-write", size=3, case=1, input=FIRST_CASE, origin=0, number=7,
                     cell=[1, 1], line=self.lines["write"])
        self.assertEqual(self.refused(fault=fault), set())
        self.assertEqual(self.refused(fault={**fault, "number": 1, "cell": [0, 0]}), {"write"})
        self.assertEqual(self.refused(fault={**fault, "size": 4}), {"fault"})
        self.assertEqual(self.refused(fault={**fault, "kind": "crash"}), {"fault"})
        self.assertEqual(self.refused(fault={**fault, "kind": "endless"}), {"fault"})

    def test_oracle_on_a_crash(self):
        self.edit(("% 4", "% 5"))
        self.believe("crashed", EVERY_SIZE[2:], "right", "wrong", "right")
        self.assertEqual(self.refused(failed_sizes=[3], untried_sizes=[4]), {"sizes"})
        self.assert_other_states_are_refused()
        self.assert_only_first_is_true(
            "filling", "index",
            "On line {step}, dr[d] is dr[4], but the indices of dr go from 0 to 3.",
            ("[4]", "[5]"), ("to 3", "to 2"), ("{step}", "{write}"), ("dr[d]", "dc[d]"))

    def test_oracle_on_a_stray_print(self):
        line = self.lines["write"]
        self.edit(self.debug_print, strays=[line])
        self.believe("wrong-format", EVERY_SIZE, "right", "right", "wrong", line=line)
        self.assert_other_states_are_refused()
        self.assertEqual(self.refused("printing", line=line + 1), {"stray"})
        self.assert_only_first_is_true(
            "printing", "quote", "Line {write} printed “0 0”, which is no part of the answer.",
            ("0 0", "3 3"), ("{write}", "{header}"))


class Python(Language, unittest.TestCase):
    suffix = ".py"
    counts = dict(solution=None, mutant=11, **dict.fromkeys(KINDS, 2))
    solution = "look_ahead.py"
    lines = dict(write=10, test=13, step=15, header=17, rows=19)
    header_is_size = "#{tc}", "#{N}"
    debug_print = "arr[r][c] = num", "print(r, c); arr[r][c] = num"

    def test_oracle_on_a_hang(self):
        self.edit(("dj, -di", "di, dj"), solution="walls.py")
        self.believe("timed-out", [3], "right", "wrong", "right",
                     untried=[1, 2, 4, 5, 6, 7, 8, 9, 10])
        self.assertEqual(self.refused(untried_sizes=[]), {"sizes"})
        self.assert_other_states_are_refused()

    def test_oracle_on_a_fixed_size(self):
        self.edit(("N = int(input())", "N = 4"), size=4)
        self.believe("wrong-numbers", [1, 2, 3, 5, 6, 7, 8, 9, 10], "wrong", "right", "right")
        self.assert_other_states_are_refused()

    def test_oracle_on_a_range(self):
        self.edit(("range(left, right + 1)", "range(left, right + 2)"), solution="boundaries.py")
        self.believe("crashed", EVERY_SIZE, "right", "wrong", "right")
        self.assert_only_first_is_true(
            "filling", "test", "Line 13 put 4 in a[0][3], which is outside the grid. "
            "On line 12, `range(left, right + 2)` was range(0, 4), and gave j = 3.",
            ("0, 4", "0, 3"), ("j = 3", "j = 4"), ("gave j = 3", "had no more numbers"))
        self.assert_only_first_is_true(
            "filling", "index", "On line 13, board[top][j] is board[0][3], but the array goes "
            "from board[0][0] to board[2][2].", ("[0][3]", "[3][0]"), ("[2][2]", "[2][3]"))

    def test_oracle_on_shared_rows(self):
        self.edit(("[[0] * N for _ in range(N)]", "[[0] * N] * N"))
        self.believe("wrong-numbers", EVERY_SIZE[1:], "right", "wrong", "right")
        self.assert_only_first_is_true(
            "filling", "write", "Line 10 put 1 in every row at once, so also in arr[1][0].",
            ("[1][0]", "[1][1]"), ("[1][0]", "[0][0]"))

    def test_oracle_on_separators(self):
        self.edit(("*row", "*row, sep='\\xa0'"))
        self.believe("wrong-format", EVERY_SIZE[1:], "right", "right", "wrong")
        self.assert_only_first_is_true(
            "printing", "quote",
            "Line 19 printed “⟨U+00A0⟩” in “1⟨U+00A0⟩2…”, where “1 2 3” belongs.",
            ("00A0", "200B"), ("2…", "2"), ("1 2 3", "8 9 4"))


class Java(Language, unittest.TestCase):
    suffix = ".java"
    counts = dict(solution=None, mutant=4, debug=1)
    solution = "LookAhead.java"
    lines = dict(write=15, test=18, step=21, header=24, rows=27)
    header_is_size = '"#" + test_case', '"#" + N'
    debug_print = "map[r][c] = num;", 'System.out.println(r + " " + c); map[r][c] = num;'


if __name__ == "__main__":
    unittest.main()
