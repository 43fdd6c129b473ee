"""Drive the real program with real keys, and read it back as a screen reader would.

Run it through with-display, with the programs' paths in SNAIL_APP and SNAIL_CLI.
"""

import contextlib
import os
import random
import re
import struct
import subprocess
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = 120
CONTROLS = {"push button", "button", "toggle button", "check box", "switch", "combo box",
            "slider", "spin button", "text", "entry", "page tab"}


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout


def dispatch():
    while GLib.MainContext.default().iteration(False):
        pass


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
        dispatch()
    return result


def press(*keys, delay=60):
    subprocess.run(["xdotool", "key", "--delay", str(delay), *keys], check=True)


def type_text(text):
    subprocess.run(["xdotool", "type", "--delay", "30", text], check=True)


def wait_for_window(title):
    wait_for(lambda: output("xdotool", "getactivewindow", "getwindowname").decode().strip()
             == title)


def clipboard(target):
    return output("xclip", "-out", "-selection", "clipboard", "-target", target)


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def widgets():
    dispatch()
    try:
        return [(node.getRoleName(), node.name, node.description, node)
                for app in pyatspi.Registry.getDesktop(0) if app is not None for node in walk(app)]
    except GLib.Error:  # A widget went away in mid-walk.
        return []


def wait_for_text(text):
    wait_for(lambda: any(text in f"{name} {description}" for _, name, description, _ in widgets()))


def tab_to(label):
    targets = [node for role, name, _, node in wait_for(widgets)
               if name == label and role in CONTROLS]

    def arrives():
        press("Tab")
        dispatch()
        return any(node.getState().contains(pyatspi.STATE_FOCUSED) for node in targets)

    wait_for(arrives)


class Desktop:
    """Stands in on the private bus for services that keep the screen awake, and notes requests."""

    SESSION_MANAGER = "org.gnome.SessionManager"
    PORTAL = "org.freedesktop.portal.Desktop"
    REQUEST = "/org/freedesktop/portal/desktop/request/1/1"
    INTERFACES = {
        "/org/gnome/SessionManager": """<interface name="org.gnome.SessionManager">
            <method name="Inhibit">
              <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
              <arg type="u" direction="out"/>
            </method>
            <method name="Uninhibit"><arg type="u"/></method></interface>""",
        "/org/freedesktop/portal/desktop": """<interface name="org.freedesktop.portal.Inhibit">
            <method name="Inhibit">
              <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
            </method>
            <property name="version" type="u" access="read"/></interface>""",
        REQUEST: """<interface name="org.freedesktop.portal.Request">
            <method name="Close"/></interface>""",
    }
    COOKIE = 77

    def __init__(self, names):
        self.requests = []
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.objects = [
            self.bus.register_object(
                path, Gio.DBusNodeInfo.new_for_xml(f"<node>{xml}</node>").interfaces[0],
                self.answer, lambda *_: GLib.Variant("u", 3))
            for path, xml in self.INTERFACES.items()]
        owned = []
        self.names = [Gio.bus_own_name_on_connection(self.bus, name, 0, lambda *_: owned.append(1))
                      for name in names]
        wait_for(lambda: len(owned) == len(names))

    def answer(self, bus, sender, path, interface, method, arguments, invocation):
        reply = None
        if method == "Inhibit" and interface == self.SESSION_MANAGER:
            self.requests.append(arguments[3])
            reply = GLib.Variant("(u)", (self.COOKIE,))
        elif method == "Inhibit":
            self.requests.append(arguments[1])
            reply = GLib.Variant("(o)", (self.REQUEST,))
        elif method == "Close" or arguments[0] == self.COOKIE:
            self.requests.append("released")
        invocation.return_value(reply)

    def close(self):
        for name in self.names:
            Gio.bus_unown_name(name)
        for number in self.objects:
            self.bus.unregister_object(number)


def list_shortcuts(name="help-overlay.ui"):
    """The keys of a shortcuts window as xdotool names them, but for those that leave its window."""
    page = (Path(__file__).parents[2] / "src/app" / name).read_text()
    keys = " ".join(re.findall(r'"accelerator">([^<]*)<', page))
    keys = keys.replace("&lt;Control&gt;", "ctrl+").replace("&lt;Shift&gt;", "shift+")
    return sorted(set(keys.split()) - {"ctrl+q", "ctrl+r"})


