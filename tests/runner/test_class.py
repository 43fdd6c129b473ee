"""What snail-cli run and check do with the work of a whole class."""

import csv
import json
import unittest

from test_run import PYTHON, Case

EARLY_TURN = PYTHON.replace("0 <= x", "0 < x")
COLUMNS = ["file", "verdict", "failed_sizes", "reading", "filling", "printing", "line", "mistakes",
           "notes", "group", "summary"]


class Class(Case):
    def hand_in(self, files):
        for name, text in files.items():
            path = self.folder / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    def list_verdicts(self, *operands):
        return [(report["file"], report["verdict"])
                for report in json.loads(self.cli("run", "--json", *operands).stdout)]

    def read_table(self, command, *operands):
        self.cli(command, *operands, "-o", "marks.csv")
        path = self.folder / "marks.csv"
        self.assertTrue(path.read_bytes().startswith(b"\xef\xbb\xbf"))
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        self.assertEqual(header, COLUMNS)
        return rows

    def test_a_folder_for_each_student(self):
        self.hand_in({"kim/week2/src/a.py": PYTHON, "kim/week2/notes.md": "", "kim/.old/a.py": "",
                      "kim/venv/pyvenv.cfg": "", "kim/venv/lib/tool.py": "",
                      "lee/a.cpp": "int main() {}", "박/숙제.py": EARLY_TURN})
        expected = [("class/kim/week2/src/a.py", "correct"), ("class/lee", "error"),
                    ("class/박/숙제.py", "wrong-numbers")]
        self.assertEqual(self.list_verdicts("class"), expected)
        self.assertEqual(self.list_verdicts("class/kim", "class/lee", "class/박"), expected)

        result = self.cli("run", "class")
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stdout, "class/lee +Error: The folder holds no .py or .java file")

    def test_nobody_is_left_out_in_silence(self):
        self.hand_in({"choi.cpp": "", "kim.py": PYTHON, "lee.zip": "", "park.zip": "",
                      "park/a.py": PYTHON})
        (self.folder / "class/yun").symlink_to(self.folder / "class")
        lines = self.cli("run", "class").stdout.split("\n\n")[0].splitlines()
        self.assertEqual(len(lines), 5)
        for line, pattern in zip(lines, ["choi.cpp .*only Python and Java", "kim.py +Correct",
                                         "lee.zip .*unpack it", "park/a.py +Correct",
                                         "yun .*link to a folder"]):
            self.assertRegex(line, pattern)

    def test_an_archive_is_to_be_unpacked(self):
        (self.folder / "class.zip").write_bytes(b"PK\x05\x06" + bytes(18))
        for command in "run", "check":
            result = self.cli(command, "class.zip")
            self.assertEqual(result.returncode, 2)
            self.assertIn("class.zip: This is an archive; unpack it", result.stderr)

    def test_limit(self):
        self.hand_in({f"{number}.txt": "1\n" for number in range(5000)})
        self.assertIn(" 5000  Correct\n", self.cli("check", "class").stdout)
        self.hand_in({"more.txt": "1\n"})
        result = self.cli("check", "class")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("up to 5,000 files", result.stderr)

    def test_notes_and_groups(self):
        self.hand_in({"a.py": EARLY_TURN, "b.py": "import sys\n" + PYTHON,
                      "c.py": "# Mine\n" + PYTHON.replace("0 <= x", "1 <= x")})
        result = self.cli("run", "class")
        self.assertEqual(result.returncode, 1)
        self.assertIn("c.py  Wrong numbers: at N = 3, line 8 put 7 in a[1][1]", result.stdout)
        self.assertRegex(result.stdout, "b.py  Correct, with 1 note: .*; notes: import\n")
        self.assertRegex(result.stdout, "same wrong output:\n    2  Wrong numbers at N = 3–10.*"
                                        "bound-too-small.*\n +class/a.py, class/c.py\n")
        self.assertRegex(result.stdout, r"Files by note:\n    1  .*\(import\)\n")

    def test_outputs(self):
        self.hand_in({"x/a.txt": "9 2 3\n8 0 4\n7 6 5\n", "x/a.py": PYTHON,
                      "y/a.OUT": "$ python3 a.py\n9 2 3\n8 0 4\n7 6 5\n"})
        self.assertRegex(self.cli("check", "class").stdout,
                         "same wrong output:\n    2  Wrong numbers.*no-filled-test prints the same"
                         "\n +class/x/a.txt, class/y/a.OUT\n")
        self.assertEqual([row[1:10] for row in self.read_table("check", "class")],
                         [["wrong-numbers", "", "", "", "", "", "no-filled-test", "", "1"]] * 2)

    def test_table(self):
        self.hand_in({"a.py": EARLY_TURN, "b.py": "import os\n" + EARLY_TURN, "c.py": "print(\n",
                      "d/a.cpp": "", '김, "이".py': PYTHON})
        sizes = "3 4 5 6 7 8 9 10"
        rows = self.read_table("run", "class")
        self.assertEqual([row[:10] for row in rows], [
            ["class/a.py", "wrong-numbers", sizes, "right", "wrong", "right", "7",
             "bound-too-small", "", "1"],
            ["class/b.py", "wrong-numbers", sizes, "right", "wrong", "right", "8",
             "bound-too-small", "import", "1"],
            ["class/c.py", "not-compiled", "1 2 " + sizes, *["unknown"] * 3, "1", "", "", ""],
            ["class/d", "error", *[""] * 8],
            ['class/김, "이".py', "correct", "", "right", "right", "right", "", "", "", ""]])
        self.assertIn("line 7 put 7 in a[1][1]", rows[0][10])

        self.env["LANGUAGE"] = "ko"
        korean = self.read_table("run", "class")
        self.assertEqual([row[:10] for row in korean], [row[:10] for row in rows])
        self.assertRegex(korean[0][10], "[가-힣]")

    def test_no_cell_is_a_formula(self):
        names = ["=1+1.txt", "+1.txt", "@a.txt", " =1.txt", "＝1.txt"]
        for name in names:
            (self.folder / name).write_text("1\n")
        self.assertEqual([row[0] for row in self.read_table("check", *names)],
                         ["'" + name for name in names])

    def test_no_formula_where_semicolons_part_the_cells(self):
        self.hand_in({"a.py": "input()\nraise ValueError('x;=1+1; @a;')\n"})
        self.assertIn("x;'=1+1;' @a;", self.read_table("run", "class")[0][10])


if __name__ == "__main__":
    unittest.main(verbosity=2)
