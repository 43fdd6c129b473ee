"""No slide of any lesson is nearly empty, or holds more than a room can read."""

import itertools
import re
import unittest

from decks import NAMES, read_box, read_text, run
from lessons import SIGNS, list_mistake_names, make, read_code, read_program


class Layout(unittest.TestCase):
    POINT = 12700  # In EMU.
    RIGHT, BOTTOM = 12192000, 6356350  # The footer begins there.

    def assert_fits(self, slide):
        """Text that does not fit its box is made smaller, so its size tells."""
        def read_size(shape):
            return min(int(look.get("sz")) for look in shape.iterfind(".//a:rPr", NAMES)) / 100

        boxes = [read_box(shape) for shape in slide.shapes if read_box(shape)]
        for left, top, right, bottom in boxes:
            self.assertTrue(0 <= left < right <= self.RIGHT and 0 <= top < bottom <= self.BOTTOM)
        for shape in slide.shapes:
            if shape.tag.endswith("}sp") and read_box(shape):
                self.assertGreaterEqual(read_size(shape), 16, read_text(shape))

        lines = [shape for group in slide.find_groups("Code") + slide.find_groups("코드")
                 for shape in group.iterfind("p:sp", NAMES)
                 if shape.find(".//a:latin", NAMES) is not None
                 and shape.find(".//a:pPr", NAMES).get("algn") == "l"]
        for line in lines:
            _, top, _, bottom = read_box(line)
            self.assertGreaterEqual(read_size(line), 16, read_text(line))
            self.assertGreaterEqual(bottom - top, 1.1 * self.POINT * read_size(line))
        return len(lines)

    def assert_is_fit_to_show(self, deck):
        for slide in deck.slides:
            with self.subTest(slide=slide.title):
                n_lines = self.assert_fits(slide)
                self.assertNotIn("$", slide.text)
                self.assertTrue(n_lines >= 7 or "image" in slide.related or any(
                    slide.find_groups(name) for name in ("Grid", "Explanation", "격자", "설명")))

    def assert_has_one_program(self, deck):
        """Every slide numbers its lines alike, and two pages share the filling evenly."""
        program = read_program(deck).splitlines()
        pages = [read_code(slide) for slide in deck.slides if "filling the grid" in slide.title]
        self.assertLess(max(map(len, pages)), 2 * min(map(len, pages)))
        self.assertTrue(all(page[max(page)] for page in pages), "A page ends in a blank line")
        for page in pages[1:]:
            self.assertRegex(page[min(page)], r"^ *(for |while |void snail)")
        for slide in deck.slides:
            if not slide.title.startswith(("Find the bug", "Mistake")):
                for number, text in read_code(slide).items():
                    self.assertEqual(text.strip(), program[number - 1].strip(), slide.title)

    def test_no_slide_is_nearly_empty_or_overflows(self):
        problems = run("code", "--help").stdout.decode()
        problems = re.search("--problem.*: (.*)", problems)[1].split(", ")
        self.assertEqual(len(problems), 7)
        sizes = itertools.cycle(["5", "3", "10", "4", "9"])
        is_korean_too = itertools.cycle([True, False, False])

        for problem, method, code in itertools.product(problems, SIGNS,
                                                       ("python", "java", "c", "none")):
            if problem in ("baekjoon-1913", "euler-28", "ulam") and method != "run-lengths":
                continue

            options = f"{next(sizes)} --problem {problem} --explain {method} --code {code}"
            with self.subTest(options):
                deck = make(options)
                self.assertLessEqual(len(deck.slides), 32)
                self.assert_is_fit_to_show(deck)
                if next(is_korean_too):
                    self.assert_is_fit_to_show(make(options, "ko"))
                if code != "none":
                    self.assert_has_one_program(deck)

    def test_every_mistake_fits(self):
        for options, language in itertools.product(("5", "4x5 --corner bottom-left"), ("en", "ko")):
            for code, left_out in ("python", None), ("java", "shared-rows"):
                names = ",".join(name for name in list_mistake_names() if name != left_out)
                deck = make(f"{options} --code {code} --sections mistakes --mistakes {names}",
                            language)
                with self.subTest(options, code=code, language=language):
                    self.assert_is_fit_to_show(deck)


if __name__ == "__main__":
    unittest.main()
