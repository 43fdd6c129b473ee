"""What snail-cli run does with programs that misbehave, and with other problems."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.environ["SNAIL_CLI"]
EVERY_SIZE = list(range(1, 11))
# Only a broken program waits this long.
DEADLINE = 600

PYTHON = """\
d = 0
for case in range(1, int(input()) + 1):
    n = int(input())
    a = [[0] * n for _ in range(n)]
    r = c = d = 0
    for num in range(1, n * n + 1):
        a[r][c] = num
        y, x = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
        if not (0 <= y < n and 0 <= x < n and a[y][x] == 0):
            d = (d + 1) % 4
        r, c = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
    print(f'#{case}')
    for row in a:
        print(*row)
"""

JAVA = """\
package swea.d2;
import java.util.*;
public class 달팽이 { // 주석
  static int[][] a = new int[12][12];
  static int num;
  static int next() { return ++num; }
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(new java.io.File("res/sample.txt"));
    StringBuilder out = new StringBuilder();
    for (int t = 1, cases = in.nextInt(); t <= cases; t++) {
      int n = in.nextInt(), r = 0, c = -1, s = 1; num = 0;
      for (int k = n; k > 0; s = -s) {
        for (int i = 0; i < k; i++) a[r][c += s] = next();
        k--;
        for (int i = 0; i < k; i++) a[r += s][c] = next();
      }
      out.append("#" + t + "\\n");
      for (r = 0; r < n; r++)
        for (c = 0; c < n; c++) out.append(a[r][c] + (c + 1 < n ? " " : "\\n"));
    }
    System.out.print(out);
  }
}
"""


def list_processes(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if os.readlink(process / "cwd").startswith(str(folder)):
                found.append(process.name)
        except OSError:
            pass
    return found


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.scratch = self.folder / "임시 폴더"
        self.scratch.mkdir()
        self.env = dict(os.environ, TMPDIR=str(self.scratch))

    def tearDown(self):
        self.assertEqual(list(self.scratch.iterdir()), [])
        # A process that was killed may take a moment to go.
        self.wait_for(lambda: not list_processes(self.scratch))

    def cli(self, *arguments):
        return subprocess.run([CLI, *arguments], cwd=self.folder, env=self.env, text=True,
                              capture_output=True, timeout=DEADLINE)

    def tell(self, source, *options, name=None, encoding="utf-8"):
        name = name or self.name
        (self.folder / name).write_text(source, encoding=encoding)
        return self.cli("run", name, *options)

    def judge(self, source, *options, **how):
        return json.loads(self.tell(source, "--json", *options, **how).stdout)[0]

    def assert_stages(self, report, *expected):
        """Each is a state, or the line at which that stage is wrong."""
        self.assertEqual([stage["line"] or stage["state"] for stage in report["stages"].values()],
                         list(expected))

    def notes(self, source, *options):
        report = self.judge(source, *options)
        self.assertEqual(report["verdict"], "correct")
        return [(note["kind"], note["line"]) for note in report["notes"]]

    def wait_for(self, condition):
        deadline = time.monotonic() + DEADLINE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def stop_when(self, source, condition, how):
        (self.folder / self.name).write_text(source)
        process = subprocess.Popen([CLI, "run", "--time-limit", "60", self.name], cwd=self.folder,
                                   env=self.env)
        self.addCleanup(process.wait, DEADLINE)
        self.addCleanup(process.kill)
        self.wait_for(lambda: process.poll() is not None or condition())
        process.send_signal(how)
        self.assertEqual(process.wait(DEADLINE), -how)


class Python(Case):
    name = "a.py"

    def test_files_as_they_are_saved(self):
        for encoding in "utf-8-sig", "utf-16", "cp949":
            source = f"# coding: {encoding}\n# 똠방각하\n{PYTHON}".replace("\n", "\r\n")
            self.assertEqual(self.tell(source, encoding=encoding).returncode, 0, encoding)

    def test_each_size_has_its_own_verdict(self):
        report = self.judge(PYTHON.replace("    r = c", "    1 / (n % 4); r = c"))
        self.assertEqual((report["verdict"], report["failed_sizes"]), ("crashed", [4, 8]))
        self.assertEqual((report["fault"]["size"], report["fault"]["line"]), (4, 5))

    def test_fault_after_an_earlier_case(self):
        source = PYTHON.replace("r = c = d = 0", "r = c = 0")
        fault = self.judge(source)["fault"]
        self.assertEqual((fault["case"], fault["size"], fault["number"], fault["cell"]),
                         (2, 4, 2, [1, 0]))
        self.assertLessEqual({1, 10}, set(fault["lines"]))
        self.assertIn("began with `d` at 1, as line 10 had left it", self.tell(source).stdout)

    def test_two_bugs_are_told_apart(self):
        source = PYTHON.replace("r = c = d = 0", "r = c = 0").replace("#{case}", "#{n}")
        self.assert_stages(self.judge(source), "right", 7, 12)

    def test_what_the_old_input_hid(self):
        for old, new, stages in [
            ("#{case}", "#{n}", ["right", "right", 12]),
            ("n = int(input())", "n = case", ["wrong", "right", "right"]),
            ("range(1, int(input()) + 1)", "input() and range(1, 11)", [3, "right", "right"]),
            ("*row", "*row, sep='\\xa0'", ["right", "right", 14]),
            ("f'#", "f'\\033[1m#", ["right", "right", 12]),
        ]:
            with self.subTest(new):
                report = self.judge(PYTHON.replace(old, new))
                self.assertNotEqual(report["verdict"], "correct")
                self.assert_stages(report, *stages)

    def test_deciding_test_and_classic_mistake(self):
        text = self.tell(PYTHON.replace("0 <= x", "0 < x")).stdout
        self.assertIn("On line 9, `0 < x` was false, with x = 0.", text)
        self.assertIn("(bound-too-small)", text)

    def test_output_alone_names_no_mistake(self):
        source = PYTHON.replace("    print(f", "    a[n // 2][(n - 1) // 2] = 0\n    print(f")
        self.assertIn("stops-early", self.judge(source)["mistakes"])
        self.assertNotIn("stops-early", self.tell(source.replace("= num", "= 5; a[r][c] = num", 1)
                                                  .replace("; ", "\n        ")).stdout)

    def test_crash_after_the_last_case(self):
        report = self.judge(PYTHON + "input()\n")
        self.assertEqual(report["failed_sizes"], EVERY_SIZE)
        self.assert_stages(report, 15, "right", "right")

    def test_sizes_after_a_time_out_are_not_tried(self):
        report = self.judge(PYTHON.replace("    r = c", "    while n == 5: pass\n    r = c"),
                            "--time-limit", "0.5")
        self.assertEqual((report["failed_sizes"], report["untried_sizes"]),
                         ([5], [1, 2, 6, 7, 8, 9, 10]))

    def test_waiting_is_not_counted(self):
        report = self.judge("import time; time.sleep(1)\n" + PYTHON, "--time-limit", "0.3")
        self.assertEqual(report["verdict"], "correct")

    def test_output_that_a_judge_would_lose(self):
        self.assertEqual(self.judge(PYTHON + "import os; os._exit(0)\n")["verdict"],
                         "wrong-numbers")

    def test_a_right_program_is_run_once(self):
        self.tell(f"import os; os.write(os.open('{self.folder}/runs', os.O_CREAT | os.O_APPEND"
                  f" | os.O_WRONLY), b'x')\n{PYTHON}")
        self.assertEqual((self.folder / "runs").read_text(), "x")

    def test_the_tracer_calls_nothing_and_counts_no_items(self):
        source = PYTHON.replace("0 <= x", "0 < x").replace("d = 0\n", """\
