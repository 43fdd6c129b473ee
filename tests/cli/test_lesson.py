"""What a lesson and a worksheet say, held against the textbook walk."""

import re
import subprocess
import unittest

from decks import Deck, export, run, walk


def pipe(data, *command):
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def read_pages(pdf):
    return pipe(pdf, "pdftotext", "-layout", "-", "-").decode().split("\f")[:-1]


def list_mistakes(deck):
    return [title for title in deck.titles if title.startswith("Mistake")]


class Lesson(unittest.TestCase):
    def test_outline(self):
        self.assertEqual(Deck("lesson", "4").titles, [
            "Snail numbers: fill a grid in a spiral",
            "A cell is a row and a column",
            "Four directions, four vectors",
            "While the way is free, go straight",
            "At the edge, turn",
            "At a filled cell, turn too",
            "Run 5 goes right to (1, 2)",
            "Run 6 goes down to (2, 2)",
            "The last run fills the grid",
            "The whole program",
            "Mistake: reading the cell before testing the bounds",
            "Mistake: not testing for filled cells",
            "Mistake: every row is the same list",
            "Another way: count the moves",
            "A third way: move the boundaries in",
            "Quiz: which numbers are hidden?",
            "The answer to the quiz",
        ])

    def test_slides_show_their_point(self):
        slides = Deck("lesson", "4").slides
        for index, words in [(0, "from 1 to 16 into a 4×4"), (1, "a[1][2]"),
                             (2, "d =  1\ndr = +1\ndc =  0"), (3, "Go right to (0, 2)"),
                             (4, "never read"), (5, "(0, 0), but it is already filled"),
                             (10, "IndexError"), (13, "Moves in each run"), (14, "top = 1")]:
            self.assertIn(words, slides[index].text)

    def test_every_variant_is_a_lesson(self):
        for options in ("3", "10", "3x10 --corner bottom-right", "7x4 --counterclockwise --code c",
                        "5 --outward --first 0", "4x6 --outward", "5 --code none --index-base 1"):
            for language in ("en", "ko"):
                with self.subTest(options, language=language):
                    deck = Deck("lesson", *options.split(), language=language)
                    self.assertEqual(len(set(deck.titles) - {None, ""}), len(deck.slides))
                    self.assertTrue(all(len(slide.notes) > 30 for slide in deck.slides))

    def test_program_is_the_one_for_the_judge(self):
        for language in ("python", "java", "c"):
            options = ["--corner", "top-right", "--names", "dy-dx"]
            slides = Deck("lesson", "5", "--code", language, *options).slides
            shown = "\n".join(slide.text for slide in slides if "whole program" in slide.title)
            lines = iter(shown.splitlines())
            for line in run("code", language, *options).stdout.decode().splitlines():
                self.assertTrue(line == "" or line in lines, line)

    def test_what_does_not_apply_is_left_out(self):
        outward = Deck("lesson", "5", "--outward")
        self.assertNotRegex("\n".join(outward.titles), "edge|filled cell|way:")
        self.assertIn("At the end of a run, turn", outward.titles)
        self.assertEqual(list_mistakes(outward), ["Mistake: every row is the same list"])

        in_c = list_mistakes(Deck("lesson", "5", "--code", "c"))
        self.assertEqual(len(in_c), 3)
        self.assertNotRegex("\n".join(in_c), "reading the cell|same list")

        self.assertNotIn("The whole program", Deck("lesson", "5", "--code", "none").titles)
        self.assertIn(b"no listing for an outward",
                      run("lesson", "4x6", "--outward", "-o", "-", "--format", "pdf").stderr)

    def test_quiz(self):
        *_, quiz, answer = Deck("lesson", "4x5").slides
        asked = re.findall(r"What is in \((\d), (\d)\)", quiz.text)
        self.assertEqual(len(asked), 3)
        for row, col in asked:
            number = walk(5, 6)[int(row), int(col)]
            self.assertIn(f"({row}, {col}) holds {number}.", answer.text)
            self.assertNotIn(str(number), quiz.text.splitlines())

    def test_pdf_has_the_same_slides(self):
        pages = read_pages(export("pdf", "lesson", "3", "--title", "Week 2"))
        titles = Deck("lesson", "3", "--title", "Week 2").titles
        self.assertEqual(titles[0], "Week 2")
        self.assertEqual(["".join(page.strip().splitlines()[0].split()) for page in pages],
                         ["".join(title.split()) for title in titles])

    def test_limits(self):
        for command in ("lesson", "worksheet"):
            for size in ("2", "11", "3x11", "2x5"):
                result = run(command, size, "-o", "-", "--format", "pdf")
                self.assertEqual((result.returncode, result.stdout), (2, b""))
                self.assertIn(b"needs 3 to 10 rows and columns", result.stderr)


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


if __name__ == "__main__":
    unittest.main()
