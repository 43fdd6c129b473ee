"""What a lesson says, held against the textbook walk and against real runs of its program."""

import itertools
import re
import unittest

from decks import NAMES, Deck, export, pipe, read_box, read_pages, read_text, run, walk
from lessons import (SIGNS, apply_fix, find, list_framed_lines, list_methods, list_mistake_names,
                     list_mistakes, list_runs, list_shapes, make, read_cards, read_cells, read_code,
                     read_program, read_sample, read_size, read_write)
from listings import LANGUAGES, format_grid, pair_with_languages, run_program

OUTLINE = {
    "cover": ["Snail numbers: fill a grid in a spiral"],
    "problem": ["The problem: SWEA 1954", "The judge’s input and output"],
    "grid": ["A cell is a row and a column", "One move changes one index by one",
             "Four directions, two arrays"],
    "plan": ["The rule: go straight until you cannot", "Start with an empty grid",
             "Write one number each time round", "Look one cell ahead",
             "Turn if the way is blocked", "Then move"],
    "trace": ["While the way is free, go straight", "At the edge, turn",
              "At a filled cell, turn too", "Predict the next turn", "Here it turns",
              "The whole fill"],
    "program": ["The whole program: filling the grid", "The whole program: reading and printing",
                "Your turn: write it"],
    "mistakes": ["Find the bug (1 of 3)", "Mistake: reading the cell before testing the bounds",
                 "Find the bug (2 of 3)", "Mistake: not testing for filled cells",
                 "Find the bug (3 of 3)", "Mistake: every row is the same list"],
    "methods": ["Another way: count the moves", "Another way: move the boundaries in"],
    "quiz": ["Quiz: which numbers are hidden?", "The answer to the quiz"],
    "recap": ["What to remember", "Homework"],
}
EVERYTHING = "--sections " + ",".join(OUTLINE)


def walk_baekjoon_1913(size):
    """From the middle, and upward first: the usual spiral transposed, and counted backward."""
    return {(col, row): size * size + 1 - number for (row, col), number in walk(size, size).items()}


def format_cases(*grids):
    return [line for case, grid in enumerate(grids, 1) for line in [f"#{case}", *format_grid(grid)]]


