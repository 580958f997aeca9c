# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints, the analysis pane, the set-up mode and reviews."""

import os
import re

import ajulgui
import flows
from coaching import LAST_ROUND, LAUNCHED, await_turn, is_enabled, keys_of
from flows import (DEAL, ODD_NAME, TWO_PEOPLE, back_to_table, dialog, games, gone, hear, menu, play,
                   press, stored)

WINNING_MOVE = "Ada takes 1 white tile from factory 5 to the floor"


class Hints(flows.TestCase):
    def test_a_hint_has_a_reason_and_can_be_played(self):
        app = self.launch(record=LAST_ROUND, settings=LAUNCHED)
        await_turn(app)
        app.key("ctrl+h")
        move, reason = hear(app, "Hint: ").split("\n")
        self.assertIn(WINNING_MOVE, move)
        self.assertTrue(reason.endswith("."))
        press(app, "Play Move")
        stored(app, "Moves: 5EF")
        gone(app, "Hint: ")

    def test_four_seats_and_the_grey_wall(self):
        app = self.launch(record=f"Ajul: 1\nPlayers: 4\nWall: grey\nName 1: {ODD_NAME}\n",
                          settings=LAUNCHED)
        await_turn(app)
        app.key("ctrl+h")
        app.type(keys_of(hear(app, f"Hint: {ODD_NAME} takes")))
        hear(app, "Seat 2 is to move")
        app.key("ctrl+e")
        app.find(re.compile(r"^Seat 2 has a \d+% chance"))

    def test_a_missing_coach_is_named(self):
        app = self.launch(record=LAST_ROUND, settings={**LAUNCHED, "coach": "'nobody'"})
        await_turn(app)
        app.key("ctrl+h")
        app.find(re.compile("nobody"), within=dialog(app, "Could Not Give a Hint"))


class Analysis(flows.TestCase):
    def test_it_follows_the_history(self):
        app = self.launch(record=LAST_ROUND + "Moves: 5AF\n", settings=LAUNCHED)
        app.key("ctrl+e")
        app.find("Bob has a 100% chance of winning")
        app.key("alt+Left")
        app.find("Ada has a 100% chance of winning")
        app.find("Searched to the end")
        rows = app.find_all("Ada takes", "list item", app.find("Best moves"))
        self.assertEqual(len(rows), 4)
        self.assertRegex(rows[0].name, WINNING_MOVE + r"[^+]*Expected final lead: \+")

        app.click(rows[1])
        app.find("1. " + rows[1].name.split("\n")[0])
        move = keys_of(rows[1].name).upper()
        press(app, "Play Move")
        stored(app, "Moves: " + move)

    def test_another_coach_deepens_until_it_is_stopped(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings={**LAUNCHED, "coach": "'counsel'"},
                          env={"AJUL_PLUGIN_PATH": os.environ["AJUL_FIXTURE_PATH"]})
        app.key("ctrl+e")
        app.find("Ada has a 25% chance of winning")
        depth = app.find("Looking ")
        first = depth.name
        app.wait_for(lambda: depth.name != first, "a deeper analysis")
        press(app, "Stop Thinking")
        app.find("Think Again")

        # The coaches are the last item of Learn, and are listed by id.
        menu(app, "l", "c", "End", "Return")
        gone(app, "Ada has a 25% chance")
        app.find(re.compile(r"^Ada has a \d+% chance"))


class SetUp(flows.TestCase):
    def test_a_position_is_entered_checked_and_analysed(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "l", "s")
        editor = dialog(app, "Set Up Position")
        window = app.windows()[-1]
        app.find("This position is possible", within=editor)

        app.click(app.find("Factory 1, place 1: Blue", within=editor), window)
        app.find("Factory 1 must hold four tiles or none", within=editor)
        self.assertFalse(is_enabled(app, "Analyse"))
        app.type("eeed")
        app.find("Factory 1, place 4: Black", within=editor)

        press(app, "Red", editor, "toggle button")
        press(app, "Line 4, place 3", editor)
        app.find("Line 4, place 1: Red", within=editor)
        press(app, "Wall row 1, column 2", editor)
        app.find("Wall row 1, column 2: Yellow", within=editor)
        app.find(re.compile("this must be round 2 or later"), within=editor)
        app.find("Round", "spin button", editor).queryValue().currentValue = 2

        app.key("Escape")
        press(app, "Cancel", dialog(app, "Discard Position?"))
        press(app, "Analyse", editor)
        back_to_table(app)
        app.find(re.compile(r"^Seat 1 has a \d+% chance"))
        app.find("Factory 1: 1 black tile, 3 white tiles")
        app.find("Line 4: 3 ")


class Review(flows.TestCase):
    def review(self):
        app = self.launch(record=LAST_ROUND + "Moves: 0AF 5AF\nResign: 1\n", settings=LAUNCHED)
        press(app, "Review Game")
        hear(app, "The review is ready")
        return app

    def test_the_chart_goes_to_a_move_and_a_retry_is_judged(self):
        app = self.review()
        before = games(app)
        self.assertRegex(app.find("Ada\nAverage loss", "list item").name,
                         r"(Mistakes|Blunders) 1")

        chart = app.find("Chart of the expected lead")
        x, y = app.centre(chart)
        app.click((x - ajulgui.extents(chart)[2] // 4, y))
        app.find("Bob is to move")
        app.find(re.compile(r"^(Mistake|Blunder): it loses \d"), "label")

        press(app, "Retry")
        hear(app, "Play a better move")
        await_turn(app)
        app.type("5ef")
        app.find("That is the best move")
        press(app, "Show Best")
        hear(app, "The best move\n" + WINNING_MOVE)

        press(app, "Back to Game")
        app.find("Place 1: Bob")
        self.assertEqual(games(app), before)

    def test_mistakes_become_puzzles(self):
        app = self.review()
        press(app, "Practise Mistakes")
        hear(app, "Find the move that was missed")
        press(app, "Show Move")
        app.type(keys_of(hear(app, " takes ")))
        app.find("Solved!")

    def test_cancelling(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2 2B2 3C3 4D3 5E4\n",
                          settings={**LAUNCHED, "coach": "'counsel'"},
                          env={"AJUL_PLUGIN_PATH": os.environ["AJUL_FIXTURE_PATH"]})
        await_turn(app)
        app.key("ctrl+r")
        press(app, "Cancel")
        gone(app, "Reviewing the game")
        await_turn(app)
        play(app, "0b5", "Bob takes 2 yellow tiles")
        stored(app, "5E4 0B5")


if __name__ == "__main__":
    ajulgui.main()
