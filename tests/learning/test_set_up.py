# SPDX-License-Identifier: GPL-3.0-or-later
"""The set-up mode."""

import re
import subprocess

import ajulgui
import flows
from coaching import LAUNCHED, is_enabled
from flows import DEAL, TWO_PEOPLE, back_to_table, dialog, menu, press


class SetUp(flows.TestCase):
    def test_a_position_is_entered_checked_and_analysed(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "l", "s")
        editor = dialog(app, "Set Up Position")
        status = app.find("This position is possible", "status bar", editor)
        board = app.find("Seat 1", "panel", editor)

        press(app, "Factory 1, place 1: Blue", editor)
        app.find("Factory 1 must hold four tiles or none", within=status)
        self.assertFalse(is_enabled(app, "Analyse"))
        app.type("eeed")
        app.find("Factory 1, place 4: Black", within=editor)

        app.activate(app.find(re.compile("^Red$"), within=editor))
        press(app, "Line 4, place 3", board)
        app.find("Line 4, place 1: Red", within=board)
        press(app, "Wall row 1, column 2", board)
        app.find("Wall row 1, column 2: Yellow", within=board)
        app.find(re.compile("this must be round 2 or later"), within=status)
        app.find("Round", "spin button", editor).queryValue().currentValue = 2

        app.key("Escape")
        press(app, "Cancel", dialog(app, "Discard Position?"))
        press(app, "Analyse", editor)
        back_to_table(app)
        app.find(re.compile(r"^Seat 1 has a \d+% chance"))
        app.find("Factory 1: 1 black tile, 3 white tiles")
        app.find("Line 4: 3 ")

    def test_a_position_is_pasted(self):
        def paste(text):
            subprocess.run(["xclip", "-in", "-selection", "clipboard"], check=True, text=True,
                           input=text, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            app.key("ctrl+v")

        board = "0:-/-/-/-/-:...../...../...../...../.....:-"
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "l", "s")
        editor = dialog(app, "Set Up Position")
        paste(f"Position: `coloured 1 1 1 */CCCC/-/-/-/- 20,20,16,20,20 0,0,0,0,0 {board} {board}`")
        app.find("Factory 1, place 1: Red", within=editor)

        paste("“grey 1”")
        app.find("A position must have", within=dialog(app, "Not a Position"))


if __name__ == "__main__":
    ajulgui.main()
