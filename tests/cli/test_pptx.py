"""The package that PowerPoint is given: its parts, their relationships, and what slides hold."""

import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from decks import NAMES, Deck, export, find_placeholder, read_text, run, walk

# The content type that goes with each type of relationship, where their names differ.
CONTENT_OF = {"officeDocument": "presentation.main+xml", "image": "png"}


def get_center(shape):
    offset, extent = shape.find("p:spPr/a:xfrm", NAMES)
    return (int(offset.get("y")) + int(extent.get("cy")) / 2,
            int(offset.get("x")) + int(extent.get("cx")) / 2)


def get_cells(slide):
    (grid,) = slide.find_groups("Grid")
    return [shape for shape in grid.iterfind("p:sp", NAMES)
            if shape.find(".//a:custGeom", NAMES) is not None]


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
        self.assertEqual(deck.titles[2:], ["At the edge, turn", "At a filled cell, turn", "Done"])
        self.assertIn("    a[r][c] = num", deck.slides[0].text.splitlines())
        self.assertIn("(0, 3) is outside the grid", deck.slides[0].notes)
        self.assertIsNotNone(find_placeholder(deck.read(deck.slides[0].related["slideLayout"]),
                                              "title"))

    def test_titles_follow_a_template(self):
        title = find_placeholder(Deck("lesson", "3").slides[1].root, "title")
        self.assertEqual(len(title.find("p:spPr", NAMES)), 0)
        self.assertEqual([(style.keys(), len(style))
                          for style in title.iterfind(".//a:rPr", NAMES)], [(["lang"], 0)])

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


if __name__ == "__main__":
    unittest.main()
