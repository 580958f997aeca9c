# SPDX-License-Identifier: GPL-3.0-or-later
"""Tours the window in the pseudo-locale, in both directions, for text that is English or cut off.

AJUL_SHOTS names a folder for a screenshot of each stop.
"""

import calendar
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import ajulgui
from ajulgui import extents
from locales import make_locale
from stagehand import look_like_gnome, run_action, wait_until_still

SOURCE = Path(os.environ["AJUL_SOURCE_ROOT"])
BUILD = Path(os.environ["AJUL_BUILD_ROOT"])
RECORDS = SOURCE / "docs/screenshots"
NARROW = (360, 720)

DIALOGS = ("new-game", "preferences", "shortcuts", "about", "library", "hand-over", "resign",
           "host", "join")
COACH_DIALOGS = ("follow", "notes", "profiles", "rules", "set-up", "new-puzzle", "rated-game",
                 "statistics")

# The pseudo-locale leaves no three plain letters in a row.
ENGLISH = re.compile(r"\b[A-Za-z]{3,}\b")
NAMES = ("Ada", "Bob", "Cleo", "Dan")
# GTK, libadwaita and the C library translate these.
TOOLKIT = ("Alt", "Ctrl", "End", "Escape", "Home", "Shift", "Credits", "Legal",
           *calendar.month_name[1:])


def plugin_texts():
    """These are translated into the plugins' files when they are built, which dist-check covers."""
    return [text for path in BUILD.glob("plugins/*/*.plugin")
            for text in re.findall(r"^(?:Name|Description)=(.*)", path.read_text(), flags=re.M)]


class Tour(ajulgui.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([sys.executable, SOURCE / "build-aux/translations", "pseudo", BUILD],
                       check=True)
        cls.env = {**make_locale("en_GB", cls.folder), **look_like_gnome(cls.folder),
                   "LANGUAGE": "en_XA"}
        exempt = sorted([*plugin_texts(), *NAMES, *TOOLKIT], key=len, reverse=True)
        cls.exempt = re.compile("|".join(rf"\b{re.escape(text)}(?!\w)" for text in exempt))

    def setUp(self):
        self.read_up_to = 0
        self.faults = {}

    def start(self, record, right_to_left=False, size=None):
        self.log = self.folder / self.id()
        self.log.touch()
        env = {**self.env, "AJUL_TEXT_LOG": str(self.log)}
        if right_to_left:
            env["GTK_DEBUG"] = "invert-text-dir"
        # Comments would be shown as notes, which nobody translates.
        record = re.sub(r"^#.*\n", "", record, flags=re.M)
        self.app = self.launch(record=record, env=env, size=size,
                               settings={"launched": "true", "guest-name": "'Ada'"})
        self.look("table")

    def tearDown(self):
        self.judge("end")
        if self.faults:
            self.fail("".join(f"\n{stop}: {fault}" for fault, stop in self.faults.items()))

    def judge(self, stop):
        """Notes the faults in the text drawn since the last stop, each in its last state."""
        data = self.log.read_bytes()[self.read_up_to:]
        data = data[:data.rfind(b"\n") + 1]
        self.read_up_to += len(data)
        lines = (line.partition(" ") for line in data.decode().splitlines())
        for text, state in {text: state for state, _, text in lines}.items():
            if state == "cut" and text.startswith("["):
                self.faults.setdefault(f"cut off: {text}", stop)
            if ENGLISH.search(self.exempt.sub("", text)):
                self.faults.setdefault(f"untranslated: {text}", stop)

    def look(self, stop, window=None):
        self.app.wait_for(lambda: self.log.stat().st_size > self.read_up_to, "new text")
        wait_until_still(self.app)
        self.judge(stop)
        if folder := os.environ.get("AJUL_SHOTS"):
            self.app.screenshot(Path(folder, f"{self._testMethodName}-{stop}.png"), window)

    def visit_dialog(self, action):
        app = self.app
        run_action(action)
        window = app.wait_for(lambda: app.windows()[1:], f"the dialog of {action}")[-1]
        app.focus(window)
        self.look(action, window)
        tabs = app.find_all("", "page tab", app.root[app.root.childCount - 1])
        for index, tab in enumerate([tab for tab in tabs if extents(tab)[2] > 0][1:]):
            app.activate(tab)
            self.look(f"{action}-{index + 2}", window)
        app.key("Escape")
        app.wait_for(lambda: len(app.windows()) == 1, f"the dialog of {action} to close")
        app.focus()

    def visit_game(self, **options):
        self.start((RECORDS / "four-seats-dark.ajul").read_text(), **options)
        for action in "side-pane", "go-previous":
            run_action(action)
            self.look(action)

    def test_dialogs(self):
        self.start((RECORDS / "two-seats.ajul").read_text())
        for action in DIALOGS:
            self.visit_dialog(action)

    def test_coach_dialogs(self):
        self.start((RECORDS / "two-seats.ajul").read_text())
        for action in COACH_DIALOGS:
            self.visit_dialog(action)

    def test_tutorial_narrow_right_to_left(self):
        self.start((RECORDS / "two-seats.ajul").read_text(), right_to_left=True, size=NARROW)
        run_action("tutorial")
        self.look("tutorial")

    def test_game(self):
        self.visit_game()

    def test_game_narrow_right_to_left(self):
        self.visit_game(right_to_left=True, size=NARROW)

    def test_variants_narrow(self):
        self.start("Ajul: 2\nPlayers: 2\nWall: crystal-1\nFactories: special\n"
                   "Discs: - pass shield - -\nDeal: ABCD AABE BCCE DDEE ABCE\nMoves: 3C1 2A2\n",
                   size=NARROW)
        run_action("close-primer")
        self.look("discs")

    def test_result(self):
        self.start((RECORDS / "result.ajul").read_text())

    def test_result_narrow_right_to_left(self):
        self.start((RECORDS / "result.ajul").read_text(), right_to_left=True, size=NARROW)

    def test_drag_right_to_left(self):
        self.start("Ajul: 1\nPlayers: 2\nName 1: Ada\nName 2: Bob\n"
                   "Deal: AABB BBCC CCDD DDEE AAEE\n", right_to_left=True, size=(1180, 820))
        app = self.app
        menu, undo = app.find("[Ḿáíñ Ḿéñú"), app.find("[Úñďó")
        self.assertLess(extents(menu)[0], extents(undo)[0], "the window is mirrored")
        line, wall = app.find(re.compile(r"^\[+Ĺíñé 3")), app.find(re.compile(r"^\[+Ŵáĺĺ ŕóŵ 3"))
        self.assertLess(extents(line)[0], extents(wall)[0], "the board is not")

        app.drag(app.find(re.compile(r"^\[+Ƒáçţóŕý 2"))[0], line)
        app.wait_for(lambda: any("Moves: 2B3" in game.read_text()
                                 for game in app.home.rglob("*.ajul")), "the move 2B3")
        self.look("dropped")


if __name__ == "__main__":
    ajulgui.main()
