"""Validate the AppStream data, whose path is in SNAIL_METAINFO.

Snail has no address to give, so a missing homepage is the one fault that is accepted.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

METAINFO = Path(os.environ["SNAIL_METAINFO"])
ACCEPTED = "url-homepage-missing"


def list_faults(path):
    """The tags of the errors and warnings, which are what the validator fails a file for."""
    result = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", path],
                            stdout=subprocess.PIPE, encoding="utf-8")
    tags = re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE)
    assert (result.returncode != 0) == bool(tags), result.stdout
    return [tag for tag in tags if tag != ACCEPTED]


class Metainfo(unittest.TestCase):
    def test_valid(self):
        self.assertEqual(list_faults(METAINFO), [])

    def test_other_warnings_count(self):
        text = METAINFO.read_text().replace("</component>", '<url type="x">x</url></component>')
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, METAINFO.name)
            path.write_text(text)
            self.assertIn("url-invalid-type", list_faults(path))


if __name__ == "__main__":
    unittest.main(verbosity=2)