class Sections(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.deck = make(f"4 {EVERYTHING}")

    def test_outline(self):
        self.assertEqual(self.deck.titles, sum(OUTLINE.values(), []))
        self.assertEqual(make("4").titles, [title for name, titles in OUTLINE.items()
                                            if name != "methods" for title in titles])

    def test_each_can_be_chosen(self):
        for name, titles in OUTLINE.items():
            self.assertEqual(make(f"4 --sections {name}").titles, titles)
        self.assertEqual(make("4 --sections quiz,cover,quiz").titles,
                         OUTLINE["cover"] + OUTLINE["quiz"])

    def test_minutes_make_a_class(self):
        for options, left_out in [("3", 1), ("3 --explain boundaries --code java", 1),
                                  ("3 --problem baekjoon-1913 --code java", 2)]:
            minutes = [int(found[1]) for slide in make(options).slides
                       if (found := re.match(r".+: (\d+) minutes?\.\n", slide.notes))]
            self.assertEqual(len(minutes), len(OUTLINE) - left_out)
            self.assertAlmostEqual(sum(minutes), 50, delta=3)

        self.assertEqual([slide.title for slide in self.deck.slides
                          if re.match(r".+: \d+ minute", slide.notes)],
                         [titles[0] for titles in OUTLINE.values()])

    def test_slides_show_their_point(self):
        for title, *phrases in [
                ("Snail numbers", "After this class, you can"),
                ("The problem", "For any N", "top left", "inward, clockwise"),
                ("The judge’s", "1 ≤ N ≤ 10"),
                ("A cell is", "(1, 2): row 1, column 2", "a[1][2]"),
                ("Four directions", "d =  1\ndr = +1\ndc =  0", "dr = [0, 1, 0, -1]",
                 "dc = [1, 0, -1, 0]"),
                ("Start with an empty", "0 means empty"),
                ("Look one cell", "nr and nc are the next row and column"),
                ("While the way", "Go right to (0, 2)"),
                ("At the edge", "never read", "(0, 4) is outside"),
                ("At a filled cell", "(0, 0), but it is already filled"),
                ("Mistake: reading", "IndexError"),
                ("Another way: count", "moves = "),
                ("Another way: move", "top = 1"),
                ("What to remember", "O(N²)"),
                ("Homework", "counterclockwise", "Check Answer")]:
            for phrase in phrases:
                self.assertIn(phrase, find(self.deck, title).text)

    def test_plan_builds_the_code_up(self):
        for method, language in zip(SIGNS, ("python", "java", "c")):
            options = f"--explain {method} --code {language}"
            program = run("code", language, "--explain", method).stdout.decode().splitlines()
            stages = [read_code(slide) for slide in make(f"5 {options} --sections plan").slides[1:]]
            ends = [max(stage) for stage in stages]
            with self.subTest(options):
                self.assertGreater(len(stages), 3)
                self.assertEqual(ends, sorted(set(ends)))
                self.assertIn(program[ends[-1]].strip(), ("return a", "return a;", "}"))
                for number, text in itertools.chain(*(stage.items() for stage in stages)):
                    self.assertEqual(text.strip(), program[number - 1].strip())

    def test_one_turn_is_predicted_at_any_size(self):
        for options in ("3", "4", "10", "3x10", "10x3", "10 --explain run-lengths",
                        "3 --explain boundaries"):
            with self.subTest(options):
                deck = make(f"{options} --sections trace")
                self.assertEqual(deck.titles[-3:-1], ["Predict the next turn", "Here it turns"])

                question, answer = deck.slides[-3:-1]
                self.assertEqual(read_size(question), read_size(answer))
                cells = {number: cell for cell, number in walk(*read_size(question)).items()}
                number, cell = read_write(question)
                self.assertEqual(cell, cells[number])

                # At a corner, the cells before and after it share neither row nor column.
                turn = next(later for later in range(number, len(cells))
                            if all(a != b for a, b in zip(cells[later - 1], cells[later + 1])))
                self.assertGreater(turn, number)
                self.assertEqual(read_write(answer), (turn, cells[turn]))

    def test_run_list_stands_under_the_code(self):
        for options, numbers in [("4", walk(4, 4)), ("3x5", walk(3, 5)),
                                 ("5 --problem baekjoon-1913", walk_baekjoon_1913(5))]:
            for slide in make(f"{options} --explain run-lengths --sections trace").slides[:2]:
                self.assertTrue(read_code(slide))
                self.assertEqual([int(text) for text in
                                  map(read_text, list_shapes(slide, "Explanation"))
                                  if text.isdigit()], list_runs(numbers), options)

    def test_whole_fill_plays_in_a_deck(self):
        deck = make("4 --sections trace")
        slide = find(deck, "The whole fill")
        self.assertEqual(slide.find_groups("Grid"), [])
        self.assertIn("Spiral, 4 by 4", slide.root.find(".//p:pic//p:cNvPr", NAMES).get("descr"))
        self.assertIn(f"It turns {len(list_runs(walk(4, 4))) - 1} times", slide.text)
        self.assertIn("16, goes in (2, 1)", slide.text)

        # Each frame has a graphic control block. The finished grid comes first as well as last.
        gif = deck.zip.read(slide.related["image"])
        self.assertEqual(gif[:6], b"GIF89a")
        self.assertEqual(len(re.findall(rb"\x21\xf9\x04....\x00\x2c", gif, re.S)), 1 + 16)

    def test_whole_fill_is_a_still_on_paper(self):
        pdf = export("pdf", "lesson", "4", "--sections", "trace")
        self.assertRegex(read_pages(pdf)[-1], r"(?s)The whole fill.*12 +13 +14 +5")
        self.assertEqual(len(pipe(pdf, "pdfimages", "-list", "-").splitlines()), 2, "no image")

    def test_smallest_cases_are_to_try(self):
        self.assertEqual(read_cards(find(self.deck, "Your turn")),
                         ("2\n1\n2", format_cases(walk(1, 1), walk(2, 2))))

    def test_quiz(self):
        for options, size, numbers in [
                ("4x5", (5, 6), walk(5, 6)),
                ("5 --problem baekjoon-1913", (7, 7), walk_baekjoon_1913(7))]:
            quiz, answer = make(f"{options} --sections quiz").slides
            self.assertEqual(read_size(quiz), size)
            asked = re.findall(r"What is in \((\d), (\d)\)", quiz.text)
            self.assertEqual(len(asked), 3)
            for row, col in asked:
                number = numbers[int(row), int(col)]
                working = re.search(rf"^\({row}, {col}\): {number} = 1 \+ (.*)$", answer.text, re.M)
                *whole, rest = map(int, working[1].split(" + "))
                self.assertEqual(whole, list_runs(numbers)[:len(whole)])
                self.assertEqual(1 + sum(whole) + rest, number)
                self.assertIn(rest, range(1, list_runs(numbers)[len(whole)] + 1))
                self.assertNotIn(str(number), quiz.text.splitlines())

    def test_quiz_starts_as_the_lesson_did(self):
        def read_first_move(slide):
            boxes = {read_text(shape): read_box(shape) for shape in list_shapes(slide, "Grid")
                     if shape.find(".//a:custGeom", NAMES) is not None}
            down, right = (boxes["2"][i] + boxes["2"][i + 2] - boxes["1"][i] - boxes["1"][i + 2]
                           for i in (1, 0))
            return ("down" if down > 0 else "up") if abs(down) > abs(right) else (
                "right" if right > 0 else "left")

        for options, move in [("5 --problem baekjoon-1913", "up"), ("3 --problem ulam", "right"),
                              ("4 --problem baekjoon-1913", "up"), ("4 --outward", "down"),
                              ("4 --corner top-right", "down")]:
            cover, _, answer = make(f"{options} --sections cover,quiz").slides
            self.assertEqual([read_first_move(cover), read_first_move(answer)], [move] * 2, options)


class Choices(unittest.TestCase):
    def test_chosen_method_is_taught(self):
        for method, rule in zip(SIGNS, ("go straight", "count the moves", "fill a side")):
            with self.subTest(method):
                deck = make(f"4 --explain {method}")
                self.assertIn(rule, find(deck, "The rule").title)
                self.assertEqual(list_methods(deck.slides), [method])
                self.assertEqual(list_methods([find(deck, "Here it turns")]), [method])
                self.assertRegex(read_program(deck), SIGNS[method])
                self.assertEqual("Four directions, two arrays" in deck.titles,
                                 method != "boundaries")
                self.assertEqual([list_methods([slide]) for slide in
                                  make(f"4 --explain {method} --sections methods").slides],
                                 [[other] for other in SIGNS if other != method])

    def test_chosen_mistakes_are_shown(self):
        self.assertEqual(make("4 --sections mistakes --mistakes no-filled-test,shared-rows").titles,
                         ["Find the bug (1 of 2)", "Mistake: not testing for filled cells",
                          "Find the bug (2 of 2)", "Mistake: every row is the same list"])
        self.assertEqual(make("4 --sections mistakes,quiz --mistakes none").titles, OUTLINE["quiz"])

    def test_mistakes_are_questions_first(self):
        def list_bands(slide):
            return [shape for shape in list_shapes(slide, "Code") if not read_text(shape)]

        slides = make("5 --sections mistakes --mistakes " + ",".join(list_mistake_names())).slides
        count = len(list_mistake_names())
        self.assertEqual(len(slides), 2 * count)

        for number, (question, answer) in enumerate(zip(slides[::2], slides[1::2]), 1):
            with self.subTest(answer.title):
                self.assertEqual(question.title, f"Find the bug ({number} of {count})")
                self.assertRegex(answer.title, "^Mistake: ")
                self.assertLessEqual(read_code(answer).items(), read_code(question).items())
                self.assertEqual(list_bands(question), [])
                self.assertNotEqual(list_bands(answer), [])

                # Alternative text is read aloud, so it must keep the secret too.
                said = "\n".join([question.text, *(shape.get("descr", "") for shape in
                                                   question.root.iterfind(".//p:cNvPr", NAMES))])
                self.assertIn("?", said)
                for secret in answer.title.removeprefix("Mistake: "), *answer.notes.split("\n")[:2]:
                    self.assertNotIn(secret.lower(), said.lower())

    def test_answer_stops_where_it_goes_wrong(self):
        # The last number that is written by then, in the 5×5 spiral, and the value that decides.
        faults = {"filled-test-first": (5, "(nr, nc) = (0, 5)"), "no-wrap": (16, "d = 4"),
                  "no-filled-test": (16, "(0, 0) already holds 1"),
                  "bound-too-large": (5, "(nr, nc) = (0, 5)"),
                  "bound-too-small": (12, "(nr, nc) = (4, 0)"),
                  "direction-order": (5, "d = 1, the table leads to (0, 3)"),
                  "stops-early": (24, "num = 24, so (2, 2)"), "starts-at-zero": (0, "num = 0"),
                  "shared-rows": (1, "(0, 0) has got num = 1"),
                  "missing-run": (12, "run = 2 gets moves = 3"),
                  "center-skipped": (24, "top = bottom = 2"),
                  "corner-twice": (5, "top = 0 has not moved"),
                  "range-short": (12, "left = 0, so it skips (4, 0)")}
        self.assertEqual(list(faults), list_mistake_names())

        slides = make("5 --sections mistakes --mistakes " + ",".join(faults)).slides
        for (name, (last, value)), question, answer in zip(faults.items(), slides[::2],
                                                           slides[1::2], strict=True):
            with self.subTest(name):
                self.assertEqual(max(read_cells(answer)), last)
                self.assertIn(value, answer.text)
                self.assertEqual(question.find_groups("Explanation"), [])
                self.assertEqual("\ndr\n" in answer.text, name == "direction-order")
                self.assertEqual("A tag on a cell" in question.notes,
                                 any(re.fullmatch(r"\d+→", read_text(shape))
                                     for shape in list_shapes(question, "Grid")))

    def test_number_about_to_be_lost_is_marked(self):
        def list_marked(slide):
            return [read_text(shape) for shape in list_shapes(slide, "Grid")
                    if shape.find(".//a:ln//a:schemeClr[@val='accent5']", NAMES) is not None]

        slides = make("5 --sections mistakes --mistakes no-filled-test,shared-rows").slides
        self.assertEqual(list(map(list_marked, slides)), [[], ["1"], [], []])

    def test_usual_mistakes_stay_in_the_grid(self):
        # From the bottom left, a walk that refuses index 0 leaves the grid below its last row.
        for corner, count in ("top-left", 3), ("bottom-left", 2):
            deck = make(f"5x6 --corner {corner} --code c --sections mistakes")
            self.assertEqual(len(list_mistakes(deck)), count)

    def test_question_shows_what_an_empty_cell_holds(self):
        question, _ = make("4 --first 0 --sections mistakes --mistakes no-filled-test").slides
        self.assertEqual(sorted(read_cells(question)), [-1] * 4 + list(range(4, 16)))

    def test_what_does_not_apply_is_left_out(self):
        outward = make(f"5 --outward {EVERYTHING}")
        self.assertNotRegex("\n".join(outward.titles), "edge|filled cell|way:")
        self.assertIn("At the end of a run, turn", outward.titles)
        self.assertEqual(list_mistakes(outward), ["Mistake: every row is the same list"])

        in_c = list_mistakes(make("5 --code c --sections mistakes"))
        self.assertEqual(len(in_c), 3)
        self.assertNotRegex("\n".join(in_c), "reading the cell|same list")

        plain = make("5 --code none")
        self.assertNotIn("The whole program", "\n".join(plain.titles))
        self.assertFalse(any(map(read_code, plain.slides)))
        self.assertIn(b"no listing for an outward",
                      run("lesson", "4x6", "--outward", "-o", "-", "--format", "pdf").stderr)

    def test_every_variant_is_a_lesson(self):
        for options in ("3", "10", "3x10 --corner bottom-right", "7x4 --counterclockwise --code c",
                        "5 --outward --first 0", "4x6 --outward", "5 --code none --index-base 1",
                        "3x4 --explain boundaries"):
            for language in ("en", "ko"):
                with self.subTest(options, language=language):
                    deck = make(options, language)
                    self.assertEqual(len(set(deck.titles) - {None, ""}), len(deck.slides))
                    self.assertTrue(all(len(slide.notes) > 30 for slide in deck.slides))
                    self.assertNotIn("$", "".join(slide.text for slide in deck.slides))

    def test_only_an_odd_square_has_a_middle(self):
        self.assertIn("Start in the middle.", make("5 --outward --sections problem").slides[0].text)
        for options in ("4 --outward", "3x5 --outward", "4x6",
                        "3x4 --explain boundaries --mistakes center-skipped"):
            self.assertNotRegex("\n".join(f"{slide.title}\n{slide.text}\n{slide.notes}"
                                          for slide in make(options).slides),
                                r"(?i)middle|center(?!-skipped)", options)

    def test_korean_has_no_english_left(self):
        # Code, and the names that the slides and the notes take from it.
        kept = set("SWEA LeetCode Snail Java Python IndexError ArrayIndexOutOfBoundsException snail"
                   " generateMatrix next num run runs moves top right bottom left dr dc nr nc"
                   " min max cut malloc".split())
        for options in (f"3 {EVERYTHING}", f"3 --explain boundaries --code c {EVERYTHING}",
                        "3 --problem baekjoon-1913",
                        "3 --problem leetcode-59 --code java --sections problem,program,mistakes",
                        "3x4 --problem baekjoon-10157 --sections problem,program",
                        "3x4 --counterclockwise --code none --sections problem,trace,recap"):
            for slide in make(options, "ko").slides:
                code = slide.find_groups("코드")
                words = [*(line for line in slide.notes.splitlines()
                           if not re.match(r"\d+  ", line)),
                         *(read_text(shape) for shape in slide.shapes if shape not in code),
                         *(shape.get("descr", "") for shape in
                           slide.root.iterfind(".//p:cNvPr", NAMES))]
                with self.subTest(options, slide=slide.title):
                    self.assertRegex(slide.title, "[가-힣]")
                    self.assertEqual(set(re.findall("[A-Za-z]{2,}", " ".join(words))) - kept, set())

    def test_korean_has_the_words_of_a_classroom(self):
        deck = make("4", "ko")
        words = "\n".join(f"{slide.text}\n{slide.notes}" for slide in deck.slides)
        self.assertIn("델타 탐색", "\n".join(deck.titles))
        self.assertIn("최소 몇 줄을 고쳐야 할까요", words)
        self.assertIn("범위 밖", words)
        self.assertNotIn("격자 밖", words)

    def test_bad_values_are_refused(self):
        for options, reason in [
                ("--sections quiz,exam", "--sections: “exam” is not one of: cover, problem"),
                ("--mistakes no-wrap,typo", "--mistakes: “typo” is not one of"),
                ("--explain guessing", "--explain: “guessing” is not one of"),
                ("--sections=", "no slide"),
                ("--sections methods --outward", "no slide"),
                ("--mistakes shared-rows --code java", "only in Python"),
                ("--mistakes no-wrap --outward", "only in an inward spiral"),
                ("--explain boundaries --outward", "only run-lengths")]:
            result = run("lesson", "5", *options.split(), "-o", "-", "--format", "pptx")
            self.assertEqual((result.returncode, result.stdout), (2, b""), options)
            self.assertIn(reason, result.stderr.decode())

    def test_pdf_has_the_same_slides(self):
        pages = read_pages(export("pdf", "lesson", "3", "--title", "Week 2"))
        titles = Deck("lesson", "3", "--title", "Week 2").titles
        self.assertEqual(titles[0], "Week 2")
        for page, title in zip(pages, titles, strict=True):
            # On the cover, the grid stands beside the title.
            self.assertRegex("".join(page.strip().splitlines()[0].split()),
                             rf"^{re.escape(''.join(title.split()))}(123)?$")

    def test_limits(self):
        for command in ("lesson", "worksheet"):
            for size in ("2", "11", "3x11", "2x5"):
                result = run(command, size, "-o", "-", "--format", "pdf")
                self.assertEqual((result.returncode, result.stdout), (2, b""))
                self.assertIn(b"needs 3 to 10 rows and columns", result.stderr)


class Judges(unittest.TestCase):
    def test_each_has_its_own_input_and_output(self):
        deck = make("5 --sections problem")
        self.assertEqual(deck.titles[0], "The problem: SWEA 1954")
        self.assertEqual(read_sample(deck), ("2\n3\n4", format_cases(walk(3, 3), walk(4, 4))))

        deck = make("5 --problem baekjoon-1913")
        text, output = read_sample(deck)
        size, wanted = map(int, text.split())
        numbers = walk_baekjoon_1913(size)
        self.assertEqual(output, format_grid(numbers) + [
            f"{row + 1} {col + 1}" for (row, col), number in numbers.items() if number == wanted])
        self.assertIn("The problem: Baekjoon 1913", deck.titles)
        self.assertNotRegex("\n".join(slide.text for slide in deck.slides),
                            "SWEA|#|number of test cases")

        # Seats go up from the bottom left, so a seat's column is a row of the usual spiral.
        text, output = read_sample(make("5x6 --problem baekjoon-10157 --sections problem"))
        cols, rows, wanted = map(int, text.split())
        self.assertEqual(output, [f"{x + 1} {y + 1}" for (x, y), number in walk(cols, rows).items()
                                  if number == wanted])

        text, output = read_sample(make("5 --problem leetcode-59 --sections problem"))
        self.assertEqual([" ".join(re.findall(r"\d+", line)) for line in output[1:-1]],
                         format_grid(walk(int(text), int(text))))

    def test_another_spiral_has_no_judges_name(self):
        for options in ("5 --counterclockwise", "4x5", "5 --first 0",
                        "5 --problem baekjoon-1913 --counterclockwise"):
            deck = make(f"{options} --sections problem")
            self.assertEqual(deck.titles, ["The problem", "Our input and output"], options)
            self.assertNotIn("Limits", deck.slides[1].text)

    def test_only_test_cases_are_called_so(self):
        for problem, language in itertools.product(
                ("leetcode-59", "baekjoon-1913", "baekjoon-10157"), ("python", "java", "c")):
            for slide in make(f"5 --problem {problem} --code {language}").slides:
                self.assertNotRegex(f"{slide.text}\n{slide.notes}",
                                    r"(?i)test case|\bcases\b|% 2 ==", (problem, language))

    def test_position_is_explained(self):
        deck = make("7 --problem baekjoon-1913")
        number, row, col = map(int, re.search(r"(\d+) is in row (\d+) and column (\d+)",
                                              find(deck, "The problem").text).groups())
        self.assertEqual(walk_baekjoon_1913(7)[row - 1, col - 1], number)
        self.assertIn("End in the top left corner.", find(deck, "The problem").text)
        self.assertIn("half of n", find(deck, "Start with").text)
        self.assertIn("add 1 to its row and its column",
                      find(deck, "The whole program: reading").text)

        deck = make("5x7 --problem baekjoon-10157")
        number, x, y = map(int, re.search(r"(\d+) is in column (\d+), and in row (\d+) from the",
                                          find(deck, "The problem").text).groups())
        self.assertEqual(walk(7, 5)[x - 1, y - 1], number)
        self.assertIn("C is m, and R is n", find(deck, "The whole program: reading").text)

        # The hall beside a number with no seat must not have that number.
        turn = find(deck, "Your turn")
        self.assertEqual(read_cards(turn), (f"5 5\n{max(read_cells(turn)) + 1}", ["0"]))

    def test_a_function_has_no_reading_and_printing(self):
        deck = make("5 --problem leetcode-59 --sections program")
        self.assertIn("into its generateMatrix", find(deck, "From the filling").text)
        self.assertNotRegex(read_program(deck), "input|print")

    def test_limits(self):
        for problem, limits in [("swea-1954", "1 ≤ N ≤ 10"), ("leetcode-59", "1 ≤ n ≤ 20"),
                                ("baekjoon-1913", "3 ≤ N ≤ 999"),
                                ("baekjoon-10157", "5 ≤ C, R ≤ 1,000")]:
            self.assertIn(f"Limits: {limits}",
                          make(f"5 --problem {problem} --sections problem").slides[1].text)


class Programs(unittest.TestCase):
    def test_program_on_the_slides_prints_the_sample_output(self):
        for language, options in pair_with_languages([
                "5 --problem swea-1954", "5 --problem baekjoon-1913", "5 --problem baekjoon-10157",
                "5 --explain run-lengths --corner top-right --names di-dj",
                "5 --explain boundaries", "4x5 --explain boundaries --first 0"], 3):
            with self.subTest(options, language=language):
                deck = make(f"{options} --code {language} --sections problem,program")
                for text, output in read_sample(deck), read_cards(find(deck, "Your turn")):
                    self.assertEqual(run_program(language, read_program(deck), text), output)

    def test_fix_on_the_slide_fixes_the_program(self):
        impossible = {"python": [], "java": ["shared-rows"],
                      "c": ["shared-rows", "filled-test-first", "no-wrap", "direction-order"]}
        for language in LANGUAGES:
            names = [name for name in list_mistake_names() if name not in impossible[language]]
            deck = make(f"5 --code {language} --sections mistakes --mistakes {','.join(names)}")
            for name, answer in zip(names, deck.slides[1::2], strict=True):
                with self.subTest(name, language=language):
                    source = run("code", language, "--mistake", name).stdout.decode()
                    self.assertTrue(list_framed_lines(answer))
                    self.assertEqual(run_program(language, apply_fix(answer, source), "1\n5"),
                                     format_cases(walk(5, 5)))

    def test_homework_has_its_answer_in_the_notes(self):
        for language, options in pair_with_languages([
                f"{size} --explain {method}" for size in ("5", "4x5") for method in SIGNS], 1):
            with self.subTest(options, language=language):
                deck = make(f"{options} --code {language} --sections program,recap")
                lines = read_program(deck).splitlines()
                notes = find(deck, "Homework").notes
                for number, text in re.findall(r"^(\d+)  (.*)", notes, re.M):
                    lines[int(number) - 1] = re.match(" *", lines[int(number) - 1])[0] + text

                rows, text = (4, "1\n4 5") if "x5" in options else (5, "1\n5")
                self.assertIn("Down → Right → Up → Left", notes)
                self.assertEqual(run_program(language, "\n".join(lines) + "\n", text), format_cases(
                    {(row, col): number for (col, row), number in walk(5, rows).items()}))

    def test_java_class_has_the_name_that_the_judge_wants(self):
        for problem, name in [("swea-1954", "Solution"), ("baekjoon-1913", "Main"),
                              ("baekjoon-10157", "Main")]:
            self.assertIn(f"class {name} {{", read_program(
                make(f"5 --problem {problem} --code java --sections problem,program")))


if __name__ == "__main__":
    unittest.main()
