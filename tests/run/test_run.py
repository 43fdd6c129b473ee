"""What snail-cli run does with programs that misbehave, with other problems, and with a class."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.environ["SNAIL_CLI"]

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
        self.assertEqual(list_processes(self.scratch), [])

    def cli(self, *arguments):
        return subprocess.run([CLI, *arguments], cwd=self.folder, env=self.env, text=True,
                              capture_output=True, timeout=120)

    def tell(self, source, *options, name=None, encoding="utf-8"):
        name = name or self.name
        (self.folder / name).write_text(source, encoding=encoding)
        return self.cli("run", name, *options)

    def judge(self, source, *options, **how):
        return json.loads(self.tell(source, "--json", *options, **how).stdout)[0]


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
        self.assertEqual((fault["size"], fault["number"], fault["cell"]), (4, 2, [1, 0]))
        self.assertIn("fails only after the cases before it", self.tell(source).stdout)

    def test_crash_after_the_last_case(self):
        self.assertEqual(self.judge(PYTHON + "input()\n")["failed_sizes"], list(range(1, 11)))

    def test_crash_in_a_thread(self):
        body = PYTHON.replace("x < n", "x <= n").replace("\n", "\n ")
        report = self.judge(f"def main():\n {body}\nimport threading\n"
                            "threading.Thread(target=main).start()\n")
        self.assertEqual((report["verdict"], report["fault"]["kind"], report["fault"]["line"]),
                         ("crashed", "crash", 10))

    def test_only_files_for_reading_are_the_input(self):
        result = self.tell("import sys\nlog = open('result.txt', 'w')\n"
                           "sys.stdin = open('about.txt')\n" + PYTHON)
        self.assertEqual(result.returncode, 0)
        self.assertIn("Line 3 names a file", result.stdout)

    def test_a_heading_is_not_forgiven(self):
        report = self.judge("print('Snail')\n" + PYTHON)
        self.assertEqual((report["verdict"], report["fault"]["kind"]), ("wrong-format", "printing"))

    def test_a_prompt_fails_every_size(self):
        report = self.judge(PYTHON.replace("n = int(input())", "n = int(input('N: '))"))
        self.assertEqual((report["failed_sizes"], report["fault"]["size"]), (list(range(1, 11)), 3))

    def test_count_of_cases_taken_for_n(self):
        told = self.tell(PYTHON.replace("range(1, int(input()) + 1)", "[1]")).stdout
        self.assertIn("The array is only 1×1.", told)
        self.assertIn("the number of test cases", told)

    def test_no_array(self):
        result = self.tell("for t in range(int(input())):\n    print(f'#{t + 1}\\n1')\n")
        self.assertIn("Wrong numbers at N = 2–10", result.stdout)
        self.assertIn("no two-dimensional array", result.stdout)

    def test_misbehavior(self):
        for verdict, words, source in [
            ("timed-out", "time limit", "input()\nwhile True: pass"),
            ("timed-out", "16 MiB", "while True: print('1' * 9999)"),
            ("crashed", "input ran out", PYTHON + "input()"),
            ("crashed", "RecursionError", "def f(n): f(n + 1)\nf(input() and 1)"),
            ("crashed", "MemoryError", "print(len([0] * 10 ** 9))"),
            ("crashed", "exit code", PYTHON + "exit(3)"),
        ]:
            with self.subTest(words):
                text = self.tell(source, "--time-limit", "1").stdout
                self.assertIn(words, text)
                self.assertEqual(text.lower().replace(" ", "-")[:len(verdict)], verdict)

    def test_children_and_files_go(self):
        kept = self.folder / "kept"
        kept.mkdir()
        (kept / "file").touch()
        self.assertEqual(self.judge(f"""import os, subprocess, tempfile
