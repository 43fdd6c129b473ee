"""Install the real installer under Wine, and use what it installs with real keys.

Run it through tests/windows/run. Wine has no screen reader to ask, so the clipboard, files and
screenshots tell what the window did. SNAIL_CLI is this system's build, to compare with.
"""

import fnmatch
import json
import os
import re
import shutil
import struct
import subprocess
import tarfile
import tempfile
import time
import tomllib
import unittest
import zipfile
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
OUTPUT = TOP / "_build-windows"
INSTALLER = next(OUTPUT.glob("snail-*-setup.exe"))
VERSION = INSTALLER.name.split("-")[1]
PROBE = OUTPUT / "build/tests/windows/probe.exe"

USER = Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"])
INSTALLED = USER / "AppData/Local/Programs/Snail"
APP, CLI = INSTALLED / "bin/snail.exe", INSTALLED / "bin/snail-cli.exe"
SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Snail.lnk"
DESKTOP = USER / "Desktop"  # Where a first save dialog opens. Wine cannot be told the last folder.
APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Snail"
DESKTOP_KEY = r"HKCU\Control Panel\Desktop"
CF_DIB, CF_UNICODETEXT = "8", "13"
PATIENCE = 120

# Wine takes the display language from the name of the locale.
KOREAN_WINDOWS = dict(os.environ, LANG="ko_KR.UTF-8")


def run(*command, feed=b"", **options):
    return subprocess.run(command, input=feed, capture_output=True, timeout=180, **options)


def wine(*command, **options):
    return run("wine", *command, **options)


def to_windows(path):
    return wine("winepath", "--windows", path).stdout.decode().strip()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.2)
    return result


def press(*keys):
    run("xdotool", "key", "--delay", "150", *keys, check=True)


def has_window(title):
    windows = run("xdotool", "search", "--onlyvisible", "--name", "").stdout.split()
    return any(run("xdotool", "getwindowname", window).stdout.decode() == title + "\n"
               for window in windows)


def is_working(process):
    """Whether it belongs to this desktop, which has a home of its own, and wants the processor."""
    try:
        return (os.environb[b"HOME"] in (process / "environ").read_bytes()
                and any(re.search(rb"\) [RD] ", stat.read_bytes())
                        for stat in process.glob("task/*/stat")))
    except OSError:  # It has ended, or is another user's.
        return False


def wait_for_rest():
    """Waits out a second in which the desktop has nothing to do, however busy the machine is."""
    for _ in range(5):
        wait_for(lambda: not any(is_working(process) for process in Path("/proc").glob("[0-9]*")
                                 if int(process.name) != os.getpid()))
        time.sleep(0.2)


def wait_for_window(title):
    wait_for(lambda: has_window(title))
    wait_for_rest()  # It has its title before it takes keys.


def read_clipboard(name):
    return wine(PROBE, "read", name).stdout


def wait_for_table(*rows):
    """Ctrl+C gives the figure as a table too."""
    def is_copied():
        press("ctrl+c")
        text = read_clipboard(CF_UNICODETEXT).decode("utf-16le").partition("\0")[0]
        return text.split("\r\n")[:len(rows)] == [row.replace(" ", "\t") for row in rows]

    wait_for(is_copied)


def decode(picture, kind, *operations):
    return run("convert", f"{kind}:-", *operations, "-depth", "8", "rgb:-", feed=picture,
               check=True).stdout


def install(**options):
    return wine(INSTALLER, "/S", **options).returncode


def setUpModule():
    assert install() == 0


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="수업 ", dir=USER))
        self.addCleanup(shutil.rmtree, self.folder)

    def cli(self, *arguments, **options):
        return wine(CLI, *arguments, cwd=self.folder, **options)

    def linux_cli(self, *arguments, **options):
        return run(os.environ["SNAIL_CLI"], *arguments, cwd=self.folder, **options)

    def start(self, *arguments, title="Snail", env=os.environ):
        self.app = subprocess.Popen(["wine", APP, *arguments], cwd=self.folder,
                                    env=dict(env, G_DEBUG="fatal-warnings"))
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)
        wait_for_window(title)

    def quit(self):
        press("ctrl+q")
        self.assertEqual(self.app.wait(PATIENCE), 0)


