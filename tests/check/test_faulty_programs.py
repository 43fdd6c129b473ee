"""Programs in the styles that students write, each given one bug, really run and then checked.

They share nothing with the listings or with the code that runs the mistakes.
"""

import contextlib
import io
import os
import re
import subprocess
import sys
import tempfile
import traceback
import unittest

CLI = os.environ["SNAIL_CLI"]
INPUTS = [[3, 4], [5], [4, 7, 6], list(range(1, 11))]
MAX_LINES_RUN = 100_000
CHECKED_AFTER_A_CRASH = {"filled-test-first", "no-wrap"}

FRAME = """\
{before}
for tc in range(1, int(input()) + 1):
    n = int(input())
    a = [[0] * n for _ in range(n)]
{body}
    print(f"#{{tc}}")
    for i in range(n):
        print(*a[i][:n])
"""
VECTORS = "dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]"

STYLES = {
    "write, then look": """
    x = y = 0
    d = 0
    for k in range(1, n * n + 1):
        a[x][y] = k
        nx, ny = x + dx[d], y + dy[d]
        if nx < 0 or nx >= n or ny < 0 or ny >= n or a[nx][ny] != 0:
            d = (d + 1) % 4
        x, y = x + dx[d], y + dy[d]
""",
    "move or turn": """
    x = y = 0
    d = 0
    k = 1
    a[x][y] = k
    while k < n * n:
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < n and 0 <= ny < n and a[nx][ny] == 0:
            x, y = nx, ny
            k += 1
            a[x][y] = k
        else:
            d = (d + 1) % 4
""",
    "step in from outside": """
    x, y = 0, -1
    d = 0
    k = 1
    while k <= n * n:
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < n and 0 <= ny < n and a[nx][ny] == 0:
            a[nx][ny] = k
            x, y = nx, ny
            k += 1
        else:
            d = (d + 1) % 4
""",
    "step back": """
    x = y = 0
    d = 0
    k = 1
    while k <= n * n:
        a[x][y] = k
        k += 1
        x, y = x + dx[d], y + dy[d]
        if x < 0 or x >= n or y < 0 or y >= n or a[x][y] != 0:
            x, y = x - dx[d], y - dy[d]
            d = (d + 1) % 4
            x, y = x + dx[d], y + dy[d]
""",
    "list of runs": """
    x = y = 0
    d = 0
    k = 1
    a[x][y] = k
    for length in [n - 1] + [m for m in range(n - 1, 0, -1) for _ in "ab"]:
        for _ in range(length):
            x, y = x + dx[d], y + dy[d]
            k += 1
            a[x][y] = k
        d = (d + 1) % 4
""",
    "boundaries": """
    top, bottom, left, right = 0, n - 1, 0, n - 1
    k = 1
    while top <= bottom and left <= right:
        for y in range(left, right + 1):
            a[top][y] = k; k += 1
        top += 1
        for x in range(top, bottom + 1):
            a[x][right] = k; k += 1
        right -= 1
        for y in range(right, left - 1, -1):
            a[bottom][y] = k; k += 1
        bottom -= 1
        for x in range(bottom, top - 1, -1):
            a[x][left] = k; k += 1
        left += 1
""",
}
STYLES["boundaries, by count"] = STYLES["boundaries"].replace(
    "top <= bottom and left <= right", "k <= n * n")

ROOMY = (r"a = .*range\(n\)\]", "a = [[0] * 20 for _ in range(20)]")
ONE_SPARE = (r"a = .*range\(n\)\]", "a = [[0] * (n + 1) for _ in range(n + 1)]")
TOO_LARGE = (r"(?<=[xy]) (?:>= n|< n)", lambda test: " > n" if ">" in test[0] else " <= n")


def hoist(line: str) -> list[tuple[str, str]]:
    """Moves a line out of the loop over cases."""
    return [(rf"(?m)^    {line}\n", ""), (r"\A", f"{line}\n")]


def reorder(vectors: str) -> list[tuple[str, str]]:
    return [(r"(?s)\[0, 1, 0, -1\], \[1, 0, -1, 0\](?=.*(?:!= 0|== 0))", vectors)]


