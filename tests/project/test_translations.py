"""Fail when POTFILES or a catalog falls behind the sources."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
MARKED = re.compile(r'\b(N?C?_|ngettext) ?\(|translatable="yes"')


def read_list(name):
    lines = (TOP / "po" / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Translations(unittest.TestCase):
    def test_potfiles(self):
        sources = [path for path in (TOP / "src").rglob("*")
                   if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text())]
        sources += (TOP / "data").glob("*.in.in")
        self.assertEqual(read_list("POTFILES"),
                         sorted(str(path.relative_to(TOP)) for path in sources))

    def test_catalogs(self):
        self.assertIn("ko", read_list("LINGUAS"))
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            subprocess.run(["xgettext", "--files-from=po/POTFILES", "--from-code=UTF-8",
                            "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2",
                            "--keyword=NC_:1c,2",
                            "--output", template.name], cwd=TOP, check=True)

            for language in read_list("LINGUAS"):
                catalog = TOP / "po" / f"{language}.po"
                subprocess.run(["msgcmp", catalog, template.name], check=True)
                subprocess.run(["msgfmt", "--check-format", "--output-file=-", catalog],
                               stdout=subprocess.DEVNULL, check=True)

    def test_korean_particles(self):
        """Which of 이/가, 을/를, 은/는 or (으)로 is right depends on the word before it."""
        catalog = subprocess.run(["msgcat", "--no-wrap", TOP / "po" / "ko.po"], check=True,
                                 stdout=subprocess.PIPE, encoding="utf-8").stdout
        inserted = r"%(?:\d\$)?(?:[sdu]|ld|<PRId64>)[”’)]?"
        self.assertEqual(re.findall(inserted + "(?:[이가을를은는과와로]|으로)", catalog), [])


if __name__ == "__main__":
    unittest.main(verbosity=2)
