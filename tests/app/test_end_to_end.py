"""Drive the real program with real keys, and read it back as a screen reader would.

Run it through with-display, with the programs' paths in SNAIL_APP and SNAIL_CLI.
"""

import os
import re
import struct
import subprocess
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = 40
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


def press(*keys):
    subprocess.run(["xdotool", "key", "--delay", "60", *keys], check=True)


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


class SessionManager:
    """Stands in for GNOME's on the private bus, and notes what it is asked to inhibit."""

    NAME = "org.gnome.SessionManager"
    INTERFACE = f"""<node><interface name="{NAME}">
        <method name="Inhibit">
          <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
          <arg type="u" direction="out"/>
        </method>
        <method name="Uninhibit"><arg type="u"/></method>
        </interface></node>"""

    def __init__(self):
        self.calls = []
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        interface = Gio.DBusNodeInfo.new_for_xml(self.INTERFACE).interfaces[0]
        self.object = self.bus.register_object("/org/gnome/SessionManager", interface, self.answer)
        owned = []
        self.name = Gio.bus_own_name_on_connection(self.bus, self.NAME, 0,
                                                   lambda *_: owned.append(True))
        wait_for(lambda: owned)

    def answer(self, bus, sender, path, interface, method, arguments, invocation):
        self.calls.append((method, arguments.unpack()[-1]))
        invocation.return_value(GLib.Variant("(u)", (77,)) if method == "Inhibit" else None)

    def close(self):
        Gio.bus_unown_name(self.name)
        self.bus.unregister_object(self.object)


class EndToEnd(unittest.TestCase):
    def start(self, *arguments, language="en", **variables):
        self.folder = Path(os.environ["HOME"], self._testMethodName)
        self.folder.mkdir(exist_ok=True)
        environment = dict(os.environ, GSETTINGS_BACKEND="keyfile", LANGUAGE=language,
                           G_DEBUG="fatal-warnings", XDG_CONFIG_HOME=str(self.folder / "config"),
                           **variables)
        self.app = subprocess.Popen([os.environ["SNAIL_APP"], *arguments], env=environment)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)
        wait_for_window("Snail" if language == "en" else "달팽이")
        wait_for(lambda: any(role == "image" and node.getState().contains(pyatspi.STATE_FOCUSED)
                             for role, _, _, node in widgets()))

    def read_settings(self):
        path = self.folder / "config/glib-2.0/settings/keyfile"
        return path.read_text() if path.exists() else ""

    def quit(self, keys="ctrl+q"):
        press(keys)
        self.assertEqual(self.app.wait(PATIENCE), 0)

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

    def test_screen_stays_awake(self):
        idle = 8
        manager = SessionManager()
        self.addCleanup(manager.close)
        self.start()
        press("F5")
        wait_for(lambda: manager.calls == [("Inhibit", idle)])
        press("Escape")
        wait_for(lambda: manager.calls == [("Inhibit", idle), ("Uninhibit", 77)])
        self.quit()

    def test_keys_after_a_drop_down(self):
        self.start()
        tab_to("Method")

        # A key that is sent while the list opens or closes goes to the wrong window.
        def count_windows():
            return len(output("xdotool", "search", "--onlyvisible", "--class", "snail").split())

        press("Return")
        wait_for(lambda: count_windows() == 2)
        press("End", "Return")
        wait_for(lambda: count_windows() == 1 and "boundaries" in self.read_settings())

        press("Home")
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

        controls = [row for row in wait_for(widgets) if row[0] in CONTROLS]
        self.assertGreater(len(controls), 40)
        self.assertEqual([f"{role} in {node.parent.getRoleName()} {node.parent.name}"
                          for role, name, _, node in controls
                          if not name or re.search("Gtk|Adw|Snail[A-Z]|_", name)], [])

        press("alt+g")
        wait_for_window("Snail")
        wait_for_text("Step 3 of 4")
        press("ctrl+k")
        wait_for_window("Check Answer")
        self.quit()

    def test_paste_opens_the_checker(self):
        # GTK leaks a stream for each read from another X client, in frames that have no names.
        self.start(ASAN_OPTIONS="detect_leaks=0")
        (self.folder / "answer").write_text("$ ./a.out\n1 2\n5 3\n")
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "answer"],
                                 cwd=self.folder, stderr=subprocess.PIPE)
        self.addCleanup(owner.communicate)
        self.addCleanup(owner.kill)
        owner.stderr.readline()  # It speaks once it holds the clipboard.
        press("ctrl+v")
        wait_for_text("(1, 0) holds 5, should be 4")
        self.quit()

    def test_korean(self):
        self.start(language="ko")
        wait_for_text("시계 방향")
        self.quit()


if __name__ == "__main__":
    unittest.main(verbosity=2)