class Session(unittest.TestCase):
    def launch(self, *arguments, language="en", **variables):
        self.folder = Path(os.environ["HOME"], self._testMethodName)
        self.folder.mkdir(exist_ok=True)
        environment = dict(os.environ, GSETTINGS_BACKEND="keyfile", LANGUAGE=language,
                           G_DEBUG="fatal-warnings", XDG_CONFIG_HOME=str(self.folder / "config"),
                           **variables)
        self.app = subprocess.Popen([os.environ["SNAIL_APP"], *arguments], env=environment,
                                    cwd=self.folder)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)

    def start(self, *arguments, language="en", **variables):
        self.launch(*arguments, language=language, **variables)
        wait_for_window("Snail" if language == "en" else "달팽이")
        wait_for(lambda: any(role == "image" and node.getState().contains(pyatspi.STATE_FOCUSED)
                             for role, _, _, node in widgets()))

    def read_settings(self):
        path = self.folder / "config/glib-2.0/settings/keyfile"
        return path.read_text() if path.exists() else ""

    def assert_controls_are_named(self, at_least):
        controls = [row for row in wait_for(widgets) if row[0] in CONTROLS]
        self.assertGreater(len(controls), at_least)
        self.assertEqual([f"{role} in {node.parent.getRoleName()} {node.parent.name}"
                          for role, name, _, node in controls
                          if not name or re.search("Gtk|Adw|Snail[A-Z]|_", name)], [])

    def quit(self, keys="ctrl+q"):
        press(keys)
        self.assertEqual(self.app.wait(PATIENCE), 0)


