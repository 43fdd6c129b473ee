"""Makes decks with snail-cli, and reads them with nothing but Python's zip and XML readers."""

import io
import os
import posixpath
import subprocess
import zipfile
from xml.etree import ElementTree

NAMES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
RELATION_ID = f"{{{NAMES['r']}}}id"


def run(*arguments, language="en"):
    return subprocess.run([os.environ["SNAIL_CLI"], *arguments], capture_output=True, check=False,
                          env=dict(os.environ, LANGUAGE=language))


def export(kind, *arguments, language="en"):
    result = run(*arguments, "-o", "-", "--format", kind, language=language)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def walk(rows, cols):
    """The usual spiral, by the textbook: each cell with its number."""
    numbers, (row, col), (down, right) = {}, (0, 0), (0, 1)
    for number in range(1, rows * cols + 1):
        numbers[row, col] = number
        ahead = (row + down, col + right)
        if ahead in numbers or not (0 <= ahead[0] < rows and 0 <= ahead[1] < cols):
            down, right = right, -down
        row, col = row + down, col + right
    return numbers


def read_text(element):
    return "\n".join("".join(part.text or "" if part.tag.endswith("}t") else "\n"
                             for part in paragraph.iter() if part.tag.endswith(("}t", "}br")))
                     for paragraph in element.iterfind(".//a:p", NAMES))


def find_placeholder(part, kind):
    for shape in part.iterfind(".//p:sp", NAMES):
        if shape.find(f".//p:ph[@type='{kind}']", NAMES) is not None:
            return shape
    return None


class Slide:
    def __init__(self, deck, name):
        self.root = deck.read(name)
        self.related = {kind: target for kind, target in deck.get_relations(name).values()}
        title = find_placeholder(self.root, "title")
        self.title = read_text(title) if title is not None else None
        self.text = read_text(self.root)
        self.notes = read_text(find_placeholder(deck.read(self.related["notesSlide"]), "body"))

    def find_groups(self, name):
        return [group for group in self.root.iterfind(".//p:grpSp", NAMES)
                if group.find("p:nvGrpSpPr/p:cNvPr", NAMES).get("name") == name]


class Deck:
    def __init__(self, *arguments, language="en"):
        self.bytes = export("pptx", *arguments, language=language)
        self.zip = zipfile.ZipFile(io.BytesIO(self.bytes))
        self.presentation = self.read("ppt/presentation.xml")
        relations = self.get_relations("ppt/presentation.xml")
        self.slides = [Slide(self, relations[entry.get(RELATION_ID)][1])
                       for entry in self.presentation.iterfind(".//p:sldId", NAMES)]
        self.titles = [slide.title for slide in self.slides]

    def read(self, name):
        return ElementTree.fromstring(self.zip.read(name))

    def get_relations(self, name):
        """From each ID to the last word of its type, and the name of its part."""
        folder, file = posixpath.split(name)
        path = posixpath.join(folder, "_rels", f"{file}.rels")
        entries = self.read(path) if path in self.zip.namelist() else []
        return {entry.get("Id"): (posixpath.basename(entry.get("Type")),
                                  posixpath.normpath(posixpath.join(folder, entry.get("Target"))))
                for entry in entries}
