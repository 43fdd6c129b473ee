"""A quick sample of what proof.py measures. Name Python or Java to test only that language."""

import tempfile
import unittest
from pathlib import Path

import oracle
from launch import build
from slips import solutions
from trial import ask_snail, disagreement, finds_slip, is_faulty, trials

SEED = 1
PATIENCE = 20


class Language:
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_solutions_are_correct(self):
        paths = solutions(self.suffix)
        self.assertGreaterEqual(len(paths), 6)
        commands = build({path.name: path.read_text(encoding="utf-8") for path in paths},
                         self.folder)
        for path in paths:
            with self.subTest(path.name):
                self.assertEqual(oracle.judge(commands[path.name], PATIENCE).verdicts[0], "correct")
                report = ask_snail(path, PATIENCE)
                self.assertEqual((report["verdict"], report["failed_sizes"], report["fault"]),
                                 ("correct", [], None))

    def test_slips_agree_with_the_oracle(self):
        results = trials(self.suffix, self.count, SEED, self.folder)
        self.assertEqual(list(filter(None, map(disagreement, results))), [])
        self.assertEqual([trial.slip.name for trial in results if trial.true_write is False], [])
        # Saying nothing must not pass. The bar is lower than the proof's, as the sample is small.
        self.assertTrue(any(trial.true_write for trial in results))
        faulty = [trial for trial in results if is_faulty(trial.truth)]
        self.assertGreaterEqual(sum(map(finds_slip, faulty)), self.count / 2)


class Python(Language, unittest.TestCase):
    suffix = ".py"
    count = 28


class Java(Language, unittest.TestCase):
    suffix = ".java"
    count = 4


if __name__ == "__main__":
    unittest.main()
