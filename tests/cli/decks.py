"""Makes decks with snail-cli, and reads them with nothing but Python's zip and XML readers."""

import gc
import io
import os
import posixpath
import re
import subprocess
import zipfile
from xml.etree import ElementTree

# A deck is a great many elements with no cycles, and looking for some takes longer than reading it.
gc.disable()

NAMES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
RELATION_ID = f"{{{NAMES['r']}}}id"

MASTER = "ppt/slideMasters/slideMaster1.xml"
THEME = "ppt/theme/theme1.xml"

# Two templates, each as the patterns to replace in a deck's parts. None of the colors is Snail's.
DARK = [(MASTER, 'bg1="..." tx1="..." bg2="..." tx2="..."',
         'bg1="dk1" tx1="lt1" bg2="dk2" tx2="lt2"')] + [
    (THEME, f"(?<=<a:{slot}>).*?(?=</a:{slot}>)", f'<a:srgbClr val="{color}"/>')
    for slot, color in dict(dk1="101828", lt1="FAFAFA", dk2="243044", lt2="C8D0DC",
                            accent1="6CB8FF", accent2="FFA45C", accent3="9AA8B8", accent4="FFD84D",
                            accent5="F59BE0", accent6="8FDB7A", hlink="7FD6F0",
                            folHlink="CDB2FF").items()]
OFFICE = [(MASTER, f'(<p:ph type="{kind}".*?)<a:xfrm>.*?</a:xfrm>(.*?)<a:bodyPr[^>/]*',
           rf'\1<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>'
           rf'\2<a:bodyPr anchor="{"t" if kind == "body" else "ctr"}"')
          for kind, x, y, width, height in [("title", 838200, 365125, 10515600, 1325563),
                                            ("body", 838200, 1825625, 10515600, 4351338),
                                            ("dt", 838200, 6356350, 2743200, 365125),
                                            ("ftr", 4038600, 6356350, 4114800, 365125),
                                            ("sldNum", 8610600, 6356350, 2743200, 365125)]
          ] + [(MASTER, "(<p:titleStyle>.*?<a:defRPr)[^>]*", r'\1 sz="4400"')]


def run(*arguments, language="en"):
    return subprocess.run([os.environ["SNAIL_CLI"], *arguments], capture_output=True, check=False,
                          env=dict(os.environ, LANGUAGE=language))


def export(kind, *arguments, language="en"):
    result = run(*arguments, "-o", "-", "--format", kind, language=language)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def pipe(data, *command):
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def read_pages(pdf):
    return pipe(pdf, "pdftotext", "-layout", "-", "-").decode().split("\f")[:-1]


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


def swap(package, template):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(package)) as old, zipfile.ZipFile(result, "w") as new:
        parts = {name: old.read(name) for name in old.namelist()}
        for name, pattern, replacement in template:
            xml, count = re.subn(pattern, replacement, parts[name].decode(), count=1, flags=re.S)
            assert count == 1, pattern
            parts[name] = xml.encode()
        for name, data in parts.items():
            new.writestr(name, data)
    return result.getvalue()


def get_contrast(*colors):
    """As WCAG 2 defines it, between two colors such as "FFFFFF"."""
    def get_luminance(color):
        levels = [level / 255 for level in bytes.fromhex(color)]
        return sum(share * (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4)
                   for share, level in zip((0.2126, 0.7152, 0.0722), levels))
    dark, light = sorted(map(get_luminance, colors))
    return (light + 0.05) / (dark + 0.05)


def read_box(shape):
    """Left, top, right and bottom, or None if the shape has no box of its own."""
    place = shape.find("*/a:xfrm", NAMES)
    if place is None:
        return None
    x, y = int(place[0].get("x")), int(place[0].get("y"))
    return x, y, x + int(place[1].get("cx")), y + int(place[1].get("cy"))


def read_pieces(shape, mark):
    """The pieces of a shape's area or line, each as its kind and its two ends."""
    path = shape.find(f".//a:path[@{mark}]", NAMES)
    pieces, start, here = [], None, None
    for segment in path if path is not None else []:
        kind = segment.tag.rpartition("}")[2]
        left, top, *_ = read_box(shape)
        end = start if kind == "close" else (left + int(segment[-1].get("x")),
                                             top + int(segment[-1].get("y")))
        if kind == "moveTo":
            start = end
        else:
            pieces.append((kind, here, end))
        here = end
    return pieces


class Slide:
    def __init__(self, deck, name):
        self.root = deck.read(name)
        self.related = {kind: target for kind, target in deck.get_relations(name).values()}
        self.shapes = self.root.find(".//p:spTree", NAMES)[2:]
        title = find_placeholder(self.root, "title")
        if title is None:
            title = find_placeholder(self.root, "ctrTitle")
        self.title = read_text(title) if title is not None else None
        self.text = read_text(self.root)
        self.notes = read_text(find_placeholder(deck.read(self.related["notesSlide"]), "body"))

    def find_groups(self, name):
        return [group for group in self.root.iterfind(".//p:grpSp", NAMES)
                if group.find("p:nvGrpSpPr/p:cNvPr", NAMES).get("name") == name]


class Deck:
    def __init__(self, *arguments, language="en", template=()):
        self.bytes = export("pptx", *arguments, language=language)
        if template:
            self.bytes = swap(self.bytes, template)
        self.zip = zipfile.ZipFile(io.BytesIO(self.bytes))
        self.presentation = self.read("ppt/presentation.xml")
        relations = self.get_relations("ppt/presentation.xml")
        self.slides = [Slide(self, relations[entry.get(RELATION_ID)][1])
                       for entry in self.presentation.iterfind(".//p:sldId", NAMES)]
        self.titles = [slide.title for slide in self.slides]
        self.master = self.read(MASTER)
        scheme = self.read(THEME).find(".//a:clrScheme", NAMES)
        self.colors = {name: scheme.find(f"a:{slot}/*", NAMES).get("val")
                       for name, slot in self.master.find("p:clrMap", NAMES).items()}

    def read_color(self, element):
        """Of a shape's, a line's or a run's properties. Text that names none is in ink."""
        color = element.find("a:solidFill/*", NAMES)
        name = color.get("val") if color is not None else "tx1"
        return self.colors.get(name, name)

    def find_box(self, shape):
        """A placeholder without a box takes the master's."""
        return read_box(shape) or read_box(
            find_placeholder(self.master, shape.find(".//p:ph", NAMES).get("type")))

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