class CommandLine(InFolder):
    def test_same_bytes_as_on_linux(self):
        (self.folder / "김달팽.txt").write_text("#1\n9 2 3\n8 0 4\n7 6 5\n")
        for arguments in (["print", "4", "--format", "csv"], ["check", "김달팽.txt"], ["print", "0"],
                          ["check", "--json", "김달팽.txt"], ["code", "java"], ["judge"]):
            here, there = self.linux_cli(*arguments, feed=b"1 2"), self.cli(*arguments, feed=b"1 2")
            self.assertEqual((there.returncode, there.stdout, there.stderr),
                             (here.returncode, here.stdout, here.stderr))

    def test_pictures_look_the_same(self):
        # The user's language must not change the fonts of Latin letters and digits.
        korean = dict(KOREAN_WINDOWS, LC_CTYPE="ko_KR.UTF-8", LANGUAGE="en")
        for panel in ["--code", "java", "--title", "Where is 7?"], ["--explain", "run-lengths"]:
            options = ["draw", "5", "--step", "9", *panel, "--format", "png", "-o", "-"]
            here = decode(self.linux_cli(*options).stdout, "png")
            there = decode(self.cli(*options, env=korean).stdout, "png")
            self.assertEqual(len(here), len(there))
            self.assertLess(sum(abs(a - b) > 48 for a, b in zip(here, there)), len(here) / 5000)

    def test_svg_digits_are_the_fonts(self):
        def list_outlines(result):
            return re.findall(rb'<symbol.*?d="([^"]*)"/>', result.stdout, re.DOTALL)

        options = ["draw", "4", "--format", "svg", "-o", "-"]
        self.assertEqual(len(list_outlines(self.cli(*options))), 11)
        self.assertEqual(list_outlines(self.cli(*options)), list_outlines(self.linux_cli(*options)))

    def test_pictures_keep_their_options(self):
        options = ["4x6", "--title", "달팽이\n숫자", "--step", "9", "--outward", "--palette", "magma"]
        for name in "그림.png", "그림.svg":
            self.assertEqual(self.cli("draw", *options, "-o", name).stderr, b"")
            self.linux_cli("draw", "--from", name, "-o", "moved-" + name)
            self.cli("draw", "--from", "moved-" + name, "-o", "back-" + name)
            self.assertEqual((self.folder / name).read_bytes(),
                             (self.folder / ("back-" + name)).read_bytes())

    def test_wildcards(self):
        (self.folder / "반").mkdir()
        for name in "반/나.TXT", "반/가.txt", "반/다.out":
            (self.folder / name).write_text("1")
        lines = self.cli("check", r"반\*.txt").stdout.decode().splitlines()
        self.assertEqual([line[:16] for line in lines[:3]],
                         [r"반\가.txt  Correct", r"반\나.TXT  Correct", ""])

    def test_running_python(self):
        source = self.linux_cli("code", "python", "--mistake", "no-filled-test").stdout.decode()
        (self.folder / "가.py").write_text("# 주석\nimport sys; sys.stdin = open('입력.txt')\n" + source,
                                          encoding="cp949")
        (self.folder / "나.py").write_text(
            "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'while 1: pass'])\n"
            "while sys.stdin:\n    pass\n")
        options = "run", "가.py", "나.py", "--json", "--time-limit", "3"
        # Python can start another only if it was found by a path with a drive.
        reports = self.cli(*options, env=dict(os.environ, WINEPATH=to_windows(OUTPUT / "python")))
        self.assertEqual(reports.stdout, self.linux_cli(*options).stdout)
        self.assertIn(b"wrong-write", reports.stdout)
        self.assertIn(b"timed-out", reports.stdout)
        self.assertEqual(list(USER.glob("**/Temp/snail-*")), [])
        self.assertNotIn(b"python", wine("tasklist").stdout)

    def test_running_java(self):
        for name, mistake in ("맞음.java", "none"), ("틀림.java", "no-filled-test"):
            (self.folder / name).write_bytes(
                "// 주석\n".encode() + self.linux_cli("code", "java", "--mistake", mistake).stdout)
        home = to_windows(OUTPUT / "java/Library/lib/jvm")
        (self.folder / "입력.txt").write_text("1\n3\n")
        right, wrong = (
            json.loads(self.cli("run", name, "--input", "입력.txt", "--json", "--time-limit", "30",
                                env=dict(os.environ, JAVA_HOME=home)).stdout)[0]
            for name in ("맞음.java", "틀림.java"))
        self.assertEqual((right["verdict"], right["fault"]), ("correct", None))

        # With no test for a filled cell, a 3 by 3 walk goes round the edge, and puts 9 on the 1.
        self.assertEqual(wrong["verdict"], "wrong-numbers")
        self.assertEqual([wrong["fault"][member] for member in ("kind", "size", "number", "cell")],
                         ["wrong-write", 3, 9, [0, 0]])
        self.assertEqual(list(USER.glob("**/Temp/snail-*")), [])

    def test_console(self):
        (self.folder / "가.txt").write_text("1")
        for arguments, expected in (("check 가.txt", "정답"), ("print 0", "범위"), ("print -h", "사용법")):
            screen = wine(PROBE, "console", f'"{to_windows(CLI)}" {arguments}', cwd=self.folder,
                          env=dict(os.environ, LANGUAGE="ko")).stdout.decode("utf-16le")
            self.assertIn(expected, screen)

    def test_language_follows_the_system(self):
        self.assertIn("범위", self.cli("print", "0", env=KOREAN_WINDOWS).stderr.decode())

    def test_deck_in_use(self):
        deck = self.folder / "강의.pptx"
        deck.write_text("old")
        with subprocess.Popen(["wine", PROBE, "hold", deck.name], cwd=self.folder,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as powerpoint:
            powerpoint.stdout.readline()
            result = self.cli("lesson", "3", "-o", deck.name)

        self.assertEqual(result.returncode, 2)
        self.assertIn("“강의.pptx” is in use", result.stderr.decode())
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.iterdir()],
                         [(deck.name, "old")])

    def test_portable(self):
        archive = next(OUTPUT.glob("snail-*-portable.zip"))
        self.assertLess(max(archive.stat().st_size, INSTALLER.stat().st_size), 25_000_000)
        with zipfile.ZipFile(archive) as files:
            files.extractall(self.folder)
        options = ["draw", "3", "--title", "달팽이", "--format", "png", "-o", "-"]
        result = wine(self.folder / "Snail/bin/snail-cli.exe", *options)
        self.assertEqual((result.stdout, result.stderr), (self.cli(*options).stdout, b""))

    def test_resources(self):
        for program, subsystem in (APP, "Windows GUI"), (CLI, "Windows CUI"):
            self.assertEqual(wine(PROBE, "describe", to_windows(program)).stdout.decode(),
                             f"{VERSION} icons=1 manifest=1")
            headers = run("x86_64-w64-mingw32-objdump", "-p", program).stdout
            self.assertIn(subsystem.encode(), headers)