class EndToEnd(Session):
    def save_as(self, name):
        path = self.folder / name
        wait_for_window("Export")
        press("ctrl+a")
        type_text(str(path))

        # The dialog ignores Return until it has looked the folder up.
        def try_return():
            time.sleep(0.5)
            if output("xdotool", "getactivewindow", "getwindowname").strip() == b"Export":
                press("Return")
            return path.exists()

        wait_for(try_return)
        wait_for_window("Snail")
        wait_for_text(f"Saved “{name}”")
        return path.read_bytes()

    def test_lecturer(self):
        # GTK's own save dialog leaks. The window test looks for leaks in exporting, without it.
        self.start(ASAN_OPTIONS="detect_leaks=0")
        type_text("103")
        press("Home", "Right", "BackSpace", "Delete", "Return")
        wait_for_text("Spiral, 3 by 3")

        press("Home", "Page_Down", "Page_Down", "Right")
        wait_for_text("Step 6 of 9")
        press("ctrl+c")
        wait_for(lambda: clipboard("UTF8_STRING") == b"1\t2\t3\n\t\t4\n\t6\t5\n")
        copied = clipboard("image/png")
        self.assertEqual(struct.unpack(">II", copied[16:24]), (1080, 1080))

        press("ctrl+s")
        self.assertEqual(self.save_as("step.png"), copied)
        self.assertEqual(copied, output(os.environ["SNAIL_CLI"], "draw", "3", "--step", "6",
                                        "-o", "-", "--format", "png"))

        press("End", "ctrl+s")
        self.assertEqual(self.save_as("grid.txt"), b"1 2 3\n8 9 4\n7 6 5\n")

        press("ctrl+shift+s")
        wait_for_window("Export Slides")
        press("Return")
        self.save_as("slides.pdf")
        self.assertRegex(output("pdfinfo", self.folder / "slides.pdf"), rb"Pages: +6\n")
        self.quit()

        self.start()
        wait_for_text("Spiral, 3 by 3")
        self.quit("ctrl+w")

    def test_clicker(self):
        self.start("2x3")
        press("F11", "Page_Down", "Page_Down", "space", "Right", "Down", "Page_Up")
        wait_for_text("Step 3 of 6")
        press("Escape", "Page_Down")
        wait_for_text("Step 4 of 6")

        # The key that ends a blank screen does not step.
        press("F5", "F5", "b", "Page_Down", "period", "Page_Up", "B", "b", "Page_Down", "Escape")
        wait_for_text("Step 5 of 6")
        self.quit()

    def test_digits_in_a_presentation(self):
        self.start("5")
        press("F11", "0", "1", "2", "Page_Down", "Page_Down", "Page_Down", "Escape")
        wait_for_text("Step 2 of 144")
        self.quit()

    def present_lesson(self):
        press("ctrl+shift+s")
        wait_for_window("Export Slides")
        press("alt+l")
        press("alt+p")
        wait_for_window("Lesson")

    def test_lesson_on_the_full_screen(self):
        self.start("4")
        self.present_lesson()

        # The window has the focus before it has grown to the screen, and a click would miss it.
        width = int(output("xdotool", "getdisplaygeometry").split()[0])
        wait_for(lambda: any(role == "image" and node.queryComponent().getSize()[0] == width
                             for role, _, _, node in widgets()))
        subprocess.run(["xdotool", "mousemove", "300", "200", "click", "1"], check=True)
        wait_for_text("The problem: SWEA 1954")
        press("Return", "6", "Right", "Right", "Right")
        wait_for_text("Step 2 of 36")
        self.assert_controls_are_named(40)
        press("Escape", "Escape")
        wait_for_window("Snail")
        wait_for_text("Step 16 of 16")

        # Logging out must end the app, and not only the window in front.
        self.present_lesson()
        self.app.terminate()
        self.assertEqual(self.app.wait(PATIENCE), 0)

    def test_screen_stays_awake(self):
        """Older GTKs prefer GNOME's session manager, and newer ones ask only the portal."""
        idle = 8
        for names in [Desktop.SESSION_MANAGER, Desktop.PORTAL], [Desktop.PORTAL]:
            with self.subTest(names), contextlib.closing(Desktop(names)) as desktop:
                self.start()
                press("F5")
                wait_for(lambda: desktop.requests == [idle])
                press("Escape")
                wait_for(lambda: desktop.requests == [idle, "released"])
                self.quit()

    def test_keys_after_a_drop_down(self):
        self.start()
        tab_to("Method")

        # A key that is sent while the list opens goes to the wrong window.
        def count_windows():
            return len(output("xdotool", "search", "--onlyvisible", "--class", "snail").split())

        press("Return")
        wait_for(lambda: count_windows() == 2)
        press("End")

        # The closed list keeps the focus until the next frame.
        press("Return", "Home", delay=0)
        wait_for(lambda: count_windows() == 1 and "boundaries" in self.read_settings())
        wait_for_text("Step 0 of 25")
        press("Page_Down")
        wait_for_text("Step 5 of 25")
        press("End")
        wait_for_text("Step 25 of 25")
        self.quit()

    def test_reopening(self):
        home = Path(os.environ["HOME"])
        picture = os.fsdecode(bytes(home) + b"/last term \xb0\xad.svg")
        output(os.environ["SNAIL_CLI"], "draw", "3x4", "--step", "7", "-o", picture)
        (home / "6").write_text("not a picture")
        self.start(picture)
        wait_for_text("Step 7 of 12")

        def call(*arguments):
            done = subprocess.run([os.environ["SNAIL_APP"], *arguments], cwd=home,
                                  capture_output=True, text=True, timeout=PATIENCE)
            return done.returncode, done.stderr

        for argument, cause in (("./6", "PNG"), ("none.png", "No such file"), ("3.7", "number")):
            status, message = call(argument)
            self.assertEqual(status, 2)
            self.assertIn(cause, message)
        wait_for_text("Step 7 of 12")

        self.assertEqual(call("6"), (0, ""))
        wait_for_text("Spiral, 6 by 6")
        press("ctrl+z")
        wait_for_text("Spiral, 3 by 4")
        self.quit()

    def test_undo(self):
        self.start()
        press("ctrl+l", "Up", "Up", "Up")
        wait_for_text("Spiral, 8 by 8")
        press("ctrl+z")
        wait_for(lambda: "rows=8" not in self.read_settings())
        press("ctrl+shift+z")
        wait_for_text("Spiral, 8 by 8")

        # In an entry, the key takes back a word, and never an earlier change of the figure.
        press("Escape")
        tab_to("Palette")
        press("shift+Tab")  # GTK tells a screen reader nothing when an entry row gets the focus.
        type_text("one")
        wait_for(lambda: "title='one'" in self.read_settings())
        press("ctrl+z", "ctrl+z", "ctrl+z")
        wait_for(lambda: "title=''" in self.read_settings())
        self.assertIn("rows=8", self.read_settings())
        self.quit()

    def test_quiz_by_keyboard(self):
        self.start()
        press("Home", "Right", "Right", "Right", "shift+F10")
        wait_for_text("Row 0, column 2")
        press("n")
        wait_for(lambda: "blank='3'" in self.read_settings())
        wait_for(lambda: (found := widgets()) and not any(
            re.search(r"\b3 (of|/) 25", f"{name} {description}")
            for _, name, description, _ in found))

        press("Right")
        wait_for_text("Step 4 of 25")
        press("Menu")
        wait_for_text("Row 0, column 3")
        press("h")
        wait_for(lambda: "highlights='4'" in self.read_settings())
        self.quit()

    def test_names(self):
        # With both windows GLib outgrows its quark table. The check-window test looks for leaks.
        self.start("4x5", ASAN_OPTIONS="detect_leaks=0")
        press("ctrl+f")
        wait_for_text("Find a number")
        press("ctrl+k")
        wait_for_window("Check Answer")
        type_text("1 2\r5 3")
        wait_for_text("(1, 0) holds 5, should be 4")

        self.assert_controls_are_named(40)

        press("alt+g")
        wait_for_window("Snail")
        wait_for_text("Step 3 of 4")
        press("ctrl+k")
        wait_for_window("Check Answer")
        self.quit()

    def start_and_paste(self, text):
        # GTK leaks a stream for each read from another X client, in frames that have no names.
        self.start(ASAN_OPTIONS="detect_leaks=0")
        (self.folder / "answer").write_text(text)
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "answer"],
                                 cwd=self.folder, stderr=subprocess.PIPE)
        self.addCleanup(owner.communicate)
        self.addCleanup(owner.kill)
        owner.stderr.readline()  # It speaks once it holds the clipboard.
        press("ctrl+v")

    def test_paste_opens_the_checker(self):
        self.start_and_paste("$ ./a.out\n1 2\n5 3\n")
        wait_for_text("(1, 0) holds 5, should be 4")
        self.quit()

    def test_logging_out_ends_a_run(self):
        sign = Path(os.environ["HOME"], "running")
        self.start_and_paste("import os\nn = int(input())\n"
                             f"os.symlink(os.getcwd(), {str(sign)!r})\nwhile True:\n    pass\n")
        wait_for_text("Ready to Run")
        press("ctrl+Return")
        wait_for(sign.exists)
        self.app.terminate()
        self.assertEqual(self.app.wait(PATIENCE), 0)
        self.assertFalse(sign.exists())

    def test_korean(self):
        self.start(language="ko")
        wait_for_text("시계 방향")
        self.quit()


