# SPDX-License-Identifier: GPL-3.0-or-later
"""Setting up a position, and following a game."""

import re
import subprocess

import ajulgui
import flows
from coaching import LAUNCHED, is_enabled
from flows import DEAL, TWO_PEOPLE, back_to_table, dialog, hear, menu, play, press, stored


class SetUp(flows.TestCase):
    def test_a_position_is_entered_checked_and_analysed(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "y", "s")
        editor = dialog(app, "Set Up Position")
        status = app.find("This position is possible", "status bar", editor)
        board = app.find("Seat 1", "panel", editor)

        press(app, "Factory 1, place 1: Blue", editor)
        app.find("Factory 1 must hold four tiles or none", within=status)
        self.assertFalse(is_enabled(app, "Analyse"))
        app.type("eeed" + "abcd" * 4)
        app.find("Factory 5, place 4: Black", within=editor)
        app.find("Factory 1, place 4: Black", within=editor)

        app.activate(app.find(re.compile("^Red$"), within=editor))
        press(app, "Line 4, place 3", board)
        app.find("Line 4, place 1: Red", within=board)
        press(app, "Wall row 1, column 2", board)
        app.find("Wall row 1, column 2: Yellow", within=board)
        app.find(re.compile("this must be round 2 or later"), within=status)
        app.find("Round", "spin button", editor).queryValue().currentValue = 2

        app.find("The bag would hold 76 tiles, but by this round it has only 60", within=status)
        press(app, "Work Out the Lid", editor)
        app.find("This position is possible", within=status)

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
        menu(app, "y", "s")
        editor = dialog(app, "Set Up Position")
        paste(f"Position: `coloured 1 1 1 */CCCC/-/-/-/- 20,20,16,20,20 0,0,0,0,0 {board} {board}`")
        app.find("Factory 1, place 1: Red", within=editor)

        paste("“grey 1”")
        app.find("A position must have", within=dialog(app, "Not a Position"))


class Following(flows.TestCase):
    def test_deals_are_typed_and_clicked_and_the_game_outlasts_the_program(self):
        home = self.folder()
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED, home=home)
        menu(app, "y", "f")
        press(app, "Start", dialog(app, "Follow a Game"))
        back_to_table(app)
        press(app, "Enter Deal")
        dialog(app, "Deal of Round 1")
        app.type("abde abeeabbc cca")
        app.key("BackSpace")
        app.type("debbcd ")
        app.key("Return")
        back_to_table(app)
        stored(app, "Deal: ABDE ABEE ABBC CCDE BBCD")
        app.find(re.compile(r"has a \d+% chance"))

        for number, move in enumerate("4d3 5c5 3a4 1b4 0d1 2af 0ef 0b4 0c5".split()):
            play(app, move, f"Seat {2 - number % 2} is to move")
        app.type("0af")
        stored(app, "Scores: ")
        self.quit(app)

        app = self.launch(home=home)
        hear(app, "Enter the tiles that are dealt for round 2")
        app.key("ctrl+d")
        deal = dialog(app, "Deal of Round 2")
        app.type("a" * 20)
        app.find("There are not enough blue tiles left to fill factory 5", within=deal)
        app.key(*["BackSpace"] * 12)
        for colour in ["Red"] * 4 + ["White"] * 8:
            app.click(app.find(colour, "push button", deal), app.windows()[-1])
        press(app, "Deal", deal)
        self.assertNotIn("Seed", stored(app, "Deal: AAAA AAAA CCCC EEEE EEEE"))


if __name__ == "__main__":
    ajulgui.main()