class Window(InFolder):
    def test_copying(self):
        self.start("5")
        press("3", "Return")
        wait_for_table("1 2 3", "8 9 4", "7 6 5")

        picture = self.cli("draw", "3", "--format", "png", "-o", "-").stdout
        self.assertEqual(read_clipboard("PNG")[:len(picture)], picture)
        self.assertIn(b"pHYs" + struct.pack(">II", 11339, 11339), picture)  # 288 to the inch
        bitmap = read_clipboard(CF_DIB)
        self.assertEqual(struct.unpack_from("<ii", bitmap, 24), (11339, 11339))
        header = b"BM" + struct.pack("<IxxxxI", 14 + len(bitmap), 14 + bitmap[0])
        self.assertTrue(decode(header + bitmap, "bmp") == decode(picture, "png"))

        # Beside a picture, Office would take a table in its place.
        self.assertEqual(read_clipboard("HTML Format"), b"")

        # From N to the menu beside Copy, and down to the table.
        press("ctrl+l", "Tab", "Tab", "Tab", "Return")
        wait_for_rest()
        press("Down", "Down", "Return")
        html = wait_for(lambda: read_clipboard("HTML Format"))
        places = {name: int(place) for name, place in re.findall(rb"(\w+):(\d{10})", html)}
        self.assertRegex(html[places[b"StartHTML"]:places[b"EndHTML"]], rb"(?s)\A<html>.*</html>\Z")
        fragment = html[places[b"StartFragment"]:places[b"EndFragment"]]
        self.assertRegex(fragment, rb"(?s)\A<table.*</table>\n\Z")
        self.assertEqual(b"".join(re.findall(rb">(\d)<", fragment)), b"123894765")
        rtf = read_clipboard("Rich Text Format")
        self.assertEqual(b"".join(re.findall(rb"\\b\\fs64 (\d)\\cell\n", rtf)), b"123894765")

        # The text for a slide is one item further up.
        press("ctrl+l", "Tab", "Tab", "Tab", "Return")
        wait_for_rest()
        press("Down", "Return")
        wait_for(lambda: b"\\fmodern" in read_clipboard("Rich Text Format"))
        self.assertIn(b"\\fs64 1 2 3\\line\n8 9 4\\line\n7 6 5}",
                      read_clipboard("Rich Text Format"))
        self.assertEqual(read_clipboard("HTML Format"), b"")
        self.quit()

    def open_export_menu(self, *keys):
        press("ctrl+l", *["Tab"] * 5, "Return")
        wait_for_rest()
        press(*keys)

    def take_export(self, folder=DESKTOP):
        """Accepts the save dialog, quits, and gives the name and the bytes of the one file."""
        press("Return")
        path = wait_for(lambda: next(folder.glob("[!.]*.*"), None))
        wait_for(lambda: not has_window("Export"))
        wait_for_window("Snail")
        self.quit()
        self.assertEqual(list(folder.glob("[!.]*.*")), [path])
        data = path.read_bytes()
        path.unlink()
        return path.name, data

    def test_exporting(self):
        self.start("4")
        press("ctrl+s")
        wait_for_window("Export")
        wine(PROBE, "copy", to_windows(self.folder) + r"\그림.png")
        press("shift+End", "ctrl+v")
        self.assertEqual(self.take_export(self.folder),
                         ("그림.png", self.cli("draw", "4", "--format", "png", "-o", "-").stdout))

    def test_export_menu(self):
        def in_text_menu(position):
            return ["Up", "Return", *["Down"] * position]

        for keys, name, pattern in (
                ([], "snail-4x4.png", rb"\x89PNG"),
                (["Down"], "snail-4x4.svg", rb"<\?xml.*<svg"),
                (["Down"] * 2, "snail-4x4.pdf", rb"%PDF"),
                (["Down"] * 3, "snail-4x4.pptx", rb"PK.*ppt/slides/slide1\.xml"),
                (["Down"] * 4, "snail-4x4-lesson-python.pptx", rb"PK.*ppt/slides/slide9\.xml"),
                (["Down"] * 5, "snail-4x4-steps.pdf", rb"%PDF"),
                (["Down"] * 6, "snail-4x4-worksheet.pdf", rb"%PDF"),
                (in_text_menu(1), "snail-4x4.txt", rb"1 2 3 4\n"),
                (in_text_menu(2), "snail-4x4.txt", rb" 1  2  3  4\n"),
                (in_text_menu(3), "snail-4x4.tsv", rb"1\t2\t3\t4\n"),
                (in_text_menu(4), "snail-4x4.csv", rb"1,2,3,4\r?\n"),
                (in_text_menu(5), "snail-4x4.json", rb"\[\s*\[1, ?2"),
                (in_text_menu(6), "snail-4x4.md", rb"\|"),
                (in_text_menu(7), "snail-4x4.tex", rb"\\begin")):
            self.start("4")
            self.open_export_menu(*keys, "Return")
            if name.count("-") > 1:
                wait_for_window("Export Slides")
                press("Return")
            wait_for_window("Export")
            found, data = self.take_export()
            self.assertEqual(found, name)
            self.assertTrue(re.match(pattern, data, re.DOTALL), (name, data[:40]))

    def test_format_changed_in_dialog(self):
        for keys, name, start in ((["Tab", "Down", "Down", "shift+Tab"], "snail-4x4.pdf", b"%PDF"),
                                  (["shift+End", *"a", "period", *"csv"], "a.csv", b"1,2,3,4")):
            self.start("4")
            press("ctrl+s")
            wait_for_window("Export")
            press(*keys)
            found, data = self.take_export()
            self.assertEqual((found, data[:len(start)]), (name, start))

    def test_pasting_at_150_percent(self):
        for name, value in ("LogPixels", "144"), ("DpiScalingVer", "4096"):
            wine("reg", "add", DESKTOP_KEY, "/v", name, "/t", "REG_DWORD", "/d", value, "/f")
            self.addCleanup(wine, "reg", "delete", DESKTOP_KEY, "/v", name, "/f")
        self.test_checking()

    def test_presenting(self):
        def shoot(area):
            screen = run("import", "-window", "root", "ppm:-").stdout
            return set(decode(screen, "ppm", "-crop", area))

        self.start("3")
        press("F5")
        wait_for(lambda: shoot("100%x1%+0+0") | shoot("1%x100%+0+0") == {255})
        press("space", "space", "space", "Escape")
        wait_for(lambda: shoot("1%x100%+0+0") != {255})
        wait_for_table("1 2 ", "  ")
        self.quit()

    def test_presenting_a_lesson(self):
        self.start("3")
        press("ctrl+shift+s")
        wait_for_window("Export Slides")
        press("alt+l", "alt+p")
        wait_for_window("Lesson")
        press("Right", "Return", "6", "Escape", "Escape")
        wait_for(lambda: not has_window("Lesson"))
        wait_for_window("Snail")
        wait_for_table("1 2 3", "8 9 4", "7 6 5")
        self.quit()

    def test_checking(self):
        self.start("5")
        wine(PROBE, "copy", "C:\\과제> python a.py\r\n#1\r\n9 2 3\r\n8 0 4\r\n7 6 5\r\n")
        press("ctrl+v")
        wait_for_window("Check Answer")
        wait_for(lambda: press("alt+g") or not has_window("Check Answer"))
        wait_for_table("1 2 3", "8  4", "7 6 5")
        self.quit()

    def test_opening_and_dropping(self):
        self.linux_cli("draw", "2", "--first", "5", "-o", "지난 학기.svg")
        self.linux_cli("draw", "2", "--first", "1", "-o", "이번 학기.png")
        self.start("지난 학기.svg")
        wait_for_table("5 6", "8 7")

        run("xdotool", "mousemove", "450", "450")
        self.assertEqual(wine(PROBE, "drop", to_windows(self.folder / "이번 학기.png"), "450", "450")
                         .returncode, 0)
        run("xdotool", "mousemove", "0", "0")
        wait_for_table("1 2", "4 3")
        self.quit()

    def test_language_follows_the_system(self):
        self.start(title="달팽이", env=KOREAN_WINDOWS)

        # The title of About is libadwaita's.
        press("F10")
        wait_for_rest()
        press("Up", "Up", "Return")
        wait_for_window("정보")
        press("Escape")
        wait_for(lambda: not has_window("정보"))
        wait_for_window("달팽이")
        self.quit()
        self.start(title="달팽이", env=dict(os.environ, LANGUAGE="ko"))
        self.quit()