subprocess.Popen(['sleep', '100'])
subprocess.Popen(['sleep', '100'], start_new_session=True)
tempfile.mkstemp()
os.makedirs('x/y'); os.chmod('x', 0); os.symlink('{kept}', 'link')
{PYTHON}""")["verdict"], "correct")
        self.assertTrue((kept / "file").exists())

    def test_interrupt(self):
        (self.folder / "a.py").write_text("open('ready', 'w')\nwhile input: pass")
        with subprocess.Popen([CLI, "run", "a.py"], cwd=self.folder, env=self.env) as process:
            while not list(self.scratch.glob("*/*/ready")):
                self.assertIsNone(process.poll())
                time.sleep(0.02)
            process.send_signal(signal.SIGTERM)
        self.assertEqual(process.returncode, -signal.SIGTERM)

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
        self.assertIn("install a JDK", self.tell(JAVA, name="A.java").stderr)
        (self.folder / "python3").symlink_to("/bin/false")
        self.assertIn("install Python 3.8", self.tell(PYTHON).stderr)
        (self.folder / "py").symlink_to(sys.executable)
        self.assertEqual(self.tell(PYTHON).returncode, 0)

    def test_variant_and_input(self):
        (self.folder / "in").write_text("2\n12\n4\n")
        report = self.judge(PYTHON, "--counterclockwise", "--input", "in")
        self.assertEqual(report["failed_sizes"], [4, 12])
        self.assertEqual((report["fault"]["size"], report["fault"]["cell"]), (4, [0, 1]))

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
        self.assertEqual((report["failed_sizes"], report["fault"]["line"]), ([3, 5, 7, 9], 6))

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
        self.assertEqual((fault["size"], fault["number"], fault["cell"]), (5, 19, [0, 0]))

    def test_picture(self):
        self.tell(PYTHON.replace("0 <= x", "0 < x"), "-o", "a.pdf")
        text = subprocess.check_output(["pdftotext", self.folder / "a.pdf", "-"], text=True)
        indices = [0, 1, 2] * 2
        self.assertEqual(sorted(map(int, text.split())), sorted(indices + [*range(1, 8), 7]))

    def test_class(self):
        for name, test in ("a", "0 < x"), ("b", "0 <= x"), ("c", "1 <= x"):
            (self.folder / f"{name}.py").write_text(PYTHON.replace("0 <= x", test))
        result = self.cli("run", ".")
        self.assertEqual(result.returncode, 1)
        self.assertIn("c.py  Wrong numbers: with N = 3, line 7 put 7 in a[1][1]", result.stdout)
        self.assertIn("same wrong output:\n    2  ./a.py, ./c.py\n", result.stdout)

        self.assertIn("no .txt or .out file", self.cli("check", ".").stderr)
        for name, top in ("x.txt", ""), ("y.OUT", "$ python3 a.py\n"):
            (self.folder / name).write_text(top + "9 2 3\n8 0 4\n7 6 5\n")
        text = self.cli("check", ".").stdout
        self.assertIn("no-filled-test prints the same\n./y.OUT", text)
        self.assertIn("same wrong output:\n    2  ./x.txt, ./y.OUT\n", text)


class Java(Case):
    name = "숙제.java"

    def test_as_eclipse_saves_it(self):
        result = self.tell(JAVA, encoding="cp949")
        self.assertEqual(result.returncode, 0)
        self.assertIn("Line 8 names a file", result.stdout)

    def test_a_write_belongs_to_the_caller(self):
        fault = self.judge(JAVA.replace("k--;", "k -= 2;"))["fault"]
        self.assertEqual((fault["line"], fault["number"], fault["cell"]), (13, 5, [1, 1]))

    def test_compile_error(self):
        self.assertRegex(self.tell(JAVA.replace("k--;", "k--")).stdout,
                         "(?s)^Not compiled.*line 14.*';' expected")

    def test_endless_with_its_output_held_back(self):
        report = self.judge(JAVA.replace("k--;", "while (k == 4); k--;"), "--time-limit", "3")
        self.assertEqual((report["verdict"], report["fault"]["kind"], report["fault"]["lines"]),
                         ("timed-out", "endless", [14]))


if __name__ == "__main__":
    unittest.main()
