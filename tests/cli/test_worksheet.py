"""What a worksheet says, held against the textbook walk and against real runs of its key."""

import html
import itertools
import re
import unittest
from typing import NamedTuple

from decks import export, pipe, read_pages, run, walk
from listings import format_grid, pair_with_languages, run_program

METHODS = ["look-ahead", "run-lengths", "boundaries"]


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


def read_words(pdf):
    """Of each page, with their places: plain text would only guess at an indent."""
    pages = pipe(pdf, "pdftotext", "-bbox", "-", "-").decode().split("<page ")[1:]
    pattern = '<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*)</word>'
    return [[Word(*map(float, box), html.unescape(text))
             for *box, text in re.findall(pattern, page)] for page in pages]


def split_into_rows(words):
    rows = []
    for word in sorted(words, key=lambda word: word.top):
        if not rows or word.top - rows[-1][0].top > 3:
            rows.append([])
        rows[-1].append(word)
    return [sorted(row) for row in rows]


def join(words):
    return " ".join(word.text for word in words)


def read_code(rows):
    """Each numbered line by its number. Paper has half the indent of the program."""
    rows = [row for row in rows if row[0].text.isdigit()]
    margin = min(row[1].left for row in rows)
    letter = (rows[0][1].right - rows[0][1].left) / len(rows[0][1].text)
    return {int(number.text): "  " * round((code[0].left - margin) / letter) + join(code)
            for number, *code in rows}


class CodePage:
    """The listing, and the words under the task of finding the bug."""

    def __init__(self, words):
        rows = split_into_rows(words)
        task = next(index for index, row in enumerate(rows) if row[0].text == "7.")
        self.code = read_code(rows[:task])
        self.below = list(itertools.chain(*rows[task + 1:]))


def read_code_pages(*options):
    _, sheet, _, key = read_words(export("pdf", "worksheet", *options))
    return CodePage(sheet), CodePage(key)


def change(code, rows):
    """Puts the faulty lines in the place of those that the key says should be there."""
    lines = list(map(join, rows))
    right = lines[lines.index("It should have:") + 1:]
    changed = {number: line for number, line in code.items() if line.strip() not in right}
    assert len(changed) == len(code) - len(right)
    for number, text in read_code(rows).items():
        assert number not in changed
        changed[number] = re.match(" *", code[number])[0] + text.strip()
    return dict(sorted(changed.items()))


class Worksheet(unittest.TestCase):
    def test_paper(self):
        for options, size in [([], b"595 x 842"), (["--paper", "letter"], b"612 x 792")]:
            self.assertIn(size, pipe(export("pdf", "worksheet", "5", *options), "pdfinfo", "-"))

    def test_numbers_that_do_not_fit(self):
        for first, is_drawn in ("1000", True), ("10000000", False):
            result = run("worksheet", "10", "--first", first, "-o", "-", "--format", "pdf")
            self.assertEqual(str(int(first) + 70) in read_pages(result.stdout)[1], is_drawn)
            self.assertEqual(b"too small to draw" in result.stderr, not is_drawn)

    def test_has_no_color(self):
        picture = pipe(export("pdf", "worksheet", "5"), "pdftoppm", "-r", "40", "-f", "2", "-")
        pixels = picture.split(b"\n", 3)[3]
        self.assertIn(0, pixels)
        self.assertTrue(pixels[0::3] == pixels[1::3] == pixels[2::3])

    def test_key(self):
        sheet, key = read_pages(export("pdf", "worksheet", "5"))

        places = re.findall(r"(\d+) *→ *\((\d), *(\d)\)", key)
        self.assertEqual(len(places), 4)
        for number, row, col in places:
            self.assertEqual(walk(7, 7)[int(row), int(col)], int(number))
        self.assertNotRegex(sheet, r"→ *\(\d")

        for answer in (r"16 +17 +18 +19 +6", r"12 +13 +14 +5",
                       r"5 +0 +4 +0 +\(0, *5\) +Yes: outside",
                       r"6 +1 +4 +1 +\(2, *4\) +No", r"16 +1 +0 +3 +\(0, *0\) +Yes: already"):
            self.assertRegex(key, answer)
            self.assertNotRegex(sheet, answer)
        self.assertRegex(sheet, r"12 +11 +10 +9")

    def test_code_adds_a_page_and_its_key(self):
        plain = read_pages(export("pdf", "worksheet", "5"))
        for language in ("python", "java", "c"):
            pages = read_pages(export("pdf", "worksheet", "5", "--code", language))
            self.assertEqual(pages[0::2], plain)
            self.assertEqual([("Answer Key" in page, "___" in page) for page in pages],
                             [(False, True), (False, True), (True, False), (True, False)])

    def test_key_fills_the_gaps(self):
        hidden = {"look-ahead": ["1, 0, -1", "0, -1, 0", "nc >= n", "!= 0"],
                  "run-lengths": ["1, 0, -1", "0, -1, 0", "(moves)", "< moves", "% 4"],
                  "boundaries": ["left <= right", "top +", "right -=", "right--", "bottom--",
                                 "bottom -=", "top++", "left +"]}
        for method, language in itertools.product(METHODS, ("python", "java", "c")):
            with self.subTest(method, language=language):
                sheet, key = read_code_pages("5", "--code", language, "--explain", method)
                self.assertEqual(list(sheet.code), list(key.code))
                for number, line in sheet.code.items():
                    pattern = re.sub("_{3,}", ".+", re.escape(line))
                    self.assertRegex(key.code[number], f"^{pattern}$")
                    self.assertEqual([answer for answer in hidden[method] if answer in line], [])


class Programs(unittest.TestCase):
    def test_key_comes_true(self):
        usual = walk(5, 5)
        cases = [("5", f"--explain {method}", usual) for method in METHODS]
        cases.append(("4", "--counterclockwise --names di-dj",
                      {(col, row): number for (row, col), number in walk(4, 4).items()}))

        for language, (size, options, numbers) in pair_with_languages(cases, 1):
            with self.subTest(options, language=language):
                sheet, key = read_code_pages(size, "--code", language, *options.split())
                whole = run("code", language, *options.split()).stdout.decode().splitlines()

                def run_with(code):
                    """Paper has only the filling. The whole program lends the lines round it."""
                    lines = [*whole[:min(key.code) - 1], *("    " + line for line in code.values()),
                             *whole[max(key.code):]]
                    return run_program(language, "\n".join(lines) + "\n", f"1\n{size}")[1:]

                self.assertEqual(run_with(key.code), format_grid(numbers))

                wrong = [join(row) for row in split_into_rows(sheet.below)]
                self.assertNotEqual(wrong, format_grid(numbers))
                self.assertLessEqual(set(sheet.below), set(key.below))
                changes = split_into_rows(set(key.below) - set(sheet.below))
                self.assertNotRegex(" ".join(map(join, changes)), "(?i)delete")
                self.assertEqual(run_with(change(key.code, changes)), wrong)


if __name__ == "__main__":
    unittest.main()
