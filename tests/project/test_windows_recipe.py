"""An edit of the recipe for Windows rebuilds the libraries that it can reach, and no others."""

import runpy
import shutil
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
LIBRARIES = "build-aux/windows/libraries"
ABOVE_GTK = {"gtk4", "libadwaita-1", "gtksourceview5"}


def name_folders(top):
    read_recipe = runpy.run_path(str(top / LIBRARIES / "build.py"))["read_recipe"]
    return {name: library.folder
            for name, library in read_recipe(top / LIBRARIES / "recipe.toml").items()}


def list_rebuilt(name, old, new):
    with tempfile.TemporaryDirectory() as scratch:
        for folder in LIBRARIES, "po":
            shutil.copytree(TOP / folder, Path(scratch, folder))
        path = Path(scratch, LIBRARIES, name)
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
        before, after = name_folders(TOP), name_folders(Path(scratch))
    return {library for library in before if before[library] != after[library]}


class Rebuilding(unittest.TestCase):
    def test_comments(self):
        for name, word in (("recipe.toml", "# The"), ("cross.ini.in", "# libadwaita"),
                           ("patches/gtk4/center-dialogs.patch", "Center")):
            self.assertEqual(list_rebuilt(name, word, word + " very"), set())

    def test_options(self):
        self.assertEqual(list_rebuilt("recipe.toml", " --without-bz2", ""), {"libgsf"})
        self.assertEqual(list_rebuilt("recipe.toml", "-Ddocs=false\"", "\""),
                         {"fribidi", "pango1.0"} | ABOVE_GTK)

    def test_patches(self):
        self.assertEqual(list_rebuilt("patches/gtk4/center-dialogs.patch", "&window_rect", "NULL"),
                         ABOVE_GTK)


if __name__ == "__main__":
    unittest.main(verbosity=2)
