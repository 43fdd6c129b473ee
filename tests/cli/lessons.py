"""Makes lessons, and reads their code, grids and samples off the slides."""

import itertools
import re

from decks import NAMES, Deck, read_box, read_text, run

# What only that method's code has.
SIGNS = {"look-ahead": r"\bnr\b", "run-lengths": r"\bmoves = ", "boundaries": r"\btop <=? bottom"}


def make(options, language="en"):
    return Deck("lesson", *options.split(), language=language)


def find(deck, title):
    (slide,) = [slide for slide in deck.slides if slide.title.startswith(title)]
    return slide


def list_mistakes(deck):
    return [title for title in deck.titles if title.startswith("Mistake")]


def list_shapes(slide, name):
    return [shape for group in slide.find_groups(name) for shape in group.iterfind("p:sp", NAMES)]


def read_rows(slide):
    """Each line's number, which stands furthest left, and its text. A line to add has a "+"."""
    texts = [(read_box(shape)[0], read_text(shape)) for shape in list_shapes(slide, "Code")
             if read_text(shape)]
    margin = min(texts, default=[0])[0]
    return [(number, text if left > margin else "")
            for (place, number), (left, text) in itertools.pairwise([*texts, (margin, "")])
            if place == margin]


def read_code(slide):
    return {int(number): text for number, text in read_rows(slide) if number != "+"}


def list_framed_lines(slide):
    """The numbers of the lines that are marked as wrong. A frame comes just before its number."""
    return [int(read_text(number)) for band, number in
            itertools.pairwise(list_shapes(slide, "Code"))
            if not read_text(band) and band.find(".//a:ln/a:solidFill", NAMES) is not None]


def apply_fix(slide, source):
    """Slides have half the indent of the program, less that of the function's body."""
    lines = {number: [line] for number, line in enumerate(source.splitlines(), 1)}
    shown = read_code(slide)
    first = min(shown)

    def count_spaces(line):
        return len(line) - len(line.lstrip())

    indent = count_spaces(lines[first][0]) - 2 * count_spaces(shown[first])
    for number in list_framed_lines(slide):
        lines[number] = []
    above = first - 1
    for number, text in read_rows(slide):
        if number == "+":
            lines[above].append(" " * (indent + count_spaces(text)) + text)
        else:
            above = int(number)
    return "".join(line + "\n" for group in lines.values() for line in group)


def list_mistake_names():
    return re.search("--mistakes.*: none, (.*)",
                     run("lesson", "--help").stdout.decode())[1].split(", ")


def read_cells(slide):
    """The numbers in the grid. Its indices are text boxes, and a tag ends in an arrow."""
    return [int(read_text(shape)) for shape in list_shapes(slide, "Grid")
            if shape.find(".//a:custGeom", NAMES) is not None
            and re.fullmatch(r"-?\d+", read_text(shape))]


def list_runs(numbers):
    """The moves of each straight run."""
    cells = sorted(numbers, key=numbers.get)
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(cells)]
    return [len(list(run)) for _, run in itertools.groupby(moves)]


def read_program(deck):
    lines = {}
    for slide in deck.slides:
        if slide.title.startswith("The whole program"):
            lines |= read_code(slide)
    return "".join(lines.get(number, "") + "\n" for number in range(1, max(lines) + 1))


def read_sample(deck):
    (slide,) = [slide for slide in deck.slides if slide.title.endswith("input and output")]
    return read_cards(slide)


def read_cards(slide):
    _, text, _, output = filter(None, map(read_text, list_shapes(slide, "Explanation")))
    return text, output.splitlines()


def read_size(slide):
    description = slide.find_groups("Grid")[0].find(".//p:cNvPr", NAMES).get("descr")
    return tuple(map(int, re.match(r"Spiral, (\d+) by (\d+)", description).groups()))


def read_write(slide):
    """The number that the slide's step writes, and its cell."""
    ((row, col, number),) = re.findall(r"^a\[(\d+)\]\[(\d+)\] = (\d+)$", slide.text, re.M)
    return int(number), (int(row), int(col))


def list_methods(slides):
    code = "\n".join(line for slide in slides for line in read_code(slide).values())
    return [method for method, sign in SIGNS.items() if re.search(sign, code)]
