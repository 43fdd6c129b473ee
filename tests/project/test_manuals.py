"""Fail when the manuals or the completion fall behind snail-cli, or an example stops working."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
CLI = Path(os.environ["SNAIL_CLI"])


def get_help(*words):
    return subprocess.run([CLI, *words, "--help"], check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def complete(*words):
    script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _snail_cli; '
              'echo "${COMPREPLY[@]}"')
    return subprocess.run(["bash", "-c", script, TOP / "data" / "snail-cli.bash", CLI, *words],
                          check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.split()


class Manuals(unittest.TestCase):
    def test_options_are_documented(self):
        commands = re.findall(r"^  ([a-z]+)  ", get_help(), re.MULTILINE)
        options = {option for command in commands
                   for option in re.findall(r"--[a-z-]+", get_help(command))}
        self.assertGreater(len(options), 20)

        for path in ("docs/command-line.md", "data/snail-cli.1"):
            manual = (TOP / path).read_text().replace("\\-", "-")
            self.assertEqual([word for word in [*commands, *options] if word not in manual], [])

    def test_completion(self):
        self.assertEqual(complete("d"), ["draw"])
        self.assertEqual(complete("draw", "5", "--co"),
                         ["--corner", "--counterclockwise", "--code", "--color-by"])
        self.assertEqual(complete("steps", "5", "--per", "r"), ["run", "ring"])
        self.assertEqual(complete("steps", "5", "--format", "=", ""), ["png", "pdf", "gif", "pptx"])

    def test_examples(self):
        """Each console block of the docs must print what it shows."""
        pages = "".join(path.read_text() for path in [TOP / "README.md", *TOP.glob("docs/*.md")])
        blocks = re.findall(r"```console\n(.*?)```", pages, re.DOTALL)
        environment = dict(os.environ, PATH=f"{CLI.parent}:{os.environ['PATH']}")
        self.assertGreater(len(blocks), 3)

        for block in blocks:
            with tempfile.TemporaryDirectory() as folder:
                for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                    command, _, expected = example.partition("\n")
                    result = subprocess.run(command, shell=True, cwd=folder, env=environment,
                                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                            encoding="utf-8")
                    self.assertEqual(result.stdout, expected, command)


if __name__ == "__main__":
    unittest.main(verbosity=2)