class RunWindow(Session):
    DRAFT = """# coding: cp949
for case in range(1, int(input()) + 1):
\tn = int(input())  # 크기
\ta = [[0] * n for _ in range(n)]
\tr, c, dr, dc = 0, 0, 0, 1
\tfor num in range(1, n * n + 1):
\t\ta[r][c] = num
\t\tif not (0 <= r + dr < n and 0 < c + dc < n) or a[r + dr][c + dc]:
\t\t\tdr, dc = dc, -dr
\t\tr, c = r + dr, c + dc
\tprint(f'#{case}')"""

    @staticmethod
    def encode(text):
        return text.replace("\n", "\r\n").encode("cp949")

    def open_draft(self, **options):
        self.file = Path(os.environ["HOME"], "draft.py")
        self.file.write_bytes(self.encode(self.DRAFT))
        self.launch(self.file, **options)
        wait_for_window("draft.py")
        wait_for(lambda: self.has_focus("text"))

    @staticmethod
    def has_focus(wanted):
        return any(role == wanted and node.getState().contains(pyatspi.STATE_FOCUSED)
                   for role, _, _, node in widgets())

    def test_student(self):
        self.open_draft()
        press("F5")
        wait_for_text("7 in a[1][1]")
        press("F7")
        wait_for_text("Line 7 put 6 in a[2][1]")
        press("Escape")
        wait_for(lambda: self.has_focus("image"))
        press("Left")
        wait_for_text("Line 7 put 5 in a[2][2]")

        self.assert_controls_are_named(15)

        # The cursor waits at the code of the faulty line.
        press("w", "Escape", "Down", "End", *["Left"] * len(" c + dc < n) or a[r + dr][c + dc]:"))
        type_text("=")
        wait_for_window("• draft.py")
        wait_for_text("Out of date")
        press("ctrl+End", "Return", "Tab", "shift+Tab")
        type_text("for row in a:\rprint(*row)")
        press("ctrl+Return")
        wait_for_text("Correct")

        press("ctrl+s")
        wait_for_window("draft.py")
        self.assertEqual(self.file.read_bytes(), self.encode(
            self.DRAFT.replace("0 < c", "0 <= c") + "\n\tfor row in a:\n\t\tprint(*row)"))
        self.quit("ctrl+w")

    def test_assistant(self):
        folder = Path(os.environ["HOME"], "class")
        right = self.DRAFT.replace("0 < c", "0 <= c") + "\n\tfor row in a: print(*row)"
        for student, text in ("kim", right), ("lee", self.DRAFT):
            (folder / student).mkdir(parents=True)
            (folder / student / f"{student}.py").write_bytes(self.encode(text))
        self.launch(folder)
        wait_for_window("kim.py")
        press("F5")
        wait_for_text("Run 2 Programs?")
        press("alt+r")
        wait_for_text("Correct: 1 of 2")

        wait_for_window("kim.py")
        press("ctrl+Page_Down")
        wait_for_window("lee.py")
        wait_for_text("7 in a[1][1]")

        press("Escape", "ctrl+c")
        self.assertEqual(struct.unpack(">II", wait_for(lambda: clipboard("image/png"))[16:24]),
                         (1920, 1080))

        # The grid does not keep the keys.
        press("Tab")
        wait_for(lambda: self.has_focus("push button") or self.has_focus("button"))
        self.quit()

    def test_shortcuts_interleaved(self):
        self.open_draft(MALLOC_PERTURB_="165")
        press("F5")
        wait_for_text("7 in a[1][1]")

        # A file dialog would take the rest of the keys.
        keys = sorted(set(list_shortcuts("run/snail-run-shortcuts.ui"))
                      - {"ctrl+o", "ctrl+shift+s"})
        self.assertGreater(len(keys), 15)
        press(*random.Random(1954).sample(keys * 4, 4 * len(keys)), delay=30)
        press("ctrl+s")
        wait_for_window("draft.py")
        press("ctrl+n")
        wait_for_window("Unsaved Program")
        self.quit()

    def test_edits_hold_up_a_logout(self):
        logout = 1
        with contextlib.closing(Desktop([Desktop.SESSION_MANAGER, Desktop.PORTAL])) as desktop:
            self.open_draft(language="ko")
            type_text("#")
            wait_for(lambda: desktop.requests == [logout])
            press("ctrl+s")
            wait_for(lambda: desktop.requests == [logout, "released"])

            type_text("#")
            press("ctrl+q")
            wait_for_text("저장할까요")
            self.quit("Return")
        self.assertEqual(self.file.read_bytes(), self.encode("##" + self.DRAFT))


