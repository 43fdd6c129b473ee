"""The package that PowerPoint is given: its parts, their relationships, and what slides hold."""

import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from decks import (DARK, NAMES, OFFICE, Deck, export, find_placeholder, get_contrast, read_box,
                   read_pieces, read_text, run, walk)

# The content type that goes with each type of relationship, where their names differ.
CONTENT_OF = {"officeDocument": "presentation.main+xml", "image": ("png", "gif")}

PLAIN_FIGURES = ["draw 5 --step 17 --arrows --highlight 3 --blank 7 --legend --color-by direction",
                 "draw 4 --step 8 --indices --palette none --highlight 3 --explain look-ahead",
                 "draw 4 --palette #000000,#ffffff --arrows --title Gray",
                 "steps 4 --explain boundaries", "steps 4 --explain run-lengths",
                 "steps 3 --explain none --per cell", "steps 3 --mistake stops-early"]
WHOLE_SLIDES = ["lesson 5", "steps 4 --code python",
                "steps 4 --code java --mistake no-filled-test --title Two"]


def get_center(shape):
    offset, extent = shape.find("p:spPr/a:xfrm", NAMES)
    return (int(offset.get("y")) + int(extent.get("cy")) / 2,
            int(offset.get("x")) + int(extent.get("cx")) / 2)


def get_cells(slide):
    (grid,) = slide.find_groups("Grid")
    return [shape for shape in grid.iterfind("p:sp", NAMES)
            if shape.find(".//a:custGeom", NAMES) is not None]


def get_description(slide):
    return slide.find_groups("Grid")[0].find(".//p:cNvPr", NAMES).get("descr")


def overlap(a, b):
    """By more than three pixels, as the box of a text has air in it."""
    return min(min(a[i + 2], b[i + 2]) - max(a[i], b[i]) for i in (0, 1)) > 3 * 6350


def encloses(pieces, x, y):
    return sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
               for _, (x0, y0), (x1, y1) in pieces) % 2 == 1