class Spy:
    def __getattribute__(self, name): print('called')
    __repr__ = __len__ = __eq__ = __getattribute__
spy, wide = Spy(), [i for i in range(99999)]
""", 1)
        self.assert_stages(self.judge(source), "right", 10, "right")

    def test_environment(self):
        self.env.update(PYTHONINSPECT="1", PYTHONHOME="/none", PYTHONIOENCODING="utf-16")
        self.assertEqual(self.notes(PYTHON), [])

    def test_crash_in_a_thread(self):
        body = PYTHON.replace("x < n", "x <= n").replace("\n", "\n ")
        report = self.judge(f"def main():\n {body}\nimport threading\n"
                            "threading.Thread(target=main).start()\n")
        self.assertEqual((report["verdict"], report["fault"]["kind"], report["fault"]["line"]),
                         ("crashed", "crash", 10))

    def test_only_files_for_reading_are_the_input(self):
        self.assertEqual(self.notes("import sys\nlog = open('input' + '.txt', 'w')\n"
                                    "sys.stdin = open(__file__ + '.in', 'r+')\n" + PYTHON),
                         [("input-file", 3), ("output-file", 2), ("import", 1)])
        self.assertIn("Correct, with 1 note", self.tell(PYTHON + "    print()\n").stdout)

    def test_several_files(self):
        self.assertIn("Snail takes one file", self.tell("import helper\n" + PYTHON).stdout)

    def test_a_heading_is_not_forgiven(self):
        report = self.judge("print('Snail')\n" + PYTHON)
        self.assertEqual((report["verdict"], report["fault"]["kind"]), ("wrong-format", "printing"))

    def test_an_address_is_another_in_each_run(self):
        source = PYTHON.replace("    print(f", "    n == 4 and print(object())\n    print(f")
        self.assertEqual(self.judge(source)["failed_sizes"], [4])

    def test_a_prompt_fails_every_size(self):
        report = self.judge(PYTHON.replace("n = int(input())", "n = int(input('N: '))"))
        self.assertEqual((report["failed_sizes"], report["fault"]["size"]), (EVERY_SIZE, 3))

    def test_drafts_are_walked_at_their_own_size(self):
        draft = PYTHON.replace("range(1, int(input()) + 1)", "[1]").replace("0 <= x", "0 < x")
        for source, reading, write in [
            (draft, "takes the first number for N", "Given 3 alone, line 7 put 7 in a[1][1]"),
            (draft.replace("int(input())", "4"), "same for N = 3 and N = 4",
             "own size of 4, line 7 put 10 in a[2][1]"),
        ]:
            text = self.tell(source).stdout
            self.assertIn(reading, text)
            self.assertIn(write, text)

    def assert_says(self, edits, *sentences):
        source = PYTHON
        for old, new in edits:
            self.assertIn(old, source)
            source = source.replace(old, new)
        text = self.tell(source).stdout
        for sentence in sentences:
            self.assertIn(sentence, text)
        return text

    def test_ten_cases_and_no_count(self):
        self.assert_says([("int(input()) + 1", "11")], "takes the first number for N",
                         "✓ Filling   Given 3 alone", "✓ Printing  Given 3 alone")

    def test_two_numbers_from_one_line(self):
        self.assert_says([("n = int(input())", "n, m = map(int, input().split())")],
                         "That input has 2 lines, and the first is “1”.")

    def test_a_function_that_is_never_called(self):
        self.assert_says([("d = 0\nfor case", "def main():\n for case"), ("\n    ", "\n     ")],
                         "The function `main` on line 1 was never called.", "nothing was printed")

    def test_empty_rows(self):
        self.assert_says([("[0] * n", "[] * n")], "The rows of `a` are empty.")

    def test_an_index_that_a_helper_let_through(self):
        self.assert_says([("0 <= y < n and 0 <= x < n", "fits(y, x)"),
                          ("d = 0\nfor", "def fits(y, x):\n    return y < n and x <= n\nfor")],
                         "On line 10, a[y][x] is a[0][3], but the array goes")

    def test_a_loop_that_prints_too_little(self):
        self.assert_says([("row in a:", "i in range(n - 1):"), ("*row", "*a[i]"),
                          ("= num\n", "= num % 7\n")],
                         "the output ended before the row “0 6 5” of the array",
                         "On line 13, `range(n - 1)` was range(2), and had no more numbers.")

    def test_only_the_last_case_with_wrong_numbers(self):
        self.assert_says([("    print(f", "print(f"), ("    for row", "for row"),
                          ("0 <= x", "0 < x")], "Only the last case was printed.")

    def test_a_side_that_never_begins(self):
        walk = PYTHON[PYTHON.index("    for num"):PYTHON.index("    print(f")]
        self.assert_says([(walk, """\
    for ring in range(n // 2):
        for c in range(n):
            a[0][c] = c + 1
        for r in range(n, 1):
            a[r][c] = n + r
""")], "On line 9, `range(n, 1)` was range(3, 1), and had no more numbers.")

    def test_a_loop_that_gathers_output_does_not_end_the_filling(self):
        text = self.tell("""\
def snail(n):
    a = [[0] * n for _ in range(n)]
    c = 0
    while c < n - 1:
        a[0][c] = c + 1
        c += 1
    return a
lines = []
for case in range(int(input())):
    lines.append(f"#{case + 1}")
    for row in snail(int(input())):
        lines.append(" ".join(map(str, row)))
print("\\n".join(lines))
""").stdout
        self.assertIn("On line 4, `c < n - 1` was false, with c = 2", text)

    def test_a_whole_row_is_no_move(self):
        walk = PYTHON[PYTHON.index("    for num"):PYTHON.index("    print(f")]
        text = self.assert_says([(walk, """\
    for r in range(n):
        a[r] = [r * n + c + 1 for c in range(n)][::1 - r % 2 * 2]
""")], "line 7 put 5 in a[1][1], but it belongs in a[2][2].")
        self.assertNotIn("the walk", text)

    def test_no_array(self):
        text = self.tell("for t in range(int(input())):\n    print(f'#{t + 1}')\n"
                         "    for r in range(n := int(input())): print(*[1] * n)\n").stdout
        self.assertIn("Wrong numbers at N = 2–10", text)
        self.assertIn("no two-dimensional array", text)
        self.assertIn("line 3 printed “1 1 1” where “1 2 3” belongs", text)

    def test_misbehavior(self):
        for verdict, words, source in [
            ("timed-out", "1 s of processor time", "input()\nwhile True: pass"),
            ("timed-out", "16 MiB", "while True: print('1' * 9999)"),
            ("timed-out", "16 MiB", "for i in range(9999): open(str(i), 'w').write(input.__name__"
                                    " * 99999)"),
            ("crashed", "name 'm' is not defined", PYTHON.replace("* n for", "* m for")),
            ("crashed", "no more input", PYTHON + "input()"),
            ("crashed", "RecursionError", "def f(n): f(n + 1)\nf(input() and 1)"),
            ("crashed", "MemoryError", "print(len([0] * 10 ** 9))"),
            ("crashed", "exit code", PYTHON + "exit(3)"),
        ]:
            with self.subTest(words):
                text = self.tell(source, "--time-limit", "1" if "time" in words else "60").stdout
                self.assertIn(words, text)
                self.assertEqual(text.lower().replace(" ", "-")[:len(verdict)], verdict)

    def test_children_and_files_go(self):
        kept = self.folder / "kept"
        kept.mkdir()
        (kept / "file").touch()
        self.assertEqual(self.judge(f"""import os, subprocess, tempfile
subprocess.Popen(['sleep', '9999'])
subprocess.Popen(['sleep', '9999'], start_new_session=True)
tempfile.mkstemp()
os.makedirs('x/y'); os.chmod('x', 0); os.symlink('{kept}', 'link')
{PYTHON}""")["verdict"], "correct")
        self.assertTrue((kept / "file").exists())

    def stop_when_ready(self, how):
        self.stop_when("open('ready', 'w')\nwhile input: pass",
                       lambda: list(self.scratch.glob("*/*/ready")), how)

    def test_interrupt(self):
        self.stop_when_ready(signal.SIGTERM)

    def test_the_next_run_sweeps_up_after_a_kill(self):
        self.stop_when_ready(signal.SIGKILL)
        self.wait_for(lambda: not list_processes(self.scratch))
        self.assertNotEqual(list(self.scratch.iterdir()), [])
        self.tell(PYTHON)

    def test_output_is_only_text(self):
        source = PYTHON + "print('cell 1 0 0 77\\nline 1\\n%s%n \\x1b]0;x')  # \x1b[2J\n"
        self.assertEqual(self.judge(source)["fault"]["kind"], "printing")
        self.assertNotIn("\x1b", self.tell(source.replace("num\n", "-num  # \x1b[2J\n")).stdout)

    def test_check_runs_nothing(self):
        (self.folder / "a.py").write_text(f"open('{self.folder}/ran', 'w')\n{PYTHON}")
        self.assertEqual(self.cli("check", "a.py").returncode, 2)
        self.assertFalse((self.folder / "ran").exists())

    def test_what_cannot_run(self):
        for name, source, words in [
            ("a.cpp", "#include <cstdio>\nint main() {}\n", "only Python and Java"),
            ("a.py", "class Solution:\n    def f(self, n):\n        return n\n", "bare function"),
            ("a.py", PYTHON + "#" * 70000, "64 KiB"),
        ]:
            result = self.tell(source, name=name)
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)

    def test_missing_tools(self):
        self.env.update(PATH=str(self.folder), JAVA_HOME="")
        self.assertRegex(self.tell(JAVA, name="A.java").stderr,
                         "install a JDK.*jdk.java.net.*start Snail again")
        (self.folder / "python3").symlink_to("/bin/false")
        self.assertRegex(self.tell(PYTHON).stderr,
                         "install Python 3.8.*python.org.*start Snail again")
        (self.folder / "py").symlink_to(sys.executable)
        self.assertEqual(self.tell(PYTHON).returncode, 0)

    def test_variant_and_input(self):
        (self.folder / "in").write_text("2\n12\n4\n")
        report = self.judge(PYTHON, "--counterclockwise", "--input", "in")
        self.assertEqual(report["failed_sizes"], [4, 12])
        self.assertEqual((report["fault"]["size"], report["fault"]["cell"]), (12, [0, 1]))

    def test_baekjoon_1913(self):
        fill = PYTHON[PYTHON.index("    a = "):PYTHON.index("    print(f")]
        source = ("n, k = int(input()), int(input())\nif True:\n"
                  + fill.replace("= num", "= n * n + 1 - num").replace("a[r][c]", "a[c][r]")
                  .replace("a[y][x]", "a[x][y]")
                  + "for row in a: print(*row)\n"
                  "print(*[(i + 1, row.index(k) + 1) for i, row in enumerate(a) if k in row][0])\n")
        options = "--problem", "baekjoon-1913"
        self.assertEqual(self.judge(source, *options)["verdict"], "correct")
        report = self.judge(source.replace("n * n + 1 - num", "num"), *options)
        self.assertEqual((report["failed_sizes"], report["fault"]["line"]), ([3, 5, 7, 9, 99], 6))
        for number in "1", "n * n", "n == 99 and k":
            report = self.judge(source.replace("[0])", f"[0][:k != ({number}) and 2])"), *options)
            self.assertEqual(report["verdict"], "wrong-numbers", number)
        source = source.replace("i + 1,", "i,").replace("if k in row", "if k in row and k > 1")
        self.assertIn("Given the input “3 1”, line 12 crashed", self.tell(source, *options).stdout)

    def test_baekjoon_10157(self):
        source = """\
w, h = map(int, input().split())
k = int(input())
a = [[0] * h for _ in range(w)]
x = y = dx = 0
dy = 1
for num in range(1, min(k, w * h)):
    a[x][y] = num
    if not (0 <= x + dx < w and 0 <= y + dy < h) or a[x + dx][y + dy]:
        dx, dy = dy, -dx
    x, y = x + dx, y + dy
print(*([x + 1, y + 1] if k <= w * h else [0]))
"""
        options = "--problem", "baekjoon-10157"
        self.assertEqual(self.judge(source, *options)["verdict"], "correct")
        fault = self.judge(source.replace(" or a[x + dx][y + dy]", ""), *options)["fault"]
        self.assertEqual((fault["size"], fault["number"], fault["cell"]), (5, 17, [0, 0]))
        self.assertIn("first on “5 5 25”",
                      self.tell(source.replace("k <=", "k <"), *options).stdout)
        source = source[:source.index("print(")].replace("min(k, w * h)", "k + 1").replace(
            "    a[x][y]", "    if num == k: print(y + 1, x + 1); break\n    a[x][y]")
        self.assertIn("line 7 printed “3 4” where “4 3” belongs",
                      self.tell(source, *options).stdout)

    def test_picture(self):
        self.tell(PYTHON.replace("0 <= x", "0 < x"), "-o", "a.pdf")
        text = subprocess.check_output(["pdftotext", self.folder / "a.pdf", "-"], text=True,
                                       timeout=DEADLINE)
        for part in "line 7 put 7 in a[1][1]", "0 < x was false", "a[r][c] = num", "(d + 1) % 4":
            self.assertIn(part.replace(" ", ""), "".join(text.split()))

        # The grid stands to the right of the code, and under the sentences.
        grid = subprocess.check_output(["pdftotext", *"-x 1360 -y 280 -W 560 -H 800".split(),
                                        self.folder / "a.pdf", "-"], timeout=DEADLINE)
        indices = [0, 1, 2] * 2
        self.assertEqual(sorted(map(int, grid.split())), sorted(indices + [*range(1, 8), 7]))


class Java(Case):
    name = "숙제.java"

    def test_as_eclipse_saves_it(self):
        report = self.judge(JAVA, encoding="cp949")
        self.assertEqual((report["verdict"], report["notes"]), ("correct", [
            {"kind": "input-file", "line": 8}, {"kind": "package", "line": 1},
            {"kind": "class-name", "line": 3}]))

    def test_resource_later_java_and_two_mains(self):
        source = (JAVA.replace("package swea.d2;", "").replace("달팽이", "Solution")
                  .replace('new java.io.File("res/sample.txt")',
                           'Solution.class.getResourceAsStream("in.txt")')
                  .replace("StringBuilder out", "var out")
                  + "class Aid { public static void main(String[] args) {} }\n")
        self.assertEqual(self.notes(source), [("input-file", 8), ("java-version", 9)])

    def test_environment(self):
        home = Path(shutil.which("javac")).resolve().parent.parent
        self.env.update(JAVA_HOME=f'"{home}"', PATH="", _JAVA_OPTIONS="-Xmx1k",
                        JAVA_TOOL_OPTIONS="-XX:+UseG1GC")
        self.assert_stages(self.judge(JAVA.replace("k--;", "k -= 2;")), "right", 13, "right")

    def test_several_files(self):
        self.assertIn("If `Walker` is in another file",
                      self.tell(JAVA.replace("k--;", "new Walker();")).stdout)

    def test_a_traced_program_does_not_outlive_a_kill(self):
        source = JAVA.replace("k--;", 'k -= 2; if (new java.io.File(".tracer").exists()) {'
                              ' new java.io.File("ready").mkdir(); Thread.sleep(9999999); }')
        self.stop_when(source, lambda: list(self.scratch.glob("*/*/ready")), signal.SIGKILL)
        self.wait_for(lambda: not list_processes(self.scratch))
        self.tell("class A { void main(", name="A.java")

    def test_every_grid_counts_when_nothing_is_printed(self):
        silent = (JAVA.replace("System.out.print(out);", "")
                  .replace("num = 0;", "num = 0; a = new int[n][n];"))
        self.assertEqual(self.judge(silent)["stages"]["filling"]["state"], "right")
        fault = self.judge(silent.replace("k--;", "k -= n == 2 ? 2 : 1;"))["fault"]
        self.assertEqual((fault["kind"], fault["size"]), ("unfinished", 2))

    def test_a_write_belongs_to_the_caller(self):
        fault = self.judge(JAVA.replace("k--;", "k -= 2;"))["fault"]
        self.assertEqual((fault["line"], fault["number"], fault["cell"]), (13, 5, [1, 1]))

    def test_an_array_that_is_out_of_the_helpers_view(self):
        source = (JAVA.replace("static int[][] a = new int[12][12];",
                               "static void put(int[] row, int c) { row[c] = next(); }")
                  .replace("num = 0;", "num = 0; int[][] a = new int[n][n];")
                  .replace("a[r][c += s] = next()", "put(a[r], (c += s) / 2)"))
        fault = self.judge(source)["fault"]
        self.assertEqual((fault["line"], fault["number"], fault["cell"]), (4, 2, [0, 0]))

    def test_a_test_over_several_lines(self):
        source = self.cli("code", "java", "--mistake", "bound-too-small").stdout
        bug = [line.strip() for line in source.splitlines()].index("|| nc <= 0 || nc >= n") + 1
        self.assertIn(bug, self.judge(source)["fault"]["lines"])

    def test_compile_error(self):
        self.assertRegex(self.tell(JAVA.replace("k--;", "k--")).stdout,
                         "(?s)^Not compiled.*line 14.*';' expected")

    def test_endless_with_its_output_held_back(self):
        report = self.judge(JAVA.replace("k--;", "while (k == 4); k--;"), "--time-limit", "3")
        self.assertEqual((report["verdict"], report["failed_sizes"]), ("timed-out", [4]))
        self.assertEqual((report["fault"]["kind"], report["fault"]["line"]), ("endless", 14))


if __name__ == "__main__":
    unittest.main()