class Impatience(Session):
    """Keys that come faster than the animations end. Freed memory is spoiled, so its use shows."""

    def setUp(self):
        # GTK's file dialogs leak.
        self.start("5", MALLOC_PERTURB_="165", ASAN_OPTIONS="detect_leaks=0")

    def assert_still_works(self):
        def is_back():
            self.assertIsNone(self.app.poll())
            windows = output("xdotool", "search", "--onlyvisible", "--class", "snail").split()
            if len(windows) > 1:
                # GTK's file dialog can get into a state in which it takes only its buttons' keys.
                press("Escape", "alt+c")
            return len(windows) == 1

        wait_for(is_back)
        wait_for_window("Snail")
        press("Escape", "Escape", "ctrl+l", "ctrl+a", "7", "Return")
        wait_for_text("Spiral, 7 by 7")
        self.quit()

    def test_copying(self):
        for delay in 240, 120, 60:  # xdotool takes a key's delay for its press and its release.
            press(*["ctrl+c"] * 15, delay=delay)
        self.assert_still_works()

    def test_each_shortcut_repeated(self):
        for key in list_shortcuts():
            press(*[key] * 4, "Escape", "Escape", delay=30)
        self.assert_still_works()

    def test_shortcuts_interleaved(self):
        chance = random.Random(int(os.environ.get("SNAIL_TEST_SEED", 1954)))
        keys = list_shortcuts() + ["Escape"] * 6 + ["ctrl+c"] * 3 + ["3", "4"]
        self.assertGreater(len(keys), 40)
        for delay in 10, 30, 60:
            press(*chance.sample(keys * 2, 2 * len(keys)), delay=delay)
        self.assert_still_works()


class InputMethod(Session):
    def test_numbers_in_hangul_mode(self):
        daemon = subprocess.Popen(["ibus-daemon", "--panel=disable", "--emoji-extension=disable"])
        self.addCleanup(daemon.wait)
        self.addCleanup(daemon.terminate)
        wait_for(lambda: output("ibus", "list-engine"))
        self.start(GTK_IM_MODULE="ibus", IBUS_ADDRESS=output("ibus", "address").decode().strip())

        tab_to("Palette")
        press("shift+Tab")
        output("ibus", "engine", "hangul")
        wait_for(lambda: output("ibus", "engine") == b"hangul\n")

        # Keys pass the engine by until it has attached itself to the entry.
        def types_hangul():
            press("shift+space", "r", "k", "space")
            time.sleep(0.5)
            return "가" in self.read_settings()

        wait_for(types_hangul)

        press("ctrl+l", "9", "BackSpace", "7", "Return")
        wait_for_text("Spiral, 7 by 7")
        press("ctrl+f", "4", "5", "BackSpace", "9")
        wait_for_text("Row 3, column 3")


if __name__ == "__main__":
    unittest.main(verbosity=2)