def list_contrasts(deck, slide):
    """Paints @slide, and gives each text and mark with the contrast that it has and needs."""
    areas = []

    def measure(color, points):
        grounds = [next((fill for pieces, fill in reversed(areas) if encloses(pieces, *point)),
                        deck.colors["bg1"]) for point in points]
        return sorted(get_contrast(color, ground) for ground in grounds)[len(grounds) // 2]

    for shape in slide.root.iterfind(".//p:sp", NAMES):
        left, top, right, bottom = deck.find_box(shape)
        center = ((left + right) / 2, (top + bottom) / 2)
        area, line = read_pieces(shape, "stroke"), read_pieces(shape, "fill")
        looks = shape.findall(".//a:r/a:rPr", NAMES) + shape.findall(".//a:endParaRPr", NAMES)

        if area:
            fill = deck.read_color(shape.find("p:spPr", NAMES))
            if not looks and len(area) == 7:
                yield "an arrow", measure(fill, [end for _, _, end in area]), 3
            areas.append((area, fill))
        elif line:
            middles = [((x0 + x1) / 2, (y0 + y1) / 2) for _, (x0, y0), (x1, y1) in line]
            yield "a line", measure(deck.read_color(shape.find(".//a:ln", NAMES)), middles), 3

        for look in looks:
            yield read_text(shape), measure(deck.read_color(look), [center]), 4.5


class Package(unittest.TestCase):
    def assert_is_whole(self, deck):
        names = deck.zip.namelist()
        types = {entry.get("PartName") or entry.get("Extension"): entry.get("ContentType")
                 for entry in deck.read("[Content_Types].xml")}
        self.assertIsNone(deck.zip.testzip())
        self.assertEqual(len(names), len(set(names)))
        self.assertEqual([name for name in types if "/" in name and name[1:] not in names], [])

        reached, queue = set(), [""]
        while queue:
            name = queue.pop()
            relations = deck.get_relations(name)
            for kind, target in relations.values():
                content = types.get(f"/{target}") or types[target.rpartition(".")[2]]
                self.assertTrue(content.endswith(CONTENT_OF.get(kind, f"{kind}+xml")), target)
                queue += {target} - reached
                reached.add(target)
            if name.endswith(".xml"):
                xml = deck.zip.read(name).decode()
                self.assertLessEqual(set(re.findall(r'r:(?:id|embed)="(\w+)"', xml)),
                                     set(relations))
                ids = [shape.get("id") for shape in deck.read(name).iterfind(".//p:cNvPr", NAMES)]
                self.assertEqual(len(ids), len(set(ids)))

        self.assertEqual(reached, {name for name in names[1:] if not name.endswith(".rels")})

    def test_parts(self):
        for arguments in (["draw", "3"], ["steps", "40", "--per", "ring"], ["lesson", "4"]):
            with self.subTest(arguments):
                self.assert_is_whole(Deck(*arguments))

    def test_slides_are_wide(self):
        size = Deck("draw", "3").presentation.find("p:sldSz", NAMES)
        self.assertEqual(int(size.get("cx")) * 9, int(size.get("cy")) * 16)

        result = run("draw", "3", "--canvas", "500x500", "-o", "-", "--format", "pptx")
        self.assertIn(b"always 16:9", result.stderr)
        self.assertEqual(result.stdout, export("pptx", "draw", "3"))

    def test_same_bytes(self):
        first = export("pptx", "lesson", "3")
        time.sleep(2)  # A zip file counts time in steps of two seconds.
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([os.environ["SNAIL_CLI"], "lesson", "3", "-o", f"{folder}/a.pptx"],
                           env=dict(os.environ, TZ="KST-9"), check=True)
            self.assertEqual(Path(folder, "a.pptx").read_bytes(), first)

    @unittest.skipIf("SNAIL_TEST_WINDOWS" in os.environ, "Windows has no limit on a file's size")
    def test_all_or_nothing(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a.pptx").write_text("old")
            result = subprocess.run('ulimit -f 40; "$SNAIL_CLI" lesson 5 -o a.pptx', shell=True,
                                    cwd=folder, capture_output=True, check=False)
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, rb"\Asnail-cli: Could not write .*too large\n\Z")
            self.assertEqual([path.read_text() for path in Path(folder).iterdir()], ["old"])


class Slides(unittest.TestCase):
    def test_cells_hold_their_numbers(self):
        (slide,) = Deck("draw", "4x6").slides
        cells = get_cells(slide)
        centers = [get_center(cell) for cell in cells]
        top, left = (min(axis) for axis in zip(*centers))
        pitch = (max(x for _, x in centers) - left) / 5

        self.assertEqual(len(cells), 24)
        self.assertEqual({(round((y - top) / pitch), round((x - left) / pitch)):
                          int(read_text(cell)) for cell, (y, x) in zip(cells, centers)}, walk(4, 6))
        self.assertEqual(cells[0].find("p:spPr/a:solidFill/a:srgbClr", NAMES).get("val"), "440154")

    def test_grid_is_one_group(self):
        (slide,) = Deck("draw", "4", "--indices", "--step", "4", "--explain", "look-ahead").slides
        (grid,) = slide.find_groups("Grid")
        self.assertIn("Spiral, 4 by 4", grid.find(".//p:cNvPr", NAMES).get("descr"))
        self.assertIn("(0, 4)", read_text(grid))

    def test_large_grid_is_an_image(self):
        self.assertEqual(len(get_cells(Deck("draw", "30").slides[0])), 900)

        for size in ("31", "1000000"):
            deck = Deck("draw", size)
            self.assertEqual(get_cells(deck.slides[0]), [])
            self.assertEqual(deck.zip.read(deck.slides[0].related["image"])[1:4], b"PNG")

    def test_titles_are_placeholders(self):
        deck = Deck("steps", "3", "--code", "python")
        self.assertEqual(deck.titles[2:], ["At the edge, turn · Step 7 of 9",
                                           "At a filled cell, turn · Step 8 of 9",
                                           "Done · Step 9 of 9"])
        self.assertIn("  a[r][c] = num", deck.slides[0].text.splitlines())
        self.assertIn("(0, 3) is outside the grid", deck.slides[0].notes)
        self.assertIsNotNone(find_placeholder(deck.read(deck.slides[0].related["slideLayout"]),
                                              "title"))

    def test_each_step_has_its_own_words(self):
        for options in ("--code c", "--explain boundaries", "--explain none", "--title Week",
                        "--explain none --title Week", "--mistake stops-early"):
            with self.subTest(options):
                deck = Deck("steps", "3", "--per", "cell", *options.split())
                for step, slide in enumerate(deck.slides, 1):
                    self.assertIs(slide.shapes[0], find_placeholder(slide.root, "title"))
                    self.assertIn(f"Step {step} of", slide.title)
                    self.assertIn(f"Step {step} of", get_description(slide))
                    self.assertIn(slide.notes.splitlines()[1], get_description(slide))
                    if "--title" not in options:
                        self.assertEqual(slide.text.count(f"Step {step} of"), 1)

    def test_empty_cell_takes_a_number(self):
        cells = get_cells(Deck("draw", "4", "--step", "5").slides[0])
        filled = cells[0].find(".//a:rPr", NAMES)
        self.assertEqual([cell.find(".//a:endParaRPr", NAMES).attrib for cell in cells[8:16]],
                         [filled.attrib] * 8)

    def test_code_has_a_fixed_pitch(self):
        (code,) = Deck("draw", "3", "--code", "c").slides[0].find_groups("Code")
        self.assertEqual({(font.get("typeface"), font.get("pitchFamily"))
                          for font in code.iterfind(".//a:latin", NAMES)}, {("Consolas", "49")})

    def test_text_stays_text(self):
        title = "<a:t>&amp; \"%s\" {shapes} ]]>\n--> 달팽이"
        deck = Deck("draw", "3", "--title", title)
        self.assertEqual(deck.titles, [title])
        self.assertEqual(deck.read("docProps/core.xml")[0].text, title)

    def test_office_escapes_stay_text(self):
        deck = Deck("draw", "3", "--title", "a_x000D_x0041_ _x1_")
        self.assertEqual(deck.titles, ["a_x005F_x000D_x005F_x0041_ _x1_"])

    def test_korean_is_tagged(self):
        deck = Deck("lesson", "3", language="ko")
        runs = [(part[0].get("lang"), part[1].text) for slide in deck.slides
                for part in slide.root.iterfind(".//a:r", NAMES)]
        self.assertEqual({tag for tag, text in runs if re.search("[가-힣]", text)}, {"ko-KR"})
        self.assertEqual({tag for tag, text in runs if "range(" in text}, {"en-US"})
        self.assertNotEqual(deck.read("ppt/theme/theme1.xml").find(".//a:minorFont/a:ea", NAMES)
                            .get("typeface"), "")

    def test_dark_paper(self):
        deck = Deck("draw", "3", "--background", "dark")
        paper = deck.read("ppt/slideMasters/slideMaster1.xml").find("p:clrMap", NAMES).get("bg1")
        self.assertEqual(deck.read("ppt/theme/theme1.xml").find(f".//a:{paper}/*", NAMES)
                         .get("val"), "1E1E1E")

    def test_quiz_keeps_its_secret(self):
        deck = Deck("draw", "5", "--step", "23", "--blank", "23", "--code", "python")
        xml = deck.zip.read("ppt/slides/slide1.xml").decode()
        words = re.findall(r'(?:<a:t>|name="|descr=")([^<"]*)', xml)
        self.assertNotIn("23", "\n".join([*words, deck.slides[0].notes]))

        # The count of steps would tell the last number.
        (slide,) = Deck("draw", "5", "--step", "9", "--blank", "25").slides
        self.assertNotIn("25", get_description(slide))


class Templates(unittest.TestCase):
    def test_what_was_readable_stays_so_in_the_dark(self):
        for command in PLAIN_FIGURES + WHOLE_SLIDES:
            own, dark = Deck(*command.split()), Deck(*command.split(), template=DARK)
            for number, slide in enumerate(own.slides, 1):
                with self.subTest(command, slide=number):
                    self.assertEqual([(what, after) for (what, before, needed), (_, after, _)
                                      in zip(list_contrasts(own, slide),
                                             list_contrasts(dark, slide))
                                      if after < needed <= before], [])

    def test_only_the_ribbon_and_the_bands_are_fixed(self):
        for command, name in [("steps 4 --explain boundaries", "accent1"),
                              ("steps 4 --code c", "accent2"), ("draw 4 --step 2", "accent3"),
                              ("draw 4 --highlight 2", "accent5")]:
            slide = Deck(*command.split()).slides[0]
            self.assertIsNotNone(slide.root.find(f".//a:ln//a:schemeClr[@val='{name}']", NAMES))

        for cell in get_cells(Deck("draw", "3", "--palette", "#000000,#ffffff").slides[0]):
            self.assertIsNone(cell.find(".//a:schemeClr", NAMES))

    def test_image_brings_its_paper(self):
        deck = Deck("draw", "31", "--palette", "none")
        color_type = deck.zip.read(deck.slides[0].related["image"])[25]
        self.assertEqual(color_type, 2, "RGB, with no alpha")

    def test_words_on_the_bare_slide_name_no_color(self):
        """Impress keeps any color that a deck names, whatever master is loaded later."""
        def list_colors(slide, start):
            return {color.get("val") for shape in slide.root.iterfind(".//p:sp", NAMES)
                    if read_text(shape).strip().startswith(start)
                    for color in shape.iterfind(".//a:rPr/a:solidFill/*", NAMES)}

        options = ["lesson", "4", "--sections", "problem,trace"]
        light, dark = Deck(*options), Deck(*options, "--background", "dark")
        for deck, named in (light, set()), (dark, {"tx1"}):
            for part in deck.master.find("p:txStyles", NAMES), deck.presentation:
                self.assertEqual({color.get("val") for color in
                                  part.iterfind(".//a:solidFill/*", NAMES)}, named)
            for number, start in (0, "For any N"), (2, "nr = "), (2, "num = 2"):
                self.assertIn(start, deck.slides[number].text)
                self.assertEqual(list_colors(deck.slides[number], start), named)

        # A card and a chip keep their color there, so what stands on them must too.
        self.assertEqual(list_colors(light.slides[1], "#1"), {"tx1"})
        self.assertIn("tx1", list_colors(light.slides[3], "0"))

    def test_titles_keep_their_place(self):
        for command in PLAIN_FIGURES[1:] + WHOLE_SLIDES:
            deck = Deck(*command.split(), template=OFFICE)
            for number, (title, *others) in enumerate((slide.shapes for slide in deck.slides), 1):
                with self.subTest(command, slide=number):
                    self.assertIn(title.find(".//p:ph", NAMES).get("type"), ("title", "ctrTitle"))
                    self.assertTrue(all(look.get("sz")
                                        for look in title.iterfind(".//a:rPr", NAMES)))
                    self.assertEqual([read_text(shape) for shape in others
                                      if overlap(deck.find_box(title), deck.find_box(shape))], [])

    def test_titles_take_the_color_and_the_font(self):
        title = find_placeholder(Deck("lesson", "3").slides[1].root, "title")
        self.assertEqual([len(look) for look in title.iterfind(".//a:rPr", NAMES)], [0])

    def test_footer_is_left_free(self):
        for command in PLAIN_FIGURES + WHOLE_SLIDES:
            deck = Deck(*command.split(), template=OFFICE)
            top = read_box(find_placeholder(deck.master, "ftr"))[1]
            with self.subTest(command):
                self.assertLessEqual(max(read_box(shape)[3] for slide in deck.slides
                                         for shape in slide.shapes if read_box(shape)), top)

    def test_slides_are_numbered(self):
        for command in ("draw 3", "steps 3", "lesson 3"):
            for number, slide in enumerate(Deck(*command.split()).slides, 1):
                is_cover = find_placeholder(slide.root, "ctrTitle") is not None
                self.assertEqual([field[-1].text for field in slide.root.iterfind(
                    ".//p:ph[@type='sldNum']/../../..//a:fld[@type='slidenum']", NAMES)],
                    [] if is_cover else [str(number)])

    def test_master_is_whole(self):
        deck = Deck("draw", "3")
        layouts = {part.get("type"): part for part in map(deck.read, (
            name for name in deck.zip.namelist() if re.search(r"slideLayout\d\.xml$", name)))}
        self.assertEqual(set(layouts), {"title", "titleOnly", "obj", "blank"})
        self.assertEqual(len(deck.master.find(".//p:bodyStyle", NAMES)), 9)

        for part in deck.master, *layouts.values():
            for kind in "dt", "ftr", "sldNum":
                self.assertIsNotNone(find_placeholder(part, kind))
        for kind in "ctrTitle", "subTitle":
            self.assertIsNotNone(find_placeholder(layouts["title"], kind))


if __name__ == "__main__":
    unittest.main()