class Installer(InFolder):
    def test_unfit_folders(self):
        (self.folder / "LICENSE.txt").write_text("mine")
        for unfit in to_windows(self.folder), to_windows("/proc/Snail"):
            # The folder goes last and unquoted, spaces and all.
            self.assertNotEqual(wine(INSTALLER, "/S", *f"/D={unfit}".split()).returncode, 0)

        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["mine"])
        self.assertTrue(APP.exists())

    def test_start_menu_follows_the_language(self):
        for env, name in (KOREAN_WINDOWS, "달팽이.lnk"), (os.environ, "Snail.lnk"):
            self.assertEqual(install(env=env), 0)
            self.assertEqual([path.name for path in SHORTCUT.parent.glob("*.lnk")], [name])

    def test_sources_are_handed_out(self):
        archive = next(OUTPUT.glob("snail-*-library-sources.tar"))
        recipe = "build-aux/windows/libraries"
        with tarfile.open(archive) as tar:
            names = [name.partition("/")[2] for name in tar.getnames()]

        for library in tomllib.loads((TOP / recipe / "recipe.toml").read_text()):
            self.assertTrue(fnmatch.filter(names, f"sources/{library}/*.orig.tar.*"), library)
        for patch in (TOP / recipe).rglob("*.patch"):
            self.assertIn(str(patch.relative_to(TOP)), names)

        notice = (INSTALLED / "licenses/README.txt").read_text()
        for words in archive.name, "FreeType Team", "Independent JPEG Group":
            self.assertIn(words, notice)
        for part in "roaring", "timsort":
            self.assertTrue((INSTALLED / "licenses/gtk4/gtk" / part / "COPYING").exists())

    def test_upgrade_and_uninstall(self):
        self.addCleanup(install)
        self.assertTrue(SHORTCUT.exists())
        self.assertIn(VERSION.encode(), wine("reg", "query", APPS_KEY).stdout)
        self.assertRegex((INSTALLED / "licenses/README.txt").read_text(), r"\ngtk4 +4\.8\.")

        self.start()
        press("6", "Return")
        wait_for_table("1 2 3 4 5 6")
        self.assertNotEqual(install(), 0, "It must refuse while Snail runs")
        self.quit()

        own = INSTALLED / "share/강의.txt"
        own.write_text("mine")
        (INSTALLED / "bin/libz.dll").unlink()
        self.assertEqual(install(), 0)
        self.start()
        wait_for_table("1 2 3 4 5 6")
        self.quit()

        wine(INSTALLED / "uninstall.exe", "/S")
        wait_for(lambda: wine("reg", "query", APPS_KEY).returncode != 0)
        self.assertEqual(sorted(INSTALLED.rglob("*")), [own.parent, own])
        self.assertFalse(SHORTCUT.exists())


if __name__ == "__main__":
    unittest.main(verbosity=2)