# A bug is a list of replacements. It applies to the styles in which they all find something.
BUGS = [
    ("filled-test-first", [(r"if (.*) (or|and) (a\[\w+\]\[\w+\] [!=]= 0):", r"if \3 \2 \1:")]),
    ("no-wrap", [(r"(?s)(?<=0:)(.*)\(d \+ 1\) % 4", r"\1d + 1")]),
    ("no-filled-test", [(r" (or|and) a\[\w+\]\[\w+\] [!=]= 0", "")]),
    ("bound-too-large", [TOO_LARGE]),
    ("bound-too-large", [TOO_LARGE, ROOMY]),
    ("bound-too-large", [TOO_LARGE, ONE_SPARE]),
    ("bound-too-large", [(r"(?<=[xy]) (>=|<) n", r" \1 10"), ROOMY]),
    ("bound-too-large", [(r"(?<=x) (?:>= n|< n)", TOO_LARGE[1]), ROOMY]),
    ("bound-too-small", [(r"0 <= (n[xy])", r"0 < \1")]),
    ("bound-too-small", [(r"0 <= ny", "0 < ny")]),
    ("bound-too-small", [(r"0 <= nx", "0 < nx")]),
    ("bound-too-small", [(r"([xy]) < 0", r"\1 <= 0")]),
    ("bound-too-small", [(r"y < 0", "y <= 0")]),
    ("bound-too-small", [(r"x < 0", "x <= 0")]),
    ("direction-order", reorder("[1, 0, -1, 0], [0, 1, 0, -1]")),
    ("direction-order", reorder("[-1, 1, 0, 0], [0, 0, -1, 1]")),
    ("direction-order", reorder("[0, 0, 1, -1], [1, -1, 0, 0]")),
    ("direction-order", reorder("[0, -1, 0, 1], [1, 0, -1, 0]")),
    ("direction-order", [(r"a\[(n?)x\]\[n?y\]", r"a[\1y][\1x]")]),
    ("stops-early", [(r"n \* n \+ 1\)", "n * n)")]),
    ("stops-early", [(r"k <= n \* n(?=:\n *(?:a|nx))", "k < n * n")]),
    ("starts-at-zero", [(r"range\(1, n \* n \+ 1\)", "range(n * n)")]),
    ("starts-at-zero", [(r"k = 1(?=(?s:.*)[!=]= 0)", "k = 0"), (r"n \* n", "n * n - 1")]),
    ("shared-rows", [(r"\[\[0\] \* n for _ in range\(n\)\]", "[[0] * n] * n")]),
    ("missing-run", [(r"\[n - 1\] \+ ", "")]),
    ("center-skipped", [(r"top <= bottom and left <= right", "top < bottom and left < right")]),
    ("corner-twice", [(r" +(top \+|right -|bottom -)= 1\n", ""),
                      (r"left \+= 1", "top += 1; right -= 1; bottom -= 1; left += 1")]),
    ("range-short", [(r"(left|top) - 1, -1", r"\1, -1")]),
    ("range-short", [(r"left - 1, -1", "left, -1")]),
    ("range-short", [(r"top - 1, -1", "top, -1")]),
    ("array-kept", [(r"    a = .*\n(?=(?s:.*)[!=]= 0)", ""),
                    (r"\A", "a = [[0] * 10 for _ in range(10)]\n")]),
    ("counter-kept", hoist("k = 1")),
    ("direction-kept", hoist("d = 0")),
]


def write_program(style: str, bug: list) -> str | None:
    source = FRAME.format(before=VECTORS, body=STYLES[style].strip("\n"))
    for pattern, replacement in bug:
        source, count = re.subn(pattern, replacement, source)
        if count == 0:
            return None
    return source


def run(source: str, numbers: list[int]) -> str:
    """What a console shows. A program that does not end is interrupted, as its author would."""
    lines_left = iter(range(MAX_LINES_RUN))

    def count_line(*_: object) -> object:
        if next(lines_left, None) is None:
            raise KeyboardInterrupt
        return count_line

    console = io.StringIO()
    program = compile(source, "snail.py", "exec")
    with contextlib.redirect_stdout(console):
        sys.settrace(count_line)
        try:
            exec(program, {"input": iter(numbers).__next__})
        except (IndexError, KeyboardInterrupt):
            traceback.print_exc(file=console)
        finally:
            sys.settrace(None)
    return console.getvalue()


def check(source: str, sizes: list[int]) -> str:
    numbers = [len(sizes), *sizes]
    with tempfile.NamedTemporaryFile("w") as judge_input:
        print(*numbers, file=judge_input, flush=True)
        return subprocess.run([CLI, "check", "--input", judge_input.name], check=False,
                              input=run(source, numbers), stdout=subprocess.PIPE,
                              encoding="utf-8").stdout


def find_names(report: str) -> set[str]:
    return set(re.findall(r"\(([a-z]+(?:-[a-z]+)+)\):", report))


def list_mistakes() -> set[str]:
    help_text = subprocess.check_output([CLI, "print", "--help"], encoding="utf-8")
    return set(re.search(r"--mistake.*: none, (.*)", help_text)[1].split(", "))


class FaultyPrograms(unittest.TestCase):
    def test_right_programs(self) -> None:
        for style in STYLES:
            with self.subTest(style):
                self.assertRegex(check(write_program(style, []), INPUTS[-1]), "^Correct")

    def test_bugs_are_named(self) -> None:
        named = set()
        for index, (mistake, bug) in enumerate(BUGS):
            for style in STYLES:
                source = write_program(style, bug)
                for sizes in INPUTS if source is not None else []:
                    report = check(source, sizes)
                    if report.startswith("Correct"):
                        continue
                    with self.subTest(index=index, style=style, sizes=sizes):
                        self.assert_tells(mistake, source, report)
                        named.update({mistake} & find_names(report))
        self.assertEqual(named, {mistake for mistake, _ in BUGS})
        self.assertLessEqual(list_mistakes(), named)

    def assert_tells(self, mistake: str, source: str, report: str) -> None:
        if "KeyboardInterrupt" in report:
            self.assertEqual(find_names(report), set())
        elif report.startswith("Crashed"):
            self.assertLessEqual(find_names(report), CHECKED_AFTER_A_CRASH)
            self.assertLessEqual({mistake} & CHECKED_AFTER_A_CRASH, find_names(report))
        elif len(re.findall(r"0 < n[xy]|[xy] <= 0", source)) == 2:
            # With both bounds too small, no cell beside the first passes the test.
            self.assertIn("turns at every step", report)
            self.assertNotIn(mistake, find_names(report))
        else:
            self.assertIn(mistake, find_names(report))


if __name__ == "__main__":
    unittest.main()
